package facet.tests.tos;

import static facet.tos.call.GemdosFunction.DDELETE;
import static facet.tos.call.GemdosFunction.DSETPATH;
import static facet.tos.call.GemdosFunction.FATTRIB;
import static facet.tos.call.GemdosFunction.FCLOSE;
import static facet.tos.call.GemdosFunction.FCREATE;
import static facet.tos.call.GemdosFunction.FDELETE;
import static facet.tos.call.GemdosFunction.FSETDTA;
import static facet.tos.call.GemdosFunction.FSFIRST;
import static facet.tos.call.GemdosFunction.FSNEXT;
import static facet.tos.call.GemdosFunction.FWRITE;

import facet.disk.DirectoryEntry;
import facet.tos.memory.GuestStrings;
import java.util.ArrayList;
import java.util.List;

/** The files of a probe's current drive, as its own calls make and find them. It notes nothing. */
record GuestTree(Calls calls) {
    private static final int DTA = (int) Calls.BUFFER + 0x8000;
    private static final int D_ATTRIB = 21;
    private static final int D_LENGTH = 26;
    private static final int D_FNAME = 30;
    private static final int ALL_BUT_LABELS = 0x37;

    record Entry(String name, int attributes, int size) {
        boolean isFolder() {
            return (attributes & DirectoryEntry.FOLDER) != 0;
        }
    }

    /** All that Fsfirst and Fsnext find. */
    List<Entry> search(String pattern, int attributes) {
        calls.quietly(FSETDTA, (long) DTA);
        List<Entry> found = new ArrayList<>();
        for (int result = calls.quietly(FSFIRST, pattern, attributes); result == 0; result = calls.quietly(FSNEXT)) {
            found.add(new Entry(
                    GuestStrings.read(calls.probe().memory, DTA + D_FNAME),
                    calls.probe().memory.readByte(DTA + D_ATTRIB),
                    calls.probe().memory.readLong(DTA + D_LENGTH)));
        }
        return found;
    }

    /** The sorted names that a search finds, or its error. */
    String names(String pattern, int attributes) {
        List<Entry> found = search(pattern, attributes);
        return found.isEmpty()
                ? String.valueOf(calls.quietly(FSFIRST, pattern, attributes))
                : found.stream().map(Entry::name).sorted().toList().toString();
    }

    /** Every file and folder by its path, each folder after its contents. */
    List<Entry> all() {
        return below("\\");
    }

    private List<Entry> below(String folder) {
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : search(folder + "*.*", ALL_BUT_LABELS)) {
            // A path can spell a blank name only as a space.
            String path = folder + (entry.name().isEmpty() ? " " : entry.name());
            if (!entry.name().matches("\\.\\.?")) {
                entries.addAll(entry.isFolder() ? below(path + "\\") : List.of());
                entries.add(new Entry(path, entry.attributes(), entry.size()));
            }
        }
        return entries;
    }

    void makeFile(String path, int size) {
        int handle = calls.quietly(FCREATE, path, 0);
        calls.quietly(FWRITE, handle, (long) size, Calls.BUFFER);
        calls.quietly(FCLOSE, handle);
    }

    /** Leaves the drive empty, and its root current. */
    void wipe() {
        calls.quietly(DSETPATH, "\\");
        for (Entry entry : all()) {
            if (!entry.isFolder()) {
                calls.quietly(FATTRIB, entry.name(), 1, 0);
            }
            calls.quietly(entry.isFolder() ? DDELETE : FDELETE, entry.name());
        }
    }
}
