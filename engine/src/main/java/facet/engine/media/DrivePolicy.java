package facet.engine.media;

import facet.disk.hostfolder.HostDates;
import org.jspecify.annotations.Nullable;

/**
 * How a machine treats whatever is in its drives.
 *
 * @param writesThrough whether the guest's changes go into images and a loose program's folder too
 * @param protectedDrives their letters
 * @param hostDates null unless folders show their files' own dates
 */
public record DrivePolicy(
        MediaUse use,
        boolean writesThrough,
        String protectedDrives,
        @Nullable HostDates hostDates) {
    boolean protects(char drive) {
        return protectedDrives.indexOf(drive) >= 0;
    }
}
