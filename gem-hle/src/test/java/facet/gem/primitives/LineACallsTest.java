package facet.gem.primitives;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.tos.memory.LineAVariables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineACallsTest {
    private static final int CODE = 0x50000;

    @Test
    void aSeedFillInsideSeedabortDoesNotNestForever() {
        Rig rig = new Rig();
        LineAVariables lineA = rig.system.lineA();
        rig.memory.writeWords(Rig.BUFFER, -1, 2, 2);
        lineA.setLongWord(LineAVariables.INTIN, Rig.BUFFER);
        lineA.setLongWord(LineAVariables.PTSIN, Rig.BUFFER + Short.BYTES);
        lineA.setWords(LineAVariables.CLIP, 1, 0, 0, 3, 3);
        // dc.w $A00F; bra *; and the routine: dc.w $A00F; rts
        rig.memory.writeWords(CODE, 0xA00F, 0x60FE, 0xA00F, 0x4E75);
        lineA.setLongWord(LineAVariables.SEEDABORT, CODE + 4);
        rig.cpu.jump(CODE);
        rig.run(2);

        assertThat(rig.cpu.pc()).isEqualTo(CODE + 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "42A7 3F3C 0020 4E41"})
    void theRoutineTableServesInUserAndSupervisorMode(String chooseMode) {
        Rig rig = new Rig();
        // dc.w $A000; move.l 40(a2),a0; jsr (a0); bra *
        rig.hook(Rig.BUFFER, CODE, chooseMode + "A000 206A 0028 4E90 60FE");
        int hidden = rig.system.lineA().word(LineAVariables.M_HID_CT);
        rig.cpu.jump(CODE);
        rig.run(2);

        assertThat(rig.system.lineA().word(LineAVariables.M_HID_CT)).isEqualTo(hidden + 1);
        assertThat(rig.memory.readWord(rig.cpu.pc())).isEqualTo(0x60FE);
    }
}
