package facet.tests.gem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.AtariSt;
import facet.automation.error.GuestCrashException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Rect;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.tests.Corpus;
import facet.tests.Guest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever covers a part of the screen leaves it as it found it. */
class DesktopTest {
    private static final Rect SCREEN = new Rect(0, 0, 640, 400);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theInfoDialogComesAndGoes(Resolution resolution) throws Exception {
        try (AtariSt st = AtariSt.boot(GuestDisk.in(folder).options().withResolution(resolution))) {
            st.menu("Desk", "Reversi");
            Rect screen = new Rect(0, 0, resolution.width(), resolution.height());
            int[] before = pixels(st, screen);
            st.menu("Desk", "Desktop Info...");
            st.expectText("An Atari ST with GEM built in");
            st.click(2, 100);
            st.key("Space");
            st.expectText("OK");
            st.key("Return");

            assertThat(pixels(st, screen)).isEqualTo(before);
        }
    }

    @Test
    void withNoFloppyTheDesktopIsSavedOnDriveC(@TempDir Path driveC) {
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE.withMedium(driveC).with(MachineOption.WRITE))) {
            st.menu("Options", "Save Desktop");
            st.key("Return");
        }
        assertThat(driveC.resolve("DESKTOP.INF")).content().startsWith("#a");
    }

    /** The font's letters leave one column free, so a blank between words is seven. */
    @Test
    void theLongestNamesHaveABlankBetweenThem() throws Exception {
        Files.createFile(folder.resolve("MMMMMMMM.MMM"));
        Files.createFile(folder.resolve("WWWWWWWW.WWW"));
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE.withMedium(folder))) {
            st.doubleClick("DISK C");
            assertThat(st.text()).contains("MMMMMMMM.MMM", "WWWWWWWW.WWW");
            int[] row = pixels(st, new Rect(84, 120, 140, 1));
            String ink = Arrays.stream(row)
                    .mapToObj(pixel -> (pixel & 0xFF) == 0 ? "#" : ".")
                    .collect(Collectors.joining());
            assertThat(ink).containsPattern("#\\.{7}#");
        }
    }

    @Test
    void aLooseAccessorysNeighbourIsNotStarted() throws Exception {
        Path accessory = Files.write(folder.resolve("WATCHER.ACC"), Guest.bytes("WATCHER.ACC"));
        Files.writeString(folder.resolve("DESKTOP.INF"), "#Z 01 C:\\OTHER.PRG@\r\n");
        Files.writeString(folder.resolve("OTHER.PRG"), "no program, so starting it brings an alert");
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE.withMedium(accessory))) {
            assertThat(String.join(" ", st.text())).contains("Options").doesNotContain("OTHER.PRG");
        }
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE.withMedium(folder))) {
            assertThat(String.join(" ", st.text())).contains("OTHER.PRG");
        }
    }

    @Test
    void theDialogsButtonActsOnlyIfThePressEndsOnIt() throws Exception {
        try (AtariSt st = AtariSt.boot(GuestDisk.in(folder).options())) {
            st.menu("Desk", "Desktop Info...");
            st.drag(320, 280, 320, 150);
            assertThat(st.text()).contains("OK");
            st.click(320, 280);

            assertThat(st.text()).doesNotContain("OK");
        }
    }

    @Test
    void anIconIsSelectedUntilAClickElsewhere() throws Exception {
        try (AtariSt st = AtariSt.boot(GuestDisk.in(folder).options())) {
            int[] before = pixels(st, SCREEN);
            st.click(36, 40);
            assertThat(pixels(st, SCREEN)).isNotEqualTo(before);
            st.click(400, 300);

            assertThat(pixels(st, SCREEN)).isEqualTo(before);
        }
    }

    @Test
    void ourReversiSurvivesBeingCoveredAndDraggedOffTheScreen() throws Exception {
        coverAndDrag(GuestDisk.in(folder, "WATCHER.ACC").options());
    }

    @Test
    void theOriginalSurvivesBeingCoveredAndDraggedOffTheScreen() throws Exception {
        Path watcher = Files.write(folder.resolve("WATCHER.ACC"), Guest.bytes("WATCHER.ACC"));
        coverAndDrag(MachineOptions.NONE.withMedium(Corpus.startDisk()).withMedium(watcher));
    }

    @Test
    void aGameGoesOnAfterAnotherAccessoryHasCrashed() throws Exception {
        try (AtariSt st = AtariSt.boot(GuestDisk.in(folder, "CRASHER.ACC").options())) {
            st.menu("Desk", "Reversi");
            assertThatThrownBy(() -> st.menu("Desk", "Address error"))
                    .isInstanceOf(GuestCrashException.class)
                    .hasMessageContaining("CRASHER crashed (3 bombs): address error");
            st.click(337, 217);

            assertThat(st.text()).contains("03");
            assertThatThrownBy(() -> st.menu("Desk", "Address error")).hasMessageContaining("Reversi");
        }
    }

    private static void coverAndDrag(MachineOptions options) {
        try (AtariSt st = AtariSt.boot(options)) {
            int[] desktop = pixels(st, SCREEN);
            List<WindowView> folders = st.windows();
            st.menu("Desk", "Reversi");
            st.click(337, 217);
            Rect window = st.windows().get(0).bounds();
            int[] game = pixels(st, window);

            st.menu("Desk", "Watcher");
            st.drag(180, 48, 280, 168);
            st.click(400, 112);
            assertThat(st.windows()).extracting(WindowView::title).first().isEqualTo("REVERSI");
            assertThat(pixels(st, window)).as("uncovered").isEqualTo(game);

            st.drag(300, 112, 600, 350);
            st.drag(600, 350, 300, 112);
            assertThat(pixels(st, window)).as("back from off the screen").isEqualTo(game);

            st.click(228, 112);
            st.click(208, 168);
            assertThat(st.windows()).isEqualTo(folders);
            assertThat(pixels(st, SCREEN)).isEqualTo(desktop);
        }
    }

    private static int[] pixels(AtariSt st, Rect area) {
        st.move(st.resolution().width() - 1, st.resolution().height() - 1);
        st.settle();
        Frame frame = st.screenshot();
        return IntStream.range(0, area.width() * area.height())
                .map(i -> frame.rgb(area.x() + i % area.width(), area.y() + i / area.width()))
                .toArray();
    }
}
