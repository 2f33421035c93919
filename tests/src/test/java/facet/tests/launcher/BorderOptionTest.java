package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.junit.Boot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BorderOptionTest {
    @TempDir
    Path folder;

    private Outcome replay(String script, Object... options) throws IOException {
        Object[] arguments = new Object[4 + options.length];
        Path file = Files.writeString(folder.resolve("test.script"), script);
        System.arraycopy(new Object[] {"replay", file, "--out", folder}, 0, arguments, 0, 4);
        System.arraycopy(options, 0, arguments, 4, options.length);
        return Facet.run(arguments);
    }

    private BufferedImage image(String name) throws IOException {
        return ImageIO.read(folder.resolve(name).toFile());
    }

    private static int[] pixels(BufferedImage image, int x, int y, int width, int height) {
        return image.getRGB(x, y, width, height, null, 0, width);
    }

    @ParameterizedTest
    @CsvSource({"low, 416, 276, 48, 29", "medium, 832, 276, 96, 29", "high, 640, 400, 0, 0"})
    void aScreenshotHasTheNormalPictureWhereHatarisHas(String resolution, int width, int height, int left, int top)
            throws IOException {
        replay("screenshot plain.png", "--res", resolution).assertSucceeded();
        replay("screenshot whole.png", "--res", resolution, "--border").assertSucceeded();

        BufferedImage plain = image("plain.png");
        BufferedImage whole = image("whole.png");
        assertThat(new int[] {whole.getWidth(), whole.getHeight()}).containsExactly(width, height);
        assertThat(pixels(whole, left, top, plain.getWidth(), plain.getHeight()))
                .isEqualTo(pixels(plain, 0, 0, plain.getWidth(), plain.getHeight()));
    }

    @Test
    void anExpectedScreenWithABorderNeedsTheOption() throws IOException {
        replay("screenshot whole.png", "--res", "low", "--border").assertSucceeded();

        replay("machine --res low --border\nexpect screen whole.png").assertSucceeded();
        Outcome without = replay("machine --res low\nexpect screen whole.png");
        assertThat(without.status()).isEqualTo(1);
        assertThat(without.err()).contains("416x276, as with --border");
    }

    @ParameterizedTest
    @CsvSource({"low, 0xFFFFFFFF", "high, 0xFF000000"})
    void anAnimationHasOneSizeInEveryResolution(String resolution, long border) throws IOException {
        Path gif = folder.resolve("run.gif");
        replay("settle\nsave start.snap", "--res", resolution).assertSucceeded();
        replay("wait 5 frames", folder.resolve("start.snap"), "--border", "--gif", gif)
                .assertSucceeded();

        BufferedImage first = image("run.gif");
        assertThat(new int[] {first.getWidth(), first.getHeight()}).containsExactly(832, 552);
        assertThat(first.getRGB(95, 58)).isEqualTo((int) border);
        assertThat(first.getRGB(96, 58)).as("the menu bar").isEqualTo(0xFFFFFFFF);
    }

    @Test
    @Boot("--res low --border")
    void aJavaTestTakesItInItsAnnotation(AtariSt st) throws IOException {
        st.screenshot(folder.resolve("whole.png"));

        assertThat(image("whole.png").getWidth()).isEqualTo(416);
    }
}
