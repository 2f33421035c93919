package facet.m68k;

import static facet.m68k.Rig.NOP;
import static facet.m68k.Rig.START;
import static facet.m68k.Rig.SUPERVISOR;
import static facet.m68k.Rig.USER;
import static facet.m68k.Rig.handler;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import facet.m68k.Access.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cases that random vectors hardly ever meet. Times are from the user's manual, section 8. */
class RareOperandsTest {
    @ParameterizedTest
    @CsvSource({"0x80C1, 2, 38", "0x81C1, 2, 38", "0x80FC, 4, 42"}) // divu d1,d0; divs d1,d0; divu #0,d0
    void divisionByZeroTrapsAndClearsCarry(int opcode, int length, int cycles) {
        Rig rig = new Rig(opcode, 0);
        rig.cpu.setSr(USER | 0x11);
        rig.cpu.setD(0, 1234);
        rig.cpu.setD(1, 0x1_0000);
        assertThat(rig.step()).isEqualTo(cycles);
        assertThat(rig.cpu.pc()).isEqualTo(handler(5));
        assertThat(rig.cpu.d(0)).isEqualTo(1234);
        assertThat(rig.frame(0).pc()).isEqualTo(START + length);
        assertThat(rig.frame(0).sr() & 0x11).isEqualTo(0x10);
    }

    @ParameterizedTest
    @CsvSource({
        "-2147483648, -1, -2147483648, true",
        "-2147483648, -32768, -2147483648, true",
        "32768, 1, 32768, true",
        "-32768, 1, 0x8000, false",
        "32768, -1, 0x8000, false",
        "-7, 2, -3, false"
    })
    void signedDivisionAtItsLimits(int dividend, int divisor, int result, boolean overflow) {
        Rig rig = new Rig(0x81C1); // divs d1,d0
        rig.cpu.setD(0, dividend);
        rig.cpu.setD(1, divisor);
        assertThat(rig.step()).isLessThanOrEqualTo(158);
        assertThat(rig.cpu.d(0)).isEqualTo(result);
        assertThat((rig.cpu.sr() & 2) != 0).isEqualTo(overflow);
    }

    @Test
    void aLoopEndsIn14CyclesWithThreeFetches() {
        Rig rig = new Rig(0x51C8, -0x10, NOP); // dbf d0,*-14
        rig.cpu.setD(0, 0x1234_0000);
        assertThat(rig.step()).isEqualTo(14);
        assertThat(rig.cpu.d(0)).isEqualTo(0x1234_FFFF);
        assertThat(rig.cpu.pc()).isEqualTo(START + 4);
        assertThat(rig.bus.accesses)
                .extracting(Access::kind)
                .containsExactly(Kind.READ_WORD, Kind.READ_WORD, Kind.READ_WORD);
    }

    @ParameterizedTest
    @CsvSource({"0x48D0, 8", "0x48E0, 8", "0x4CD8, 12"})
    void movemWithNoRegistersLeavesItsAddress(int opcode, int cycles) {
        Rig rig = new Rig(opcode, 0);
        rig.cpu.setA(0, 0x4000);
        assertThat(rig.step()).isEqualTo(cycles);
        assertThat(rig.cpu.a(0)).isEqualTo(0x4000);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, false", "5, 5, false", "6, 5, true", "-1, 5, true", "-1, -1, true"})
    void chkAllowsZeroUpToItsBound(int value, int bound, boolean traps) {
        Rig rig = new Rig(0x4181); // chk d1,d0
        rig.cpu.setD(0, value);
        rig.cpu.setD(1, bound);
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(traps ? handler(6) : START + 2);
    }

    @Test
    void trapvDependsOnOverflowAlone() {
        for (int flags = 0; flags < 32; flags++) {
            for (int mode : new int[] {USER, SUPERVISOR}) {
                Rig rig = new Rig(0x4E76);
                rig.cpu.setSr(mode | flags);
                boolean overflow = (flags & 2) != 0;
                assertThat(rig.step()).isEqualTo(overflow ? 34 : 4);
                assertThat(rig.cpu.pc()).isEqualTo(overflow ? handler(7) : START + 2);
            }
        }
    }

    /** The read-modify-write cycle lasts from S0 to S19, and its write starts in S12. */
    @Test
    void tasWritesSixClocksAfterItReads() {
        Rig rig = new Rig(0x4AD0); // tas (a0)
        rig.cpu.setA(0, 0x4000);
        rig.step();
        assertThat(rig.bus.accesses)
                .extracting(Access::time, Access::kind, Access::data)
                .containsExactly(
                        tuple(0L, Kind.READ_BYTE, 0), tuple(6L, Kind.WRITE_BYTE, 0x80), tuple(10L, Kind.READ_WORD, 0));
    }

    @Test
    void anInstructionAlreadyInTheQueueIsNotChangedByAWrite() {
        Rig rig = new Rig(0x3080, 0x7201); // move.w d0,(a0); moveq #1,d1
        rig.cpu.setD(0, 0x7202);
        rig.cpu.setA(0, START + 2);
        rig.runFor(8 + 4);
        assertThat(rig.cpu.d(1)).isEqualTo(1);
    }
}
