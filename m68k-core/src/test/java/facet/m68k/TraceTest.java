package facet.m68k;

import static facet.m68k.Rig.NOP;
import static facet.m68k.Rig.START;
import static facet.m68k.Rig.SUPERVISOR;
import static facet.m68k.Rig.TRACE;
import static facet.m68k.Rig.TRAP_0;
import static facet.m68k.Rig.UNMAPPED;
import static facet.m68k.Rig.USER;
import static facet.m68k.Rig.handler;
import static org.assertj.core.api.Assertions.assertThat;

import facet.m68k.Rig.Frame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** User's manual, 6.3.8. */
class TraceTest {
    private static Rig traced(int... program) {
        Rig rig = new Rig(program);
        rig.cpu.setSr(USER | TRACE);
        return rig;
    }

    @Test
    void followsAnInstructionAndTakes34Cycles() {
        Rig rig = traced(NOP);
        assertThat(rig.step()).isEqualTo(4);
        assertThat(rig.step()).isEqualTo(34);
        assertThat(rig.cpu.pc()).isEqualTo(handler(9));
        assertThat(rig.cpu.sr()).isEqualTo(SUPERVISOR);
        assertThat(rig.frame(0)).isEqualTo(new Frame(TRACE, START + 2));
    }

    @Test
    void letsOneInstructionRunAfterEachReturn() {
        Rig rig = traced(NOP, NOP, NOP, NOP);
        int round = 4 + 34 + 4 + 20;
        rig.runFor(3 * round);
        assertThat(rig.cpu.pc()).isEqualTo(START + 6);
        assertThat(rig.clock.now()).isEqualTo(3 * round);
    }

    @Test
    void dependsOnTheBitAsTheInstructionBegins() {
        Rig rig = new Rig(0x007C, 0x8000, 0x027C, 0x7FFF); // ori #$8000,sr; andi #$7fff,sr
        rig.runFor(20 + 20 + 1);
        assertThat(rig.cpu.pc()).isEqualTo(handler(9));
        assertThat(rig.frame(0)).isEqualTo(new Frame(SUPERVISOR, START + 8));
    }

    @ParameterizedTest
    @CsvSource({"0x4AFC, 4", "0xA000, 10", "0xF000, 11", "0x4E70, 8", "0x4A50, 3", "0x4A51, 2"})
    void skipsAnInstructionThatIsRefusedOrAborted(int opcode, int vector) {
        Rig rig = traced(opcode);
        rig.cpu.setA(0, 1);
        rig.cpu.setA(1, UNMAPPED);
        rig.step();
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(handler(vector) + 2);
    }

    @Test
    void comesAfterATrapAndBeforeAnInterrupt() {
        Rig rig = traced(TRAP_0);
        rig.step();
        rig.cpu.setInterruptLevel(5);
        rig.runFor(34 + 44);
        assertThat(rig.cpu.pc()).isEqualTo(handler(29));
        assertThat(List.of(rig.frame(0), rig.frame(6), rig.frame(12)))
                .containsExactly(
                        new Frame(SUPERVISOR, handler(9)),
                        new Frame(SUPERVISOR, handler(32)),
                        new Frame(TRACE, START + 2));
    }
}
