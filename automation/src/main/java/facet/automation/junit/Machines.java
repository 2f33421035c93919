package facet.automation.junit;

import facet.automation.AtariSt;
import facet.automation.DefaultDisk;
import facet.automation.Host;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.snapshot.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Starts machines for one test. They are closed when it ends, and leave their {@link Evidence} if it has failed. */
public final class Machines {
    private final Path folder;
    private final List<Evidence> started = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();
    private final Host host;
    private @Nullable AtariSt main;

    Machines(Path folder) {
        this.folder = folder;
        Host headless = Host.headless().withNotices(notices::add);
        host = ServiceLoader.load(DefaultDisk.class)
                .findFirst()
                .map(disk -> headless.withDefaultDisk(disk::create))
                .orElse(headless);
    }

    public AtariSt boot(MachineOptions options) {
        return start(options, logged -> AtariSt.boot(logged, host));
    }

    /** A machine that goes on from the snapshot. Its calls are those from then on. */
    public AtariSt resume(Snapshot snapshot) {
        return start(MachineOptions.NONE, logged -> AtariSt.resume(snapshot, logged, host));
    }

    /** What the command line would have said on standard error so far. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** The one that parameters of type {@link AtariSt} get. */
    AtariSt main(Supplier<MachineOptions> options) {
        if (main == null) {
            main = boot(options.get());
        }
        return main;
    }

    /** For a test that has come to its end: throws if a machine is about to fail. */
    void awaitEndings() {
        started.forEach(Evidence::awaitEnding);
    }

    /** One machine's failure to close does not keep the others open. */
    void finish(@Nullable Throwable failure) {
        RuntimeException first = null;
        for (Evidence evidence : started) {
            try {
                evidence.abandon();
                if (failure == null) {
                    evidence.discard();
                } else {
                    evidence.keep(failure, notices);
                }
            } catch (RuntimeException e) {
                first = first == null ? e : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    private AtariSt start(MachineOptions options, Function<MachineOptions, AtariSt> starter) {
        Evidence evidence =
                new Evidence(started.isEmpty() ? folder : folder.resolve("machine-" + (started.size() + 1)));
        started.add(evidence);
        boolean hasLog = options.has(MachineOption.LOG) || options.has(MachineOption.VDI_LOG);
        AtariSt st = starter.apply(
                hasLog
                        ? options
                        : options.with(MachineOption.LOG, evidence.log().toString()));
        evidence.comesFrom(st);
        return st;
    }
}
