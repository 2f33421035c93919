package facet.m68k;

import static facet.m68k.Rig.ILLEGAL;
import static facet.m68k.Rig.NOP;
import static facet.m68k.Rig.RTE;
import static facet.m68k.Rig.SSP;
import static facet.m68k.Rig.START;
import static facet.m68k.Rig.SUPERVISOR;
import static facet.m68k.Rig.TRACE;
import static facet.m68k.Rig.USER;
import static facet.m68k.Rig.USP;
import static facet.m68k.Rig.handler;
import static org.assertj.core.api.Assertions.assertThat;

import facet.m68k.Access.Kind;
import facet.m68k.Rig.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** User's manual, 6.3.2 to 6.3.4 and table 8-14. */
class InterruptTest {
    @Test
    void onlyALevelAboveTheMaskOrANewLevelSevenInterrupts() {
        for (int mask = 0; mask <= 7; mask++) {
            for (int level = 0; level <= 7; level++) {
                Rig rig = new Rig(NOP);
                rig.cpu.setSr(SUPERVISOR | mask << 8);
                rig.cpu.setInterruptLevel(level);
                rig.step();
                boolean taken = level > mask || level == 7;
                assertThat(rig.cpu.pc())
                        .as("level %d, mask %d", level, mask)
                        .isEqualTo(taken ? handler(24 + level) : START + 2);
                assertThat(rig.cpu.sr()).isEqualTo(SUPERVISOR | (taken ? level : mask) << 8);
            }
        }
    }

    /** Each row has the cycle at which the last prefetch begins, from Yacht's tables of bus cycles. */
    @ParameterizedTest
    @CsvSource({
        "nop, 0x4E71, 0",
        "'move.w (a0),d0', 0x3010, 4",
        "'add.l d0,d0', 0xD080, 0",
        "'lsl.w #8,d0', 0xE148, 0",
        "'mulu.w d0,d0', 0xC0C0, 0",
        "'not.w (a0)', 0x4650, 4",
        "'move.w d0,-(a0)', 0x3100, 0",
        "bra.s, 0x6002, 6"
    })
    void theLevelIsSampledAsTheLastPrefetchBegins(String name, int opcode, int prefetch) {
        for (int late = 0; late <= 1; late++) {
            Rig rig = new Rig(opcode, NOP, NOP, NOP);
            rig.cpu.setA(0, 0x5000);
            rig.step();
            int next = rig.cpu.pc();
            rig.cpu.setInterruptLevel(4, prefetch + late);

            rig.runFor(1 + 4 * late);

            assertThat(rig.cpu.pc()).as(name).isEqualTo(handler(28));
            assertThat(rig.frame(0).pc()).as(name).isEqualTo(next + 2 * late);
        }
    }

    @Test
    void aLevelThatCameInTimeIsTakenBeforeAHigherOneThatDidNot() {
        Rig rig = new Rig(NOP, NOP);
        rig.step();
        rig.cpu.setInterruptLevel(2, 0);
        rig.cpu.setInterruptLevel(6, 2);

        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(handler(26));
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(handler(30));
    }

    @Test
    void takes44CyclesAndAcknowledgesAfterTheFirstWrite() {
        Rig rig = new Rig(NOP);
        rig.cpu.setSr(USER | TRACE | 0x0115);
        rig.bus.interruptingDevice = level -> 0x45;
        rig.cpu.setInterruptLevel(6);

        assertThat(rig.step()).isEqualTo(44);

        assertThat(rig.bus.accesses)
                .containsExactly(
                        new Access(6, Kind.WRITE_WORD, 5, SSP - 2, START),
                        new Access(10, Kind.ACKNOWLEDGE, 7, 0, 6),
                        new Access(18, Kind.WRITE_WORD, 5, SSP - 6, 0x8115),
                        new Access(22, Kind.WRITE_WORD, 5, SSP - 4, 0),
                        new Access(26, Kind.READ_WORD, 5, 0x114, handler(0x45) >> 16),
                        new Access(30, Kind.READ_WORD, 5, 0x116, handler(0x45) & 0xFFFF),
                        new Access(34, Kind.READ_WORD, 6, handler(0x45), NOP),
                        new Access(40, Kind.READ_WORD, 6, handler(0x45) + 2, RTE));
        assertThat(rig.cpu.sr()).isEqualTo(0x2615);
        assertThat(rig.cpu.a(7)).isEqualTo(SSP - 6);
        assertThat(rig.cpu.usp()).isEqualTo(USP);
    }

    @Test
    void waitStatesLengthenAllEightCycles() {
        Rig rig = new Rig(NOP);
        rig.bus.waitStates = 2;
        rig.cpu.setInterruptLevel(1);
        assertThat(rig.step()).isEqualTo(44 + 8 * 2);
    }

    @Test
    void anUnansweredAcknowledgeIsSpuriousAndHasAShortFrame() {
        Rig rig = new Rig(NOP);
        rig.bus.interruptingDevice = level -> {
            throw new BusError(0xFF_FFFF, false);
        };
        rig.cpu.setInterruptLevel(3);
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(handler(24));
        assertThat(rig.cpu.ssp()).isEqualTo(SSP - 6);
    }

    @Test
    void aDeviceThatWithdrawsDuringTheAcknowledgeStillSetsTheMask() {
        Rig rig = new Rig(NOP);
        rig.bus.interruptingDevice = level -> {
            rig.cpu.setInterruptLevel(2);
            return Bus.AUTOVECTOR;
        };
        rig.cpu.setInterruptLevel(4);
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(handler(28));
        assertThat(rig.cpu.sr()).isEqualTo(0x2400);
    }

    @Test
    void levelSevenInterruptsOnceForEachEdge() {
        Rig rig = new Rig(NOP);
        rig.cpu.setSr(0x2700);
        rig.cpu.setInterruptLevel(7);
        rig.step();
        rig.cpu.setInterruptLevel(7);
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(handler(31) + 2);

        rig.cpu.setInterruptLevel(6);
        rig.cpu.setInterruptLevel(7);
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(handler(31));
    }

    @Test
    void aHeldLevelSevenInterruptsAgainWhenTheMaskDrops() {
        Rig rig = new Rig(NOP);
        rig.cpu.setInterruptLevel(7);
        rig.runFor(44 + 4 + 20 + 1);
        assertThat(rig.cpu.pc()).isEqualTo(handler(31));
        assertThat(rig.frame(0)).isEqualTo(new Frame(SUPERVISOR, START));
    }

    @Test
    void aPostponedRequestIsTakenRightAfterTheInstructionThatUnmasksIt() {
        Rig rig = new Rig(NOP, NOP, 0x46FC, 0x2300, NOP); // move #$2300,sr
        rig.cpu.setSr(0x2400);
        rig.cpu.setInterruptLevel(4);
        rig.runFor(4 + 4 + 16 + 1);
        assertThat(rig.cpu.pc()).isEqualTo(handler(28));
        assertThat(rig.frame(0)).isEqualTo(new Frame(0x2300, START + 8));
    }

    @Test
    void aRequestMadeDuringAnInstructionWaitsForItsEnd() {
        Rig rig = new Rig(NOP, 0x2080, NOP); // move.l d0,(a0)
        rig.cpu.setA(0, 0x4000);
        rig.bus.unmapped = address -> {
            if (address == 0x4000) {
                rig.cpu.setInterruptLevel(2);
            }
            return false;
        };
        rig.runFor(4 + 12 + 1);
        assertThat(rig.frame(0).pc()).isEqualTo(START + 4);
    }

    @Test
    void aHigherLevelPreemptsAHandlerBeforeItsFirstInstruction() {
        Rig rig = new Rig(NOP);
        rig.cpu.setInterruptLevel(2);
        rig.step();
        rig.cpu.setInterruptLevel(4);
        rig.step();
        assertThat(rig.frame(0)).isEqualTo(new Frame(0x2200, handler(26)));
    }

    @ParameterizedTest
    @ValueSource(ints = {ILLEGAL, RTE})
    void comesBeforeAnIllegalOrPrivilegedInstruction(int opcode) {
        Rig rig = new Rig(opcode);
        rig.cpu.setSr(USER);
        rig.cpu.setInterruptLevel(1);
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(handler(25));
        assertThat(rig.frame(0)).isEqualTo(new Frame(USER, START));
    }
}
