package facet.automation.snapshot;

import facet.automation.error.BadInputException;
import facet.automation.media.RomFiles;
import facet.automation.media.RunFiles;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.gem.BootOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What a snapshot means for a run's options: it brings the machine and its disks, and leaves them the outputs. */
public final class SnapshotOptions {
    private static final List<MachineOption> OF_THE_DISKS =
            List.of(MachineOption.ACC, MachineOption.NO_ACC, MachineOption.RUN, MachineOption.FLOPPY);

    private SnapshotOptions() {}

    /** The same options, with a snapshot that is among the media as their {@code --snapshot}. */
    public static MachineOptions liftFromMedia(MachineOptions options) {
        MachineOptions lifted = options;
        for (Path medium :
                options.media().stream().filter(SnapshotFile::isSnapshot).toList()) {
            if (lifted.snapshot().isPresent()) {
                throw BadInputException.about(
                        medium, "a second snapshot, after " + lifted.snapshot().orElseThrow());
            }
            lifted = lifted.withSnapshot(medium)
                    .withMedia(options.media().stream()
                            .filter(other -> !other.equals(medium))
                            .toList());
        }
        return lifted;
    }

    /** The options over the defaults, less those that a snapshot would overrule: the user has not given them. */
    public static MachineOptions withDefaults(MachineOptions asked, MachineOptions defaults) {
        boolean resumes = liftFromMedia(asked).snapshot().isPresent();
        return asked.over(resumes ? defaults.without(MachineOption.SEED).without(MachineOption.CLOCK) : defaults);
    }

    /** Reads the file that {@code --snapshot} names, and says which of the other options it overrules. */
    public static Snapshot read(MachineOptions asked, RunFiles files, Consumer<String> notices) {
        MachineOptions given = RomFiles.liftFromMedia(asked);
        Path file = given.snapshot().orElseThrow();
        Stream.of(List.of(file), given.tos().stream().toList(), given.media())
                .flatMap(List::stream)
                .forEach(files::reads);
        Snapshot snapshot =
                SnapshotFile.read(file, given.tos().map(RomFiles::read).orElse(null));
        warnOfUnused(given, snapshot, notices);
        return snapshot;
    }

    /** Says which of the options and media the snapshot overrules. */
    public static void warnOfUnused(MachineOptions given, Snapshot snapshot, Consumer<String> notices) {
        BootOptions boot = snapshot.boot();
        List<String> unused = new ArrayList<>();
        given.media().forEach(medium -> unused.add(medium.toString()));
        OF_THE_DISKS.stream().filter(given::has).forEach(option -> unused.add(option.flag()));
        addIfOther(unused, MachineOption.RES, given.resolution(), boot.resolution());
        addIfOther(unused, MachineOption.RAM, given.ram(), boot.ram());
        addIfOther(unused, MachineOption.SEED, given.seed(), boot.seed());
        addIfOther(unused, MachineOption.CLOCK, given.clock(), boot.clock());
        if (!unused.isEmpty()) {
            notices.accept(
                    snapshot.name() + " brings its own machine and disks; not used: " + String.join(", ", unused));
        }
    }

    private static <T> void addIfOther(List<String> unused, MachineOption option, Optional<T> given, T saved) {
        if (given.isPresent() && !given.get().equals(saved)) {
            unused.add(option.flag());
        }
    }

    /** The options of a machine that goes on from the snapshot. */
    public static MachineOptions over(MachineOptions given, Snapshot snapshot) {
        BootOptions boot = snapshot.boot();
        MachineOptions options = given.withMedia(List.of());
        for (MachineOption option : OF_THE_DISKS) {
            options = options.without(option);
        }
        return options.withRam(boot.ram())
                .withResolution(boot.resolution())
                .withSeed(boot.seed())
                .withClock(boot.clock());
    }
}
