package facet.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.junit.Boot;
import facet.automation.junit.Machines;
import facet.automation.options.MachineOptions;
import facet.automation.screen.Picture;
import facet.tests.TestRun;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A run that is saved to a file at a seeded moment, and goes on in a new machine, ends as the unbroken run does. */
@Boot
class MomentsTest {
    private static final int MOMENTS = TestRun.rounds(5, 200);

    /** The saved log may end with the start of a round of polling, which the unbroken one drops as a repeat. */
    private static final int LONGEST_ROUND = 32;

    private record End(List<String> calls, List<String> text, long frames, Picture picture) {
        static End of(AtariSt st) {
            return new End(st.calls(), st.text(), st.frames(), Picture.of(st.screenshot()));
        }
    }

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("facet.tests.snapshot.Scenario#all")
    void goesOnAsIfUnbroken(Scenario scenario, Machines machines) {
        AtariSt unbroken = machines.boot(scenario.options(folder));
        scenario.play(unbroken, 0, scenario.length());
        End expected = End.of(unbroken);
        Path file = folder.resolve("moment.snap");
        MachineOptions fromFile = scenario.options(folder).withSnapshot(file);
        int[] moments = new Random(scenario.toString().hashCode())
                .ints(0, scenario.length())
                .distinct()
                .limit(Math.min(-Math.floorDiv(-MOMENTS, Scenario.all().size()), scenario.length()))
                .sorted()
                .toArray();

        AtariSt saved = machines.boot(scenario.options(folder));
        int played = 0;
        for (int moment : moments) {
            scenario.play(saved, played, moment);
            played = moment;
            saved.save(file);
            try (AtariSt restored = machines.boot(fromFile)) {
                scenario.play(restored, moment, scenario.length());
                assertSameEnd(saved.calls(), End.of(restored), expected, "from step " + moment);
            }
        }
        scenario.play(saved, played, scenario.length());
        assertSameEnd(List.of(), End.of(saved), expected, "of the machine that was saved");
    }

    private static void assertSameEnd(List<String> before, End actual, End expected, String which) {
        int split = expected.calls().size() - actual.calls().size();
        assertThat(split).as(which).isBetween(Math.max(before.size() - LONGEST_ROUND, 0), before.size());
        assertThat(before.subList(0, split))
                .as(which)
                .isEqualTo(expected.calls().subList(0, split));
        assertThat(actual.calls())
                .as(which)
                .isEqualTo(expected.calls().subList(split, expected.calls().size()));
        assertThat(actual.text()).as(which).isEqualTo(expected.text());
        assertThat(actual.frames()).as(which).isEqualTo(expected.frames());
        assertThat(actual.picture().differenceFrom(expected.picture()).count())
                .as(which)
                .isZero();
    }
}
