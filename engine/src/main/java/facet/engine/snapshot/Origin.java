package facet.engine.snapshot;

import facet.automation.error.BadInputException;
import facet.automation.error.FacetException;
import facet.disk.harddisk.ImageFile;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The snapshot file that a machine has come from, if any. A file may hold any value in any field, and a wrong one may
 * show only much later, so the file is blamed for what a sound machine cannot do.
 */
public record Origin(@Nullable Path file) {
    public static final Origin POWER_ON = new Origin(null);

    private static final Logger LOG = LoggerFactory.getLogger(Origin.class);

    /** Runs work that touches the machine alone. */
    public <T> T guard(Supplier<T> work) {
        try {
            return work.get();
        } catch (ImageFile.UnreadableImageException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            if (file == null || e instanceof FacetException) {
                throw e;
            }
            LOG.debug("the machine of {} has failed", file, e);
            throw BadInputException.about(
                    file,
                    "the machine in it cannot run: the snapshot is damaged, or Facet is at fault; -v shows where");
        }
    }

    public void run(Runnable work) {
        guard(() -> {
            work.run();
            return true;
        });
    }
}
