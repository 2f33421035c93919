package facet.disk.hostfolder;

import facet.disk.DosTimestamp;
import java.nio.file.attribute.FileTime;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;

/** How the host's dates are shown to a guest whose clock is the host's, and stood at {@code start} at first. */
public record HostDates(ZoneId zone, LocalDateTime start) {
    DosTimestamp forGuest(FileTime modified) {
        return DosTimestamp.of(LocalDateTime.ofInstant(modified.toInstant(), zone));
    }

    /** A date from before the run is one that the guest means to keep. Any other stands for the time of writing. */
    Optional<FileTime> toKeep(DosTimestamp timestamp) {
        return timestamp
                .moment()
                .filter(moment -> moment.plusMinutes(1).isBefore(start))
                .map(moment -> FileTime.from(moment.atZone(zone).toInstant()));
    }
}
