package facet.tests.automation;

import static facet.automation.options.MachineOption.VDI_LOG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.error.BadInputException;
import facet.automation.error.ExpectationFailedException;
import facet.automation.error.GuestCrashException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.gem.geometry.Point;
import facet.hardware.video.Frame;
import facet.reversi.BundledDisk;
import facet.tests.Guest;
import facet.tests.Hosts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The steps, and the ways in which they fail, on a whole machine. */
class ReplayTest {
    private static final String OPEN = "menu \"Desk\" \"Reversi\"\n";

    private final List<String> notices = new ArrayList<>();
    private Host host = Host.headless().withDefaultDisk(BundledDisk::create).withNotices(notices::add);
    private MachineOptions options = MachineOptions.NONE;

    @TempDir
    Path folder;

    @Test
    void textFollowsItsWindowAndHidesUnderAMenuButNotUnderThePointer() throws IOException {
        assertThat(replay(OPEN + """
                        move 240 130
                        expect text "Your move..."
                        drag 330 112 130 30
                        expect text "Your move..."
                        move 40 8
                        expect no text "Your"
                        expect text "Reversi"
                        click 600 380
                        expect text "Your move..."
                        click 116 76 in "REVERSI"
                        expect text "03"
                        click 8 -28 in "REVERSI"
                        expect no window "REVERSI"
                        expect no text "Your move..."
                        """)).isTrue();
        assertThat(notices).isEmpty();
    }

    @Test
    void aShortMoveArrivesInOneFrameAndALongOneArrives() {
        try (AtariSt st = AtariSt.boot(options, host)) {
            st.move(639, 399);
            assertThat(st.pointer()).isEqualTo(new Point(639, 399));
            long before = st.frames();
            st.move(560, 300);
            assertThat(st.pointer()).isEqualTo(new Point(560, 300));
            assertThat(st.frames()).isEqualTo(before + 1);
        }
    }

    @Test
    void aFailedExpectationSaysWhereWhatAndWhatThereWas() {
        assertThatThrownBy(() -> replay(OPEN + "expect text \"You WIN\""))
                .isInstanceOf(ExpectationFailedException.class)
                .hasMessageContainingAll("test.script:2: ", "\"You WIN\"", "windows: \"REVERSI\"", "\"Your move...\"");
    }

    @Test
    void aMissingMenuLabelListsThoseThatExist() {
        assertThatThrownBy(() -> replay("menu \"Desk\" \"Chess\""))
                .isInstanceOf(ExpectationFailedException.class)
                .hasMessageContainingAll("\"Chess\" is not in the menu \"Desk\"", "\"Reversi\"");
        assertThatThrownBy(() -> replay("menu \"Edit\" \"Cut\""))
                .isInstanceOf(ExpectationFailedException.class)
                .hasMessageContainingAll("\"Edit\" is not in the menu bar", "\"File\"");
    }

    @Test
    void aPositionOffThisScreenIsBadInput() {
        assertThatThrownBy(() -> replay("machine --res low\nclick 320 10"))
                .isInstanceOf(BadInputException.class)
                .hasMessageEndingWith("test.script:2: 320,10 is off the screen, which is 320x200");
    }

    @Test
    void aDifferentScreenLeavesItsPictures() throws IOException {
        replay("screenshot shots/desk.png\nexpect screen shots/desk.png");
        assertThatThrownBy(() -> replay(OPEN + "expect screen out/shots/desk.png"))
                .isInstanceOf(ExpectationFailedException.class)
                .hasMessageContainingAll("differs", "desk-actual.png", "desk-diff.png");
        assertThat(folder.resolve("out/desk-actual.png")).isNotEmptyFile();
        assertThat(folder.resolve("out/desk-diff.png")).isNotEmptyFile();
    }

    @Test
    void noOutputOverwritesTheScript() {
        assertThatThrownBy(() -> replay("screenshot ../test.script")).isInstanceOf(BadInputException.class);
        options = options.with(VDI_LOG, "test.script", folder);
        assertThatThrownBy(() -> replay("settle")).isInstanceOf(BadInputException.class);
        assertThat(folder.resolve("test.script")).hasContent("settle");
    }

    @Test
    void theFrameListenerCanStopARun() throws IOException {
        List<Frame> frames = new ArrayList<>();
        host = host.withFrameListener(frame -> frames.add(frame) && frames.size() < 3);
        assertThat(replay("wait 1000 s")).isFalse();
        assertThat(frames).hasSize(3);
    }

    @Test
    void aCrashEndsTheRunWithItsReportAndTheLogSoFar() throws IOException {
        options = options.with(VDI_LOG, "crash.vdi", folder);
        String script = "machine --acc " + crasher().getFileName() + "\n" + OPEN + "menu Desk \"Bus error\"";
        assertThatThrownBy(() -> replay(script))
                .isInstanceOf(GuestCrashException.class)
                .hasMessageContainingAll("test.script:3: ", "CRASHER", "bus error");
        assertThat(folder.resolve("crash.vdi")).content().contains("v_gtext");
    }

    @Test
    void inTheWindowACrashIsToldAndTheMachineGoesOn() throws IOException {
        try (AtariSt st = Hosts.bootAsInWindow(
                MachineOptions.NONE.with(MachineOption.ACC, crasher().toString()), host)) {
            st.menu("Desk", "Illegal");
            st.menu("Desk", "Reversi");
            st.expectWindow("REVERSI");
        }
        assertThat(notices).first().asString().startsWith("CRASHER crashed");
        assertThat(notices).containsOnlyOnce("  Registers:");
    }

    @Test
    void aMachineThatNeverRestsIsWarnedOfOnceAndThenStepsAreShort() throws IOException {
        byte[] branchToItself = Guest.program("60FE");
        try (AtariSt st =
                AtariSt.boot(options.withMedium(Files.write(folder.resolve("LOOP.PRG"), branchToItself)), host)) {
            long before = st.frames();
            st.settle();
            st.key("Space");
            assertThat(st.frames() - before).isEqualTo(5 + 3 + 5);
        }
        assertThat(notices).singleElement().asString().contains("free-running");
    }

    private boolean replay(String script) throws IOException {
        Path file = Files.writeString(folder.resolve("test.script"), script);
        return Replay.run(Script.read(file, folder.resolve("out")), options, host);
    }

    private Path crasher() throws IOException {
        return Files.write(folder.resolve("CRASHER.ACC"), Guest.bytes("CRASHER.ACC"));
    }
}
