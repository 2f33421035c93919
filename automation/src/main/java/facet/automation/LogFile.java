package facet.automation;

import facet.automation.error.BadInputException;
import facet.automation.log.VdiLog;
import facet.automation.media.UserFiles;
import facet.automation.trap.TrapWatcher;
import facet.hardware.memory.Memory;
import java.io.IOException;
import java.nio.file.Path;

/** The VDI log that {@code --vdi-log} asks for, with its failures worded for the user. */
final class LogFile implements AutoCloseable {
    private final Path file;
    private final VdiLog log;

    LogFile(Path file, Memory memory, TrapWatcher traps) {
        this.file = file;
        log = new VdiLog(memory, UserFiles.createText(file));
        traps.add(log);
    }

    void flush() {
        try {
            log.flush();
        } catch (IOException e) {
            throw BadInputException.unwritable(file, e);
        }
    }

    @Override
    public void close() {
        try {
            log.close();
        } catch (IOException e) {
            throw BadInputException.unwritable(file, e);
        }
    }
}
