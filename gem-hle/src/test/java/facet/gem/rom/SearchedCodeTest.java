package facet.gem.rom;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.bus.Memory;
import org.junit.jupiter.api.Test;

/** Programs read the ROM's code to find what TOS does not publish. Each test searches as its program does. */
class SearchedCodeTest {
    private static final int CODE = 0x50000;
    private static final int HIDE_MOUSE = 10;

    private final Rig rig = new Rig();
    private final Memory memory = rig.memory;

    @Test
    void omikronBasicFindsThePointersPosition() {
        // dc.w $A000; bra *
        memory.writeWords(CODE, 0xA000, 0x60FE);
        rig.cpu.jump(CODE);
        rig.move(123, 45);
        int routine = memory.readLong(rig.cpu.a(2) + HIDE_MOUSE * Integer.BYTES);

        boolean longAddresses = memory.readWord(routine + 2) == 0;
        int position = memory.readShort(routine + (longAddresses ? 10 : 6)) - 4;

        assertThat(rig.words(position, 2)).containsExactly(123, 45);
    }
}
