package facet.tests.differential;

import static facet.tests.differential.Opcodes.TRAP;

import facet.hardware.video.Resolution;
import facet.tos.call.AesFunction;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParameterBlockTest {
    @Test
    void theAesWritesNoMoreResultsThanABindingAsksFor() {
        Differential.assertAsRecorded("intout-count", Resolution.HIGH, probe -> {
            for (int count : List.of(0, 1, 3, 5)) {
                int intout = probe.block(Words.of(-1, -1, -1, -1, -1, -1));
                int control = probe.block(Words.of(AesFunction.GRAF_HANDLE.opcode(), 0, count, 0, 0));
                int parameters = probe.block(6 * Integer.BYTES);
                probe.memory.writeLong(parameters, control);
                probe.memory.writeLong(parameters + 4, probe.global());
                probe.memory.writeLong(parameters + 12, intout);
                // move.l #parameters,d1; move.w #200,d0; trap #2
                probe.quietly(() -> probe.run(
                        new int[15], 0x223C, parameters >>> 16, parameters & 0xFFFF, 0x303C, 0x00C8, TRAP + 2));
                probe.note("asked for " + count, probe.words(intout, 6));
            }
        });
    }

    @Test
    void anAesCallClearsD0AsOnTheRom() {
        Differential.assertAsRecorded("aes-d0", Resolution.HIGH, probe -> {
            int arrays = probe.block(64);
            int block = probe.block(
                    Words.longs(probe.block(Words.of(10, 0, 1, 0, 0)), probe.global(), arrays, arrays, arrays, arrays));
            probe.note("d0", probe.run(Words.of(0xC8, block), TRAP + 2)[0]);
        });
    }
}
