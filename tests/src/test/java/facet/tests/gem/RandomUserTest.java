package facet.tests.gem;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.options.MachineOptions;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded random input over the desktop and its accessories. Nothing may crash, and the desktop must still answer. */
class RandomUserTest {
    private static final int FRAMES = Integer.getInteger("facet.randomFrames", 1_500);
    private static final List<String> KEYS = List.of("Return", "Return", "Esc", "Space", "Q", "X", "Backspace", "Tab");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theDesktopSurvives(Resolution resolution) throws Exception {
        Random dice = new Random(resolution.ordinal());
        Path c = Files.createDirectories(folder.resolve("c/inner/deep"))
                .getParent()
                .getParent();
        for (int i = 0; i < 30; i++) {
            Files.writeString(c.resolve((i % 3 == 0 ? "inner/" : "") + "note " + i + ".txt"), "text\n".repeat(3 * i));
        }
        Files.write(c.resolve("CHILD.TTP"), GuestDisk.resource("CHILD.PRG"));
        MachineOptions options = MachineOptions.NONE
                .withMedium(GuestDisk.in(folder, "WATCHER.ACC").image())
                .withMedium(c);
        try (AtariSt st = AtariSt.boot(options.withResolution(resolution))) {
            while (st.frames() < FRAMES) {
                act(st, dice);
            }
            st.reset();
            st.menu("Desk", "Desktop Info...");

            assertThat(st.text()).contains("An Atari ST with GEM built in");
        }
    }

    private static void act(AtariSt st, Random dice) {
        Point place = place(st, dice);
        switch (dice.nextInt(8)) {
            case 0 -> st.key(KEYS.get(dice.nextInt(KEYS.size())));
            case 1, 2 -> st.doubleClick(place.x(), place.y());
            case 3 -> {
                Point to = place(st, dice);
                st.drag(place.x(), place.y(), to.x(), to.y());
            }
            case 4 -> {
                st.move(dice.nextInt(16, 230), 4);
                st.waitFrames(5);
                st.click(st.pointer().x(), dice.nextInt(12, st.resolution().height() / 3));
            }
            default -> st.click(place.x(), place.y());
        }
    }

    /** Mostly on some text, where the icons and buttons are. */
    private static Point place(AtariSt st, Random dice) {
        Rect screen = new Rect(0, 0, st.resolution().width(), st.resolution().height());
        List<Point> texts = st.outline().spans().stream()
                .map(span -> span.cells().centre())
                .filter(screen::contains)
                .toList();
        return texts.isEmpty() || dice.nextInt(4) == 0
                ? new Point(dice.nextInt(screen.width()), dice.nextInt(screen.height()))
                : texts.get(dice.nextInt(texts.size()));
    }
}
