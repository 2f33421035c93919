package facet.launcher;

import java.io.File;
import java.util.concurrent.TimeUnit;

/** The class-data archive that {@code java.sh} makes when it is missing. Only the JVM can tell that it is of no use. */
final class ClassArchive {
    /** A JVM that can make no archive, or that refuses each one, is asked no more often than this. */
    private static final long MILLIS_BETWEEN_ATTEMPTS = TimeUnit.HOURS.toMillis(1);

    private ClassArchive() {}

    /** Deletes an archive that is empty, damaged or another jar's, if it may, so that the next start makes one. */
    static void discardIfUnused() {
        String name = System.getProperty("facet.classArchive");
        if (name == null) {
            return;
        }
        File archive = new File(name);
        boolean isUsed =
                archive.length() > 0 && System.getProperty("java.vm.info", "").contains("sharing");
        // A time in the future counts as one in the past, since clocks get changed.
        if (!isUsed && Math.abs(System.currentTimeMillis() - archive.lastModified()) > MILLIS_BETWEEN_ATTEMPTS) {
            archive.delete();
        }
    }
}
