package facet.tests.aes;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A resource with two colour icons, laid out as tos.hyp describes the extended format. */
class ColourIconsTest {
    private static final int G_CICON = 33;
    private static final int AP_RSCMEM = 14;
    private static final int OBJECT = 40;
    private static final int EXTENSION = 64;
    private static final int PLANE_BYTES = 32;
    private static final int BLOCK_BYTES = 38;
    private static final int MONO_BYTES = BLOCK_BYTES + 2 * PLANE_BYTES + 12;
    private static final int FIRST = EXTENSION + 12 + 12;
    /** After the first icon's forms: one of two planes, and one of four with a selected image. */
    private static final int SECOND = FIRST + MONO_BYTES + 22 + 3 * PLANE_BYTES + 22 + 10 * PLANE_BYTES;

    @Test
    void aColourIconLooksLikeItsMonochromeForm() {
        Probe probe = Probe.builtIn(Resolution.HIGH, Map.of("C.RSC", resource()));
        Stage.prepare(probe);
        String empty = probe.screen().digest();
        int base = load(probe, "C.RSC");
        int image = base + SECOND + BLOCK_BYTES;
        assertThat(probe.memory.readLong(base + OBJECT + 12)).isEqualTo(base + SECOND);
        assertThat(probe.memory.readLong(base + SECOND + 34)).as("mainlist").isZero();
        draw(probe, base);
        String drawn = probe.screen().digest();
        assertThat(drawn).isNotEqualTo(empty);

        Stage.wipe(probe);
        Form form = new Form(probe);
        int[] pointers = Words.longs(image + PLANE_BYTES, image, probe.string("Two"));
        form.add(-1, Form.G_ICON, 0, 0, probe.block(Words.join(pointers, shape())), 16, 32, 64, 32);
        form.draw();
        assertThat(drawn).isEqualTo(probe.screen().digest());
    }

    @Test
    void aCutOrSpoiltExtensionHarmsNothing() {
        Map<String, byte[]> files = new TreeMap<>();
        Random random = new Random(1);
        for (int i = 0; i < 40; i++) {
            byte[] file = Arrays.copyOf(resource(), random.nextInt(EXTENSION, SECOND + MONO_BYTES + 1));
            if (file.length > EXTENSION) {
                file[random.nextInt(EXTENSION, Math.min(file.length, FIRST + BLOCK_BYTES))] = (byte) random.nextInt();
            }
            files.put(i + ".RSC", file);
        }
        Probe probe = Probe.builtIn(Resolution.HIGH, files);
        files.forEach((name, file) -> {
            int base = load(probe, name);
            int spec = probe.memory.readLong(base + OBJECT + 12);
            assertThat(spec == 1 || (spec > base && spec < base + file.length))
                    .as(name)
                    .isTrue();
            draw(probe, base);
            probe.aes(AesFunction.RSRC_FREE, 1, Words.of());
        });
    }

    private static int load(Probe probe, String name) {
        assertThat(probe.aes(AesFunction.RSRC_LOAD, 1, Words.of(), probe.string(name)))
                .containsExactly(1);
        return probe.memory.readLong(probe.global() + AP_RSCMEM);
    }

    private static void draw(Probe probe, int base) {
        probe.aes(AesFunction.OBJC_DRAW, 1, Words.of(0, 8, 0, 0, 640, 400), base + OBJECT);
    }

    /** An ICONBLK from ib_char on. */
    private static int[] shape() {
        return Words.of(0x1000, 0, 0, 8, 0, 16, 16, 0, 18, 40, 8);
    }

    private static byte[] resource() {
        ByteBuffer file = ByteBuffer.allocate(SECOND + MONO_BYTES);
        new Random(2).nextBytes(file.array());
        put(file, 4, OBJECT, 0, 0, 0, 0, 0, 0, 0, 36, 1, 1, 0, 0, 0, 0, 0, EXTENSION)
                .putInt(OBJECT);
        put(file, -1, -1, -1, G_CICON, 0x20, 0, 0, 1, 2, 2, 8, 2);
        file.putInt(file.capacity()).putInt(EXTENSION + 12).putInt(0);
        file.putInt(0).putInt(0).putInt(-1);
        putMonochrome(file, 2, "One");
        put(file, 2, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1).position(file.position() + 3 * PLANE_BYTES);
        put(file, 4, 0, 1, 0, 1, 0, 1, 0, 1, 0, 0).position(SECOND);
        putMonochrome(file, 0, "Two");
        return file.array();
    }

    private static void putMonochrome(ByteBuffer file, int forms, String text) {
        put(put(file, new int[6]), shape()).putInt(forms).position(file.position() + 2 * PLANE_BYTES);
        file.put(Arrays.copyOf(text.getBytes(StandardCharsets.US_ASCII), 12));
    }

    private static ByteBuffer put(ByteBuffer file, int... words) {
        Arrays.stream(words).forEach(word -> file.putShort((short) word));
        return file;
    }
}
