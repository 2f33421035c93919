package facet.gem.gemdos;

import facet.disk.DirectoryEntry;
import facet.disk.DosTimestamp;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.gem.bios.Calendar;
import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.gemdos.GemdosException.Code;
import facet.gem.kernel.UnsupportedCall;
import facet.hardware.memory.Memory;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.List;

/** File handles. Every write reaches the volume at once, so a file that is never closed loses nothing. */
final class OpenFiles implements Stateful {
    private static final int FIRST_HANDLE = 6;
    private static final int LAST_HANDLE = 80;
    private static final int FIRST_DEVICE = -3;
    private static final int MODE_READ = 0;
    private static final int SEEK_SET = 0;
    private static final int SEEK_CUR = 1;
    private static final int SEEK_END = 2;

    /** Writes go in pieces, so that a wild count meets a bus error or a full disk before it costs the host much. */
    private static final int WRITE_CHUNK = 0x10000;

    private static final class OpenFile implements Stateful {
        int handle;
        int owner;
        int position;
        Location location = Location.ROOT_OF_A;

        @Override
        public void exchange(State state) {
            handle = state.int32(handle);
            owner = state.int32(owner);
            position = state.int32(position);
            location = location.exchange(state);
        }
    }

    private final Memory memory;
    private final Meter meter;
    private final Drives drives;
    private final Calendar calendar;

    /** In order of handle. */
    private final List<OpenFile> files = new ArrayList<>();

    OpenFiles(Memory memory, Meter meter, Drives drives, Calendar calendar) {
        this.memory = memory;
        this.meter = meter;
        this.drives = drives;
        this.calendar = calendar;
    }

    int create(Location location, int attributes, int owner) throws GemdosException, VolumeException {
        drives.forWriting(location).create(location.path(), attributes, calendar.now());
        return add(location, owner);
    }

    int open(Location location, int mode, int owner) throws GemdosException, VolumeException {
        if (entry(location).isReadOnly() && mode != MODE_READ) {
            throw new GemdosException(Code.EACCDN);
        }
        return add(location, owner);
    }

    /** Closing a standard handle or a device succeeds, and leaves it usable. */
    int close(int handle) throws GemdosException {
        if (!isDevice(handle)) {
            files.remove(file(handle));
        }
        return 0;
    }

    void closeAll(int owner) {
        files.removeIf(file -> file.owner == owner);
    }

    int read(int handle, int count, int buffer) throws GemdosException, VolumeException {
        OpenFile file = file(handle);
        int wanted = count < 0 ? Integer.MAX_VALUE : count;
        byte[] bytes = drives.forReading(file.location).read(file.location.path(), file.position, wanted);
        memory.writeBytes(buffer, bytes);
        meter.charge(Cost.BYTE_MOVED, bytes.length);
        file.position += bytes.length;
        return bytes.length;
    }

    int write(int handle, int count, int buffer) throws GemdosException, VolumeException {
        OpenFile file = file(handle);
        Volume volume = drives.forWriting(file.location);
        int total = 0;
        for (boolean room = true; room && total < count; ) {
            byte[] chunk = memory.readBytes(buffer + total, Math.min(count - total, WRITE_CHUNK));
            int written = volume.write(file.location.path(), file.position, chunk);
            file.position += written;
            total += written;
            room = written == chunk.length;
        }
        volume.setTimestamp(file.location.path(), calendar.now());
        meter.charge(Cost.BYTE_MOVED, total);
        return total;
    }

    int seek(int offset, int handle, int mode) throws GemdosException, VolumeException {
        OpenFile file = file(handle);
        int size = entry(file.location).size();
        long position = (long) offset
                + switch (mode) {
                    case SEEK_SET -> 0;
                    case SEEK_CUR -> file.position;
                    case SEEK_END -> size;
                    default -> throw new GemdosException(Code.EINVFN);
                };
        if (position < 0 || position > size) {
            throw new GemdosException(Code.ERANGE);
        }
        file.position = (int) position;
        return file.position;
    }

    /** Fdatime: the two words at {@code buffer} are the time and then the date. */
    int exchangeTimestamp(int buffer, int handle, boolean set) throws GemdosException, VolumeException {
        Location location = file(handle).location;
        if (set) {
            DosTimestamp timestamp = new DosTimestamp(memory.readWord(buffer + Short.BYTES), memory.readWord(buffer));
            drives.forWriting(location).setTimestamp(location.path(), timestamp);
        } else {
            DosTimestamp timestamp = entry(location).timestamp();
            memory.writeWords(buffer, timestamp.time(), timestamp.date());
        }
        return 0;
    }

    private DirectoryEntry entry(Location location) throws GemdosException, VolumeException {
        return drives.forReading(location)
                .find(location.path())
                .filter(DirectoryEntry::isFile)
                .orElseThrow(() -> new GemdosException(Code.EFILNF));
    }

    private int add(Location location, int owner) throws GemdosException {
        int index = 0;
        while (index < files.size() && files.get(index).handle == FIRST_HANDLE + index) {
            index++;
        }
        if (FIRST_HANDLE + index > LAST_HANDLE) {
            throw new GemdosException(Code.ENHNDL);
        }
        OpenFile file = new OpenFile();
        file.handle = FIRST_HANDLE + index;
        file.owner = owner;
        file.location = location;
        files.add(index, file);
        return file.handle;
    }

    private OpenFile file(int handle) throws GemdosException {
        if (isDevice(handle)) {
            throw new UnsupportedCall("a GEMDOS file function on the standard handle " + handle);
        }
        for (OpenFile file : files) {
            if (file.handle == handle) {
                return file;
            }
        }
        throw new GemdosException(Code.EIHNDL);
    }

    private static boolean isDevice(int handle) {
        return handle >= FIRST_DEVICE && handle < FIRST_HANDLE;
    }

    @Override
    public void exchange(State state) {
        state.parts(files, OpenFile::new);
    }
}
