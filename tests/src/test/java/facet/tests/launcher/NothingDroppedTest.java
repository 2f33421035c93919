package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.Host;
import facet.automation.live.LiveSession;
import facet.automation.options.MachineOptions;
import facet.tests.Floppy;
import facet.tests.Guest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever the user gives is used, refused or warned of. */
class NothingDroppedTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void runPassesItsArgumentsOn(Systems system) throws IOException {
        Path drive = Files.createDirectories(folder.resolve("c/tools")).getParent();
        Files.copy(Guest.file("VERDICT.PRG"), drive.resolve("tools/X.TTP"));
        for (String name : List.of("C:\\tools\\X.TTP", "x.ttp")) {
            system.replay(folder, "expect text '<-v  B:\\Two.txt>'", drive, "--run", name + " -v  B:\\Two.txt")
                    .assertSucceeded();
        }
        system.replay(folder, "expect text x>", drive, "--run", "X.TTP " + "x".repeat(124))
                .assertSucceeded();
        system.replay(folder, "settle", drive, "--run", "X.TTP " + "x".repeat(125))
                .assertRefused("124 characters");
        system.replay(folder, "settle", drive, "--run", "X.TTP €").assertRefused("the ST lacks");
    }

    @ParameterizedTest
    @EnumSource
    void aSnapshotKeepsTheArgumentsOfAProgramThatIsYetToStart(Systems system) throws IOException {
        byte[] program = Guest.bytes("VERDICT.PRG");
        Path disk = new Floppy()
                .with("AUTO\\KEY.PRG", program)
                .with("X.TTP", program)
                .in(folder)
                .media()
                .get(0);
        String steps = "save s.snap\nload s.snap\nkey Space\nexpect text '<late>'";
        system.replay(folder, steps, disk, "--run", "X.TTP late").assertSucceeded();
    }

    @Test
    void aSnapshotNamesTheOptionsThatItOverrules() throws IOException {
        replay("save s.snap", "--seed", 5).assertSucceeded();
        Path snapshot = folder.resolve("out/s.snap");
        assertThat(replay("settle", snapshot, "--seed", 6, "--clock", "1990-01-01T00:00", "--floppy", "real")
                        .err())
                .contains("not used: --floppy, --seed, --clock");
        assertThat(replay("settle", snapshot, "--seed", 5).err()).isEmpty();
    }

    @Test
    void butNotTheSeedAndClockThatTheWindowFillsIn() throws IOException {
        replay("save s.snap").assertSucceeded();
        MachineOptions saved = MachineOptions.NONE.withMedium(folder.resolve("out/s.snap"));
        List<String> notices = new ArrayList<>();
        Host host = Host.headless().withNotices(notices::add).withFrameListener(frame -> false);
        new LiveSession().run(saved, host);
        assertThat(notices).isEmpty();
        new LiveSession().run(saved.withSeed(6), host);
        assertThat(notices).singleElement().asString().endsWith("not used: --seed");
    }

    @Test
    void optionsThatOthersLeaveUnusedGetAWarning() throws IOException {
        Outcome outcome = replay(
                "settle",
                "--describe",
                "--json",
                "--jobs",
                2,
                "--seed",
                1,
                "--seed",
                2,
                "--no-acc",
                Guest.file("GREETER.ACC"));
        outcome.assertSucceeded();
        assertThat(outcome.err())
                .contains(
                        "--describe is not used",
                        "--jobs is not used",
                        "only \"2\" is used",
                        "GREETER.ACC is not loaded");
        assertThat(Facet.run("reversi", "--opponent", "oneliner", "--seed", 1, "--ascii", "--quiet")
                        .err())
                .contains("--seed is not used", "--ascii is not used");
        replay("machine --res low --res high").assertRefused("--res is given twice");
    }

    private Outcome replay(String steps, Object... more) throws IOException {
        return Systems.BUILT_IN.replay(folder, steps, more);
    }
}
