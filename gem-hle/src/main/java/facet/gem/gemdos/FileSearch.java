package facet.gem.gemdos;

import facet.disk.DirectoryEntry;
import facet.disk.DosName;
import facet.disk.VolumeException;
import facet.gem.gemdos.GemdosException.Code;
import facet.gem.memory.GuestStrings;
import facet.hardware.memory.Memory;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.List;

/** Fsfirst and Fsnext. A search's progress is in its DTA, so programs may copy DTAs and nest searches. */
final class FileSearch implements Stateful {
    /** In the DTA's reserved bytes. */
    private static final int SEARCH_NUMBER = 0;

    private static final int WANTED_ATTRIBUTES = 2;
    private static final int LAST_INDEX = 4;
    private static final int LAST_NAME_HASH = 6;

    private static final int D_ATTRIB = 21;
    private static final int D_TIME = 22;
    private static final int D_LENGTH = 26;
    private static final int D_FNAME = 30;

    private static final int ONLY_IF_ASKED =
            DirectoryEntry.HIDDEN | DirectoryEntry.SYSTEM | DirectoryEntry.LABEL | DirectoryEntry.FOLDER;

    /** How many different patterns are remembered before the oldest is given up. */
    private static final int MAX_PATTERNS = 1024;

    private final Memory memory;
    private final Drives drives;

    /** A path is too long for the DTA, which holds its place in this list. */
    private final List<Location> patterns = new ArrayList<>();

    private int oldest;

    FileSearch(Memory memory, Drives drives) {
        this.memory = memory;
        this.drives = drives;
    }

    int first(int dta, Location pattern, int attributes) throws GemdosException, VolumeException {
        memory.writeWord(dta + SEARCH_NUMBER, numberOf(pattern));
        memory.writeWords(dta + WANTED_ATTRIBUTES, attributes);
        return find(dta, pattern, entriesBeside(pattern), 0, Code.EFILNF);
    }

    int next(int dta) throws GemdosException, VolumeException {
        int number = memory.readWord(dta + SEARCH_NUMBER);
        if (number >= patterns.size()) {
            throw new GemdosException(Code.ENMFIL);
        }
        Location pattern = patterns.get(number);
        List<DirectoryEntry> entries = entriesBeside(pattern);
        int last = memory.readWord(dta + LAST_INDEX);
        // If the program has deleted the last match, the entry after it has taken its place in the list.
        boolean stillThere =
                last < entries.size() && entries.get(last).name().hashCode() == memory.readLong(dta + LAST_NAME_HASH);
        return find(dta, pattern, entries, stillThere ? last + 1 : last, Code.ENMFIL);
    }

    private List<DirectoryEntry> entriesBeside(Location pattern) throws GemdosException, VolumeException {
        return drives.forReading(pattern).list(pattern.path().parent());
    }

    private int find(int dta, Location pattern, List<DirectoryEntry> entries, int from, Code ifNone)
            throws GemdosException {
        int wanted = memory.readWord(dta + WANTED_ATTRIBUTES);
        for (int index = from; index < entries.size(); index++) {
            DirectoryEntry entry = entries.get(index);
            if (isWanted(entry, wanted) && DosName.matches(pattern.path().name(), entry.name())) {
                report(dta, entry, index);
                return 0;
            }
        }
        memory.writeWords(dta + SEARCH_NUMBER, MAX_PATTERNS);
        throw new GemdosException(ifNone);
    }

    private static boolean isWanted(DirectoryEntry entry, int wanted) {
        if (wanted == DirectoryEntry.LABEL) {
            return entry.isLabel();
        }
        return (entry.attributes() & ONLY_IF_ASKED) == 0 || (entry.attributes() & ONLY_IF_ASKED & wanted) != 0;
    }

    private void report(int dta, DirectoryEntry entry, int index) {
        memory.writeWord(dta + LAST_INDEX, index);
        memory.writeLong(dta + LAST_NAME_HASH, entry.name().hashCode());
        memory.writeByte(dta + D_ATTRIB, entry.attributes());
        memory.writeWords(
                dta + D_TIME, entry.timestamp().time(), entry.timestamp().date());
        memory.writeLong(dta + D_LENGTH, entry.size());
        GuestStrings.write(memory, dta + D_FNAME, entry.name());
    }

    private int numberOf(Location pattern) {
        if (!patterns.contains(pattern)) {
            if (patterns.size() < MAX_PATTERNS) {
                patterns.add(pattern);
            } else {
                patterns.set(oldest, pattern);
                oldest = (oldest + 1) % MAX_PATTERNS;
            }
        }
        return patterns.indexOf(pattern);
    }

    @Override
    public void exchange(State state) {
        state.values(patterns, Location.ROOT_OF_A, pattern -> pattern.exchange(state));
        oldest = state.int32(oldest);
    }
}
