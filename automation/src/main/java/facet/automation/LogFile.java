package facet.automation;

import facet.automation.error.BadInputException;
import facet.automation.log.Log;
import facet.automation.media.UserFiles;
import facet.automation.trap.TrapWatcher;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.function.Function;

/** A log that {@code --vdi-log} or {@code --log} asks for, with its failures worded for the user. */
final class LogFile implements AutoCloseable {
    private final Path file;
    private final Log log;

    LogFile(Path file, Function<Writer, Log> start, TrapWatcher traps) {
        this.file = file;
        log = start.apply(UserFiles.createText(file));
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
