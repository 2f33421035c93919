package facet.gem.aes.shell;

import facet.gem.gemdos.SystemFiles;
import facet.hardware.bus.Memory;
import facet.tos.call.AesCall;
import facet.tos.memory.GuestStrings;
import java.util.Arrays;
import java.util.Objects;

/** The shel_ calls. */
public final class ShellLibrary {
    private static final int SHW_NOEXEC = 0;
    private static final int SHW_EXEC = 1;

    private final Memory memory;
    private final SystemFiles files;
    private final Launches launches;
    private final ShellBuffer buffer;
    private final FileFinder finder;

    public ShellLibrary(Memory memory, SystemFiles files, Launches launches, ShellBuffer buffer, FileFinder finder) {
        this.memory = memory;
        this.files = files;
        this.launches = launches;
        this.buffer = buffer;
        this.finder = finder;
    }

    public void read(AesCall call) {
        Launch launch = launches.latest();
        GuestStrings.write(memory, call.addrin(0), launch.path());
        memory.writeBytes(call.addrin(1), Arrays.copyOf(launch.line(), Launch.LINE_BYTES));
        call.answer(true);
    }

    /** The program starts once the application has ended. The modes of later systems do nothing. */
    public void write(AesCall call) {
        if (call.intin(0) == SHW_NOEXEC) {
            launches.setNext(Launch.DESKTOP);
        } else if (call.intin(0) == SHW_EXEC) {
            String path = GuestStrings.read(memory, call.addrin(0));
            int line = call.addrin(1);
            int length = memory.readByte(line);
            launches.setNext(new Launch(
                    Objects.requireNonNullElse(finder.find(path), path),
                    length,
                    length == 0 ? "" : GuestStrings.read(memory, line + 1),
                    files.currentFolder(),
                    call.flag(1)));
        }
        call.answer(true);
    }

    public void get(AesCall call) {
        memory.writeBytes(call.addrin(0), buffer.get(Math.max(call.intin(0), 0)));
        call.answer(true);
    }

    public void put(AesCall call) {
        buffer.put(memory.readBytes(call.addrin(0), Math.max(call.intin(0), 0)));
        call.answer(true);
    }

    public void find(AesCall call) {
        String path = finder.find(GuestStrings.read(memory, call.addrin(0)));
        if (path != null) {
            GuestStrings.write(memory, call.addrin(0), path);
        }
        call.answer(path != null);
    }

    public void environment(AesCall call) {
        memory.writeLong(call.addrin(0), finder.environment().find(GuestStrings.read(memory, call.addrin(1))));
        call.answer(true);
    }
}
