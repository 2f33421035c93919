package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the window gives besides the picture. */
class WindowOutputTest {
    @TempDir
    private Path folder;

    @Test
    void theMarginsShowTheBorderAndAMissingSoundCardIsNotMentioned() throws Exception {
        ProcessBuilder facet = Facet.process("--res", "low", Facet.guestProgram("SOUND.PRG"));
        Path noCards = Files.createFile(folder.resolve("alsa.conf"));
        facet.environment().putAll(Map.of("SDL_AUDIO_DRIVER", "alsa", "ALSA_CONFIG_PATH", noCards.toString()));
        try (VirtualDisplay display = new VirtualDisplay(folder);
                Running window = display.start(facet)) {
            String resize = "search --onlyvisible --name ^Facet windowmove 0 0 windowsize 1000 400";
            VirtualDisplay.Screen screen = display.screen();
            window.await("white margins", () -> {
                display.xdotool(resize);
                return screen.rgb(10, 10) == 0xFFFFFF && screen.rgb(990, 390) == 0xFFFFFF;
            });
            assertThat(window.err()).isEmpty();
        }
    }
}
