package facet.m68k;

import static facet.m68k.Rig.NOP;
import static facet.m68k.Rig.SSP;
import static facet.m68k.Rig.START;
import static facet.m68k.Rig.TRAP_0;
import static facet.m68k.Rig.UNMAPPED;
import static facet.m68k.Rig.USER;
import static facet.m68k.Rig.handler;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** User's manual, 6.3.9 and 6.3.10. */
class BusErrorTest {
    private static final int READ = 0x10;
    private static final int NOT_INSTRUCTION = 0x08;

    private static void assertFault(Rig rig, int vector, int status, int address) {
        assertThat(rig.cpu.pc()).isEqualTo(handler(vector));
        assertThat(rig.bus.word(rig.cpu.ssp()) & 0x1F)
                .as("R/W, I/N and function code")
                .isEqualTo(status);
        assertThat(rig.peekLong(rig.cpu.ssp() + 2)).as("access address").isEqualTo(address);
    }

    @ParameterizedTest
    @CsvSource({
        "0x4A10, 0x11", // tst.b (a0)
        "0x4A50, 0x11", // tst.w (a0)
        "0x1080, 0x01", // move.b d0,(a0)
        "0x2080, 0x01", // move.l d0,(a0)
        "0x4ED0, 0x12", // jmp (a0)
    })
    void stacksSevenWordsThatDescribeTheAccess(int opcode, int status) {
        Rig rig = new Rig(opcode);
        rig.cpu.setSr(USER | 0x04);
        rig.cpu.setA(0, 0xFF00_0000 | UNMAPPED);
        rig.step();
        assertFault(rig, 2, status, 0xFF00_0000 | UNMAPPED);
        assertThat(rig.cpu.ssp()).isEqualTo(SSP - 14);
        assertThat(rig.bus.word(SSP - 8)).isEqualTo(opcode);
        assertThat(rig.frame(8).sr()).isEqualTo(USER | 0x04);
        assertThat(rig.frame(8).pc()).isBetween(START + 2, START + 10);
    }

    /** The manual calls an address error "an internally generated bus error", and the vectors check address errors. */
    @ParameterizedTest
    @ValueSource(ints = {0x4A50, 0x4A60, 0x3080, 0x2080, 0xD190, 0x4CD0, 0x48D0, 0x4E90, 0x4E58})
    void hasTheTimingAndFrameOfAnAddressError(int opcode) {
        Rig unanswered = new Rig(opcode, 0x00FF);
        Rig odd = new Rig(opcode, 0x00FF);
        unanswered.cpu.setA(0, UNMAPPED + 0x100);
        odd.cpu.setA(0, 0x4001);
        assertThat(unanswered.step()).isEqualTo(odd.step());
        assertThat(unanswered.frame(8)).isEqualTo(odd.frame(8));
        assertThat(unanswered.bus.word(SSP - 14)).isEqualTo(odd.bus.word(SSP - 14));
    }

    @Test
    void theSecondWordOfALongCanFailAlone() {
        Rig rig = new Rig(0x2080); // move.l d0,(a0)
        rig.cpu.setD(0, 0x1234_5678);
        rig.cpu.setA(0, UNMAPPED - 2);
        rig.step();
        assertFault(rig, 2, 5, UNMAPPED);
        assertThat(rig.bus.word(UNMAPPED - 2)).isEqualTo(0x1234);
    }

    @Test
    void movemFailsOnTheWordAfterItsOperands() {
        Rig rig = new Rig(0x4C90, 0x0001); // movem.w (a0),d0
        rig.cpu.setA(0, UNMAPPED - 2);
        rig.step();
        assertFault(rig, 2, READ | 5, UNMAPPED);
    }

    @Test
    void thePrefetchFailsTwoWordsBeforeExecutionGetsThere() {
        Rig rig = new Rig();
        rig.poke(UNMAPPED - 6, NOP, NOP, NOP);
        rig.cpu.jump(UNMAPPED - 6);
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(UNMAPPED - 4);
        rig.step();
        assertFault(rig, 2, READ | 6, UNMAPPED);
        assertThat(rig.frame(8).pc()).isBetween(UNMAPPED - 2, UNMAPPED + 6);
    }

    @ParameterizedTest
    @CsvSource({"0x4E40, 32, false", "0x4AFC, 4, true"})
    void aBadHandlerStacksTheVectorsAddress(int opcode, int vector, boolean groupOne) {
        Rig rig = new Rig(opcode);
        rig.pokeLong(4 * vector, UNMAPPED);
        rig.step();
        assertFault(rig, 2, READ | (groupOne ? NOT_INSTRUCTION : 0) | 6, UNMAPPED);
        assertThat(rig.frame(8).pc()).isEqualTo(4 * vector);
        assertThat(rig.cpu.ssp()).isEqualTo(SSP - 6 - 14);
    }

    @Test
    void anOddInterruptHandlerIsAnAddressErrorOutsideAnyInstruction() {
        Rig rig = new Rig(NOP);
        rig.pokeLong(4 * 25, 0x3001);
        rig.cpu.setInterruptLevel(1);
        rig.step();
        assertFault(rig, 3, READ | NOT_INSTRUCTION | 6, 0x3001);
    }

    @ParameterizedTest
    @ValueSource(ints = {0x3001, UNMAPPED + 0x100})
    void aBadSupervisorStackHaltsUntilReset(int stack) {
        Rig rig = new Rig(TRAP_0);
        rig.cpu.setSsp(stack);
        rig.step();
        rig.cpu.setInterruptLevel(7);
        rig.bus.accesses.clear();
        rig.runFor(1000);
        assertThat(rig.cpu.isHalted()).isTrue();
        assertThat(rig.cpu.pc()).isEqualTo(START);
        assertThat(rig.clock.now()).isEqualTo(rig.clock.deadline());
        assertThat(rig.bus.accesses).isEmpty();

        rig.cpu.reset();
        assertThat(rig.cpu.isHalted()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0x3001, UNMAPPED})
    void aBadHandlerForAFaultOrForResetHalts(int address) {
        Rig faulting = new Rig(0x4A50); // tst.w (a0)
        faulting.cpu.setA(0, UNMAPPED);
        faulting.pokeLong(8, address);
        faulting.step();
        assertThat(faulting.cpu.isHalted()).isTrue();

        Rig starting = new Rig();
        starting.pokeLong(4, address);
        starting.cpu.reset();
        assertThat(starting.cpu.isHalted()).isTrue();
    }
}
