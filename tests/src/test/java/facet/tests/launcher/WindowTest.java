package facet.tests.launcher;

import static facet.tests.launcher.FacetWindow.WHOLE;
import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOptions;
import facet.gem.geometry.Rect;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.reversi.BundledDisk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real window under Xvfb. A headless twin tells what it must show. */
class WindowTest {
    private static final Host HOST = Host.headless().withDefaultDisk(BundledDisk::create);

    @TempDir
    private Path folder;

    private static Frame withPointerAt(AtariSt twin, int x, int y) {
        twin.move(x, y);
        twin.settle();
        return twin.screenshot();
    }

    @Test
    void thePointerFollowsInAResizedWindowAndBeyondItsEdge() throws Exception {
        Rect letterboxed = new Rect(20, 0, 960, 600);
        try (FacetWindow window = new FacetWindow(folder, "--res", "low");
                AtariSt twin = AtariSt.boot(MachineOptions.NONE.withResolution(Resolution.LOW), HOST)) {
            window.awaitPicture("the desktop", twin.screenshot(), WHOLE);
            window.xdotool("mousemove 500 300");
            window.awaitPicture("the pointer", withPointerAt(twin, 250, 150), WHOLE);

            window.xdotool("windowsize WINDOW 1000 600");
            window.awaitPicture("the larger picture", withPointerAt(twin, 160, 100), letterboxed);

            window.xdotool("mousedown 3 mousemove 620 700");
            window.awaitPicture("the pointer at the edge", withPointerAt(twin, 200, 199), letterboxed);
        }
    }

    @Test
    void inputIsRecordedAndLetGoWhenFocusIsLost() throws Exception {
        Path script = folder.resolve("keys.script");
        try (FacetWindow window = new FacetWindow(folder, "--res", "medium", "--record", script);
                AtariSt twin = AtariSt.boot(MachineOptions.NONE.withResolution(Resolution.MEDIUM), HOST)) {
            window.awaitPicture("the desktop", twin.screenshot(), WHOLE);
            window.xdotool("key Prior key a keydown Control_L mousemove 400 300 mousedown 3");
            window.awaitPicture("the pointer", withPointerAt(twin, 400, 150), WHOLE);
            window.xdotool("search --maxdepth 0 --name ^$ windowfocus");
            window.process().await("the releases", () -> changesIn(script).size() >= 8);
            window.process().terminate();
        }
        assertThat(changesIn(script))
                .containsExactly(
                        "key-down Help",
                        "key-up Help",
                        "key-down A",
                        "key-up A",
                        "key-down Control",
                        "press right",
                        "key-up Control",
                        "release right");
    }

    @Test
    void underAWindowManagerEachClickCountsOnceAndClosingIsSuccess() throws Exception {
        Path openbox = Tools.require("openbox");
        Path script = folder.resolve("clicks.script");
        try (FacetWindow window = new FacetWindow(folder, "--record", script);
                Running manager = window.manageWith(openbox)) {
            window.xdotool("mousemove 400 300 click --repeat 8 --delay 30 1 key z");
            manager.await("the last input", () -> changesIn(script).contains("key-up Z"));
            window.xdotool("key alt+F4");

            window.process().finish().assertSucceeded();
        }
        assertThat(changesIn(script)).filteredOn("press left"::equals).hasSize(8);
    }

    private static List<String> changesIn(Path script) throws Exception {
        if (Files.notExists(script)) {
            return List.of();
        }
        return Files.readString(script)
                .replaceAll("key-down (\\S+) for.*", "key-down $1\nkey-up $1")
                .replaceAll("press (\\S+) for.*", "press $1\nrelease $1")
                .lines()
                .filter(line -> line.matches("(key-|press|release).*"))
                .toList();
    }

    @Test
    void aCrashIsReportedAndTheWindowGoesOnShowingTheBombs() throws Exception {
        Path program = Facet.guestProgram("CRASH.PRG");
        try (FacetWindow window = new FacetWindow(folder, program);
                AtariSt twin = AtariSt.boot(MachineOptions.NONE.withMedium(program), HOST.outlivingCrashes())) {
            window.awaitPicture("the bombs", twin.screenshot(), WHOLE);

            assertThat(window.xdotool("getwindowname WINDOW")).isEqualTo("Facet - CRASH.PRG");
            assertThat(window.process().err()).contains("CRASH").doesNotContain("Exception");
            assertThat(window.process().process().isAlive()).isTrue();
        }
    }

    @Test
    void sigtermStillSavesTheDisk() throws Exception {
        Path saved = folder.resolve("saved.st");
        try (FacetWindow window = new FacetWindow(folder, "--save-disk", saved)) {
            assertThat(saved).doesNotExist();
            assertThat(window.process().terminate().status()).isEqualTo(143);
        }
        assertThat(saved).hasBinaryContent(BundledDisk.create().bytes());
    }

    @Test
    void aDeadDisplayIsOneLine() throws Exception {
        // Far above the numbers that servers take, lowest first, so that no other test's server turns up there.
        int unused = 900;
        while (Files.exists(Path.of("/tmp/.X11-unix/X" + unused))) {
            unused++;
        }
        ProcessBuilder facet = Facet.process();
        facet.environment().put("DISPLAY", ":" + unused);

        Running.start(facet, folder).finish().assertRefused("no display at DISPLAY=:", "facet replay");
    }
}
