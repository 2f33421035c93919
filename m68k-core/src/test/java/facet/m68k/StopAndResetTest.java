package facet.m68k;

import static facet.m68k.Rig.NOP;
import static facet.m68k.Rig.START;
import static facet.m68k.Rig.STOP;
import static facet.m68k.Rig.SUPERVISOR;
import static facet.m68k.Rig.TRACE;
import static facet.m68k.Rig.USER;
import static facet.m68k.Rig.USP;
import static facet.m68k.Rig.handler;
import static org.assertj.core.api.Assertions.assertThat;

import facet.m68k.Access.Kind;
import facet.m68k.Rig.Frame;
import java.util.List;
import org.junit.jupiter.api.Test;

/** User's manual, 6.3.1, and the reference manual on STOP and RESET. */
class StopAndResetTest {
    @Test
    void stopWaitsOffTheBusUntilAnInterruptAboveItsMask() {
        Rig rig = new Rig(STOP, 0x2304);
        rig.runFor(1000);
        rig.cpu.setInterruptLevel(3);
        rig.runFor(1001);
        assertThat(rig.cpu.isStopped()).isTrue();
        assertThat(rig.clock.now()).isEqualTo(2001);
        assertThat(rig.step()).isEqualTo(4);
        assertThat(rig.bus.accesses).isEmpty();

        rig.cpu.setInterruptLevel(4);
        assertThat(rig.step()).isEqualTo(44);
        assertThat(rig.cpu.isStopped()).isFalse();
        assertThat(rig.frame(0)).isEqualTo(new Frame(0x2304, START + 4));
    }

    @Test
    void aTracedStopEndsAtOnce() {
        Rig rig = new Rig(STOP, 0x2700);
        rig.cpu.setSr(SUPERVISOR | TRACE);
        rig.runFor(4 + 34);
        assertThat(rig.cpu.isStopped()).isFalse();
        assertThat(rig.cpu.pc()).isEqualTo(handler(9));
        assertThat(rig.frame(0)).isEqualTo(new Frame(0x2700, START + 4));
    }

    @Test
    void theResetInstructionResetsOnlyTheDevices() {
        Rig rig = new Rig(0x4E70);
        assertThat(rig.step()).isEqualTo(132);
        assertThat(rig.bus.accesses).extracting(Access::kind).containsExactly(Kind.RESET, Kind.READ_WORD);
        assertThat(rig.cpu.pc()).isEqualTo(START + 2);
    }

    @Test
    void resetLoadsTwoVectorsFromProgramSpaceAndForgetsAPendingTrace() {
        Rig rig = new Rig(NOP);
        rig.pokeLong(0, 0x6000);
        rig.pokeLong(4, 0x3000);
        rig.poke(0x3000, NOP);
        rig.cpu.setSr(USER | TRACE);
        rig.step();
        rig.bus.accesses.clear();

        rig.cpu.reset();

        assertThat(rig.clock.now()).isEqualTo(4 + 40);
        assertThat(rig.bus.accesses).extracting(Access::address).containsExactly(0, 2, 4, 6, 0x3000, 0x3002);
        assertThat(rig.bus.accesses).extracting(Access::functionCode).containsOnly(6);
        assertThat(List.of(rig.cpu.sr(), rig.cpu.a(7), rig.cpu.usp())).containsExactly(0x2700, 0x6000, USP);
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(0x3002);
    }
}
