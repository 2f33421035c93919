package facet.tests.snapshot;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOptions;
import facet.automation.snapshot.Snapshot;
import facet.reversi.BundledDisk;
import java.util.Arrays;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Prints what a fork costs. It is run by name, with {@code -Dfacet.benchmark=true}. */
@EnabledIfSystemProperty(named = "facet.benchmark", matches = "true")
class ForkBenchmark {
    private static final int ROUNDS = 1000;

    @Test
    void oneMegabyteWithADisk() {
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE, Host.headless().withDefaultDisk(BundledDisk::create))) {
            st.menu("Desk", "Reversi");
            Snapshot snapshot = st.snapshot();
            report("snapshot", st::snapshot);
            report("resume", () -> AtariSt.resume(snapshot).close());
        }
    }

    private static void report(String name, Runnable work) {
        long[] nanos = new long[ROUNDS];
        for (int round = -ROUNDS; round < ROUNDS; round++) {
            long start = System.nanoTime();
            work.run();
            nanos[Math.max(round, 0)] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        System.out.printf(Locale.ROOT, "%s: median %.2f ms%n", name, nanos[ROUNDS / 2] / 1e6);
    }
}
