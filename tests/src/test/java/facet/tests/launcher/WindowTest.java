package facet.tests.launcher;

import static facet.tests.launcher.FacetWindow.IN_BORDER;
import static facet.tests.launcher.FacetWindow.WHOLE;
import static facet.tests.launcher.FacetWindow.moveTo;
import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOptions;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.reversi.BundledDisk;
import facet.tests.Guest;
import facet.tests.Hosts;
import facet.tests.LivePrograms;
import facet.tests.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real window under Xvfb. A headless twin tells what it must show. Each launch is slow, so each does much. */
class WindowTest {
    private static final Host HOST = Host.headless().withDefaultDisk(BundledDisk::create);

    @TempDir
    private Path folder;

    @Test
    void pointerAndKeysReachTheGuestAndSigtermStillSavesTheDisk() throws Exception {
        Path script = folder.resolve("input.script");
        Path saved = folder.resolve("saved.st");
        ProcessBuilder facet = Facet.process("--res", "low", "--record", script, "--save-disk", saved);
        Path noCards = Files.createFile(folder.resolve("alsa.conf"));
        facet.environment().putAll(Map.of("SDL_AUDIO_DRIVER", "alsa", "ALSA_CONFIG_PATH", noCards.toString()));
        try (FacetWindow window = new FacetWindow(folder, facet);
                AtariSt twin = twin(Resolution.LOW)) {
            window.useLayout("de");
            resizeThenClick(window, twin);
            typeInGermanThenLoseFocus(window, script);
            assertThat(saved).doesNotExist();

            Outcome outcome = window.process().terminate();

            assertThat(outcome.status()).isEqualTo(143);
            assertThat(outcome.err().lines())
                    .as("no word of the sound card")
                    .singleElement()
                    .asString()
                    .contains("Reversi");
        }
        assertThat(saved).hasBinaryContent(BundledDisk.create().bytes());
        assertThat(folder.resolve("config/facet/settings.properties"))
                .content()
                .contains("window.width=1000", "window.height=630", "border=false");
    }

    private static void resizeThenClick(FacetWindow window, AtariSt twin) throws Exception {
        window.awaitPicture("the desktop", twin.screenshot(), IN_BORDER);
        window.awaitPixel("the border's colour", 5, 545, 0xFFFFFF);
        window.xdotool("mousemove 500 300");
        window.awaitPicture("the pointer", withPointerAt(twin, 202, 121), IN_BORDER);

        // Three times the size, with no border.
        Rect letterboxed = new Rect(20, 0, 960, 600);
        window.xdotool("windowsize WINDOW 1000 630 key F12 i b Escape");
        window.awaitPicture("the larger picture", withPointerAt(twin, 160, 100), letterboxed);
        window.awaitPixel("the margin", 990, 590, 0);

        twin.click("A:");
        window.xdotool(moveTo(new Point(
                        21 + 3 * twin.pointer().x(), 1 + 3 * twin.pointer().y())) + " click 1");
        window.awaitPicture("the selected icon", twin.screenshot(), letterboxed);

        window.xdotool("mousedown 3 mousemove 620 700");
        window.awaitPicture("the pointer at the edge", withPointerAt(twin, 200, 199), letterboxed);
    }

    /** By X11's key codes: the keys where a US keyboard has Y and /, and then 8 with AltGr. */
    private static void typeInGermanThenLoseFocus(FacetWindow window, Path script) throws Exception {
        window.xdotool("key Prior key 29 key 61 keydown 108 key 17 keyup 108 keydown Control_L");
        window.process().await("the keys", () -> changesIn(script).contains("key-down Control"));
        window.xdotool("search --maxdepth 0 --name ^$ windowfocus");
        window.process().await("the releases", () -> changesIn(script).contains("release right"));
        assertThat(String.join(", ", changesIn(script)))
                .isEqualTo("press left, release left, press right, key-down Help, key-up Help, key-down Z, key-up Z, "
                        + "key-down Minus, key-up Minus, key-down LeftBracket, key-up LeftBracket, "
                        + "key-down Control, key-up Control, release right");
    }

    @Test
    void theMenuWorksTheMachine() throws Exception {
        Path program = Files.copy(Guest.file("CRASH.PRG"), folder.resolve("CRASH.PRG"));
        Files.writeString(
                Files.createDirectories(folder.resolve("config/facet")).resolve("settings.properties"),
                "version=2\nwindow.width=0\nwindow.height=0\nvolume=100\nborder=false\nscaling=fit\ncrt=false\n"
                        + "vsync=true\nrecent.1=" + program);
        try (FacetWindow window = new FacetWindow(folder);
                AtariSt twin = twin(Resolution.MEDIUM);
                AtariSt crashed =
                        Hosts.bootAsInWindow(MachineOptions.NONE.withMedium(program), HOST.withNotices(line -> {}))) {
            // The fourth entry is Resolution.
            window.xdotool("key F12 mousemove 320 90 click 1 mousemove 1023 767 key m");
            Frame desktop = twin.screenshot();
            window.awaitPicture("medium resolution", desktop, WHOLE);
            rewind(window, twin, desktop);
            copyAndPaste(window);

            window.xdotool("key F12 o 1");
            window.awaitPicture("the bombs", crashed.screenshot(), WHOLE);
            window.xdotool("key Pause");
            window.awaitTitle("Facet - CRASH.PRG (paused)");
            window.xdotool("key F12 g F12 Up Return");

            Outcome outcome = window.process().finish();
            outcome.assertSucceeded();
            assertThat(outcome.err()).contains("CRASH", "ended at the restart").doesNotContain("Exception");
            crashed.expectScreen(kept("screenshots", ".png"), folder);
        }
    }

    private static void rewind(FacetWindow window, AtariSt twin, Frame desktop) throws Exception {
        window.xdotool("mousemove 40 8");
        window.awaitPicture("the Desk menu", withPointerAt(twin, 40, 4), WHOLE);
        window.xdotool("keydown F11 mousemove 1023 767");
        window.awaitPicture("the desktop again", desktop, WHOLE);
        window.xdotool("keyup F11");
    }

    private void copyAndPaste(FacetWindow window) throws Exception {
        window.xdotool("key F12 c F12 e");
        window.awaitTitle("Facet (recording)");
        window.xdotool("key super+v");
        Path script = kept("recordings", ".script");
        window.process().await("the typing", () -> Files.readString(script).contains("type "));
        assertThat(script).content().containsPattern("type \" *Desk +File").doesNotContain("key-down");
    }

    @Test
    void underAWindowManagerAGameGetsTheMouseAndClosingSavesWhatItIsWriting() throws Exception {
        Path openbox = Tools.require("openbox");
        Path script = folder.resolve("game.script");
        Path disk = LivePrograms.disk(folder.resolve("game.st"));
        try (FacetWindow window = new FacetWindow(folder, "--record", script, disk, LivePrograms.game(folder));
                Running manager = window.manageWith(openbox)) {
            manager.await("relative motion", () -> {
                window.xdotool("mousemove 300 200 mousemove 305 200");
                return Files.exists(script) && Files.readString(script).contains("move-by");
            });
            window.xdotool("key F12 j Up");
            // The first click captures the mouse, and each of the others counts once.
            window.xdotool("click --repeat 9 --delay 30 1 mousemove_relative -- -17 23 key z");
            manager.await("the last input", () -> changesIn(script).contains("key-up Z"));
            window.xdotool("key F12 key alt+F4");

            window.process().finish().assertSucceeded();
        }
        assertThat(script).content().contains("joystick-press up").doesNotContain("key-down Up", "key-down J");
        assertThat(changesIn(script)).filteredOn("press left"::equals).hasSize(8);

        // The game never pauses, so only the closing can have written its last count.
        assertThat(LivePrograms.countOn(disk)).isZero();
        Path closed;
        try (Stream<Path> files = Files.walk(folder)) {
            closed = files.filter(file -> file.endsWith("game.msa")).findFirst().orElseThrow();
        }
        Facet.run("replay", script, "--write").assertSucceeded();
        assertThat(LivePrograms.countOn(closed)).isPositive().isEqualTo(LivePrograms.countOn(disk));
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

    private static AtariSt twin(Resolution resolution) {
        return AtariSt.boot(MachineOptions.NONE.withResolution(resolution), HOST);
    }

    private static Frame withPointerAt(AtariSt twin, int x, int y) {
        twin.move(x, y);
        twin.settle();
        return twin.screenshot();
    }

    private Path kept(String kind, String extension) throws Exception {
        try (Stream<Path> files = Files.list(folder.resolve("data/facet").resolve(kind))) {
            return files.filter(file -> file.toString().endsWith(extension))
                    .findFirst()
                    .orElseThrow();
        }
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
}
