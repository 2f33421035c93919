package facet.bench;

import facet.automation.AtariSt;
import facet.automation.outline.Outline;
import facet.automation.snapshot.Snapshot;
import facet.hardware.video.Frame;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** What a test suite does over and over, on a 1 MB machine with a disk, in high resolution. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
public class PartsBenchmark {
    private final AtariSt st = Reversi.open(Reversi.bootBundled());
    private final Snapshot saved = st.snapshot();

    static void report() throws RunnerException {
        OptionsBuilder options = new OptionsBuilder();
        options.include(PartsBenchmark.class.getName()).shouldFailOnError(true).verbosity(VerboseMode.SILENT);
        Table table = new Table("Part", "ms");
        for (RunResult run : new Runner(options).run()) {
            table.row(
                    run.getPrimaryResult().getLabel(),
                    run.getPrimaryResult().getStatistics().getPercentile(50));
        }
    }

    @Benchmark
    public void openBundledReversi() {
        Reversi.open(Reversi.bootBundled()).close();
    }

    @Benchmark
    public void openOriginalReversi() {
        Reversi.open(Reversi.bootOriginal()).close();
    }

    @Benchmark
    public Snapshot snapshot() {
        return st.snapshot();
    }

    @Benchmark
    public void restore() {
        st.restore(saved);
    }

    /** After a frame that is not drawn, or the picture would be the last one again. */
    @Benchmark
    public Frame screenshot() {
        st.waitFrames(1);
        return st.screenshot();
    }

    @Benchmark
    public List<String> text() {
        return st.text();
    }

    @Benchmark
    public Outline outline() {
        return st.outline();
    }
}
