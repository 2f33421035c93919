package facet.automation.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.error.BadInputException;
import facet.engine.screen.PngReader;
import facet.engine.screen.PngWriter;
import facet.gem.geometry.Rect;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureTest {
    private final int[] noise = new Random(1).ints(320 * 200, 0, 1 << 24).toArray();

    @TempDir
    Path folder;

    @Test
    void imageIoReadsWhatIsWritten() throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(PngWriter.encode(new Picture(320, 200, noise))));
        int[] read = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertThat(Arrays.stream(read).map(argb -> argb & 0xFFFFFF).toArray()).isEqualTo(noise);
    }

    @Test
    void aGreyPictureKeepsItsLevels() throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSample(0, 0, 0, 0x6D);
        Path file = folder.resolve("grey.png");
        ImageIO.write(image, "png", file.toFile());
        assertThat(PngReader.read(file).rgb(0, 0)).isEqualTo(0x6D6D6D);
    }

    @Test
    void aCutPictureIsRefused() throws IOException {
        byte[] png = PngWriter.encode(new Picture(320, 200, noise));
        for (int length : new int[] {3, 20, 1000}) {
            Path file = Files.write(folder.resolve("cut.png"), Arrays.copyOf(png, length));
            assertThatThrownBy(() -> PngReader.read(file))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll("cut.png", "damaged");
        }
    }

    @Test
    void aDifferenceIsCountedAndMarked() {
        int[] changed = noise.clone();
        changed[5 * 320 + 7] ^= 1;
        changed[9 * 320 + 2] ^= 1;
        Picture.Difference difference = new Picture(320, 200, noise).differenceFrom(new Picture(320, 200, changed));
        assertThat(difference.count()).isEqualTo(2);
        assertThat(difference.bounds()).isEqualTo(Rect.ofCorners(2, 5, 7, 9));
        assertThat(difference.picture().rgb(7, 5))
                .isEqualTo(0xFF0000)
                .isNotEqualTo(difference.picture().rgb(0, 0));
    }
}
