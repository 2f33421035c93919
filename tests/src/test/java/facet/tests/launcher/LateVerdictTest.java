package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.AtariSt;
import facet.automation.error.ExpectationFailedException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.tests.Floppy;
import facet.tests.Guest;
import facet.tests.Hosts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A run whose program is still at work when the steps end. VERDICT.PRG does what its argument says. */
class LateVerdictTest {
    @TempDir
    Path folder;

    private MachineOptions disk;

    @BeforeEach
    void makeDisk() throws IOException {
        disk = new Floppy().with("VERDICT.PRG", Guest.bytes("VERDICT.PRG")).in(folder);
    }

    @ParameterizedTest
    @EnumSource
    void aSlowTestIsJudgedByItsStatus(Systems system) throws IOException {
        // The one works, and the other polls as it works.
        for (String test : List.of("VERDICT w", "VERDICT p")) {
            Outcome bad = replay(system, "settle", test + "7", "--natfeats");
            assertThat(bad.status()).as("%s", bad).isEqualTo(1);
            assertThat(bad.err()).containsOnlyOnce("NF_STDERR: done").containsPattern("last step: .*status 7");
            Outcome good = replay(system, "settle", test + "0", "--natfeats");
            good.assertSucceeded();
            assertThat(good.err()).containsOnlyOnce("NF_STDERR: done");
        }
    }

    @ParameterizedTest
    @EnumSource
    void soIsOneThatEndsThroughGemdos(Systems system) throws IOException {
        Outcome bad = replay(system, "settle", "VERDICT e3", "--natfeats");

        assertThat(bad.status()).as("%s", bad).isEqualTo(1);
        assertThat(bad.err()).contains("VERDICT has ended with status 3");
        replay(system, "settle", "VERDICT e0", "--natfeats").assertSucceeded();
    }

    @Test
    void oneThatNeverGivesAVerdictFails() throws IOException {
        Outcome outcome = replay(Systems.BUILT_IN, "settle", "VERDICT a", "--natfeats");
        assertThat(outcome.status()).as("%s", outcome).isEqualTo(1);
        assertThat(outcome.err()).contains("neither exited through NatFeats nor come to rest");
    }

    @Test
    void aProgramAtRestNeedsNone() throws IOException {
        Outcome outcome = replay(Systems.BUILT_IN, "settle", "VERDICT r", "--natfeats");
        outcome.assertSucceeded();
        assertThat(outcome.err()).containsOnlyOnce("NF_STDERR: ready");
    }

    @ParameterizedTest
    @EnumSource
    void aCrashJustAfterTheLastStepCounts(Systems system) throws IOException {
        for (Outcome outcome :
                List.of(replay(system, "wait 1 s", "VERDICT c"), replay(system, "key-down A", "VERDICT k"))) {
            assertThat(outcome.status()).as("%s", outcome).isEqualTo(3);
            assertThat(outcome.err()).contains("after the last step", "VERDICT");
        }
    }

    @Test
    void aMachineThatPassesStopsWithItsLastStep() {
        try (AtariSt st = AtariSt.boot(disk.with(MachineOption.RUN, "VERDICT a"), Hosts.QUIET_WITH_BUNDLED_DISK)) {
            long frames = st.frames();
            st.finish();
            assertThat(st.frames()).isEqualTo(frames);
        }
    }

    @Test
    void closingAMachineAwaitsTheVerdict() {
        MachineOptions test = disk.with(MachineOption.RUN, "VERDICT w7").with(MachineOption.NATFEATS);
        assertThatThrownBy(AtariSt.boot(test, Hosts.QUIET_WITH_BUNDLED_DISK)::close)
                .isInstanceOf(ExpectationFailedException.class)
                .hasMessageContaining("status 7");
    }

    private Outcome replay(Systems system, String steps, String command, String... more) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of(disk.media().get(0), "--run", command));
        arguments.addAll(Arrays.asList(more));
        return system.replay(folder, steps, arguments.toArray());
    }
}
