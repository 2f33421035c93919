package facet.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.video.Resolution;
import facet.tests.TestRun;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A damaged resource is refused, is drawn somehow, or gives its program bombs. The host never notices. */
class WildResourcesTest {
    private static final int FILES = TestRun.rounds(100, 3_000);

    @Test
    void damagedResourcesNeverReachTheHost() {
        Random dice = new Random(1986);
        Probe probe = Probe.builtIn(Resolution.HIGH, Map.of());
        int loaded = 0;
        for (int seed = 0; seed < FILES; seed++) {
            try {
                loaded += use(probe, damaged(seed, dice), dice) ? 1 : 0;
                probe.fold("");
            } catch (AssertionError fault) {
                assertThat(fault).hasMessageContaining("bombs");
                probe = Probe.builtIn(Resolution.HIGH, Map.of());
            }
        }
        assertThat(loaded).isBetween(FILES / 10, FILES - 1);
    }

    private static byte[] damaged(int seed, Random dice) {
        byte[] file = ResourceFiles.random(seed);
        for (int changes = dice.nextInt(1, 12); changes > 0; changes--) {
            file[dice.nextInt(dice.nextInt(8) == 0 ? 36 : file.length)] = (byte) dice.nextInt(256);
        }
        return dice.nextInt(10) == 0 ? Arrays.copyOf(file, dice.nextInt(file.length)) : file;
    }

    private static boolean use(Probe probe, byte[] file, Random dice) {
        probe.freeBlocks();
        int name = probe.string("WILD.RSC");
        int contents = probe.block(file.length);
        probe.memory.writeBytes(contents, file);
        int handle = probe.gemdos(GemdosFunction.FCREATE, Words.join(Words.longs(name), Words.of(0)));
        probe.gemdos(GemdosFunction.FWRITE, Words.join(Words.of(handle), Words.longs(file.length, contents)));
        probe.gemdos(GemdosFunction.FCLOSE, handle);
        if (probe.aes(AesFunction.RSRC_LOAD, 1, Words.of(), name)[0] == 0) {
            return false;
        }
        probe.aes(AesFunction.RSRC_GADDR, 1, Words.of(dice.nextInt(-1, 19), dice.nextInt(-1, 20)));
        probe.aes(AesFunction.RSRC_GADDR, 1, Words.of(0, dice.nextInt(ResourceFiles.COUNT)));
        int tree = probe.addressOut();
        probe.aes(AesFunction.FORM_CENTER, 5, Words.of(), tree);
        // A user-defined object would run the damage as code, which need never return.
        if (IntStream.range(0, file.length / 2)
                .noneMatch(word -> (probe.memory.readWord(tree + 2 * word) & 0xFF) == 24 && word % 12 == 3)) {
            probe.aes(AesFunction.OBJC_DRAW, 1, Words.of(0, 8, 0, 0, 640, 400), tree);
        }
        probe.aes(AesFunction.RSRC_FREE, 1, Words.of());
        return true;
    }
}
