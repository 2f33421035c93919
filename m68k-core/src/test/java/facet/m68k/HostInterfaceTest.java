package facet.m68k;

import static facet.m68k.Rig.ILLEGAL;
import static facet.m68k.Rig.NOP;
import static facet.m68k.Rig.SSP;
import static facet.m68k.Rig.START;
import static facet.m68k.Rig.STOP;
import static facet.m68k.Rig.SUPERVISOR;
import static facet.m68k.Rig.TRAP_0;
import static facet.m68k.Rig.USER;
import static facet.m68k.Rig.USP;
import static facet.m68k.Rig.handler;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.m68k.Rig.Frame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The deadline, the registers and the hooks. */
class HostInterfaceTest {
    private final List<String> events = new ArrayList<>();

    private void observe(Rig rig) {
        rig.cpu.setObserver(new ExceptionObserver() {
            @Override
            public void exceptionStarts(int vector) {
                note(Vector.name(vector));
            }

            @Override
            public void exceptionReturned() {
                note("return");
            }

            private void note(String what) {
                events.add(String.format("%s pc=%x sr=%x a7=%x", what, rig.cpu.pc(), rig.cpu.sr(), rig.cpu.a(7)));
            }
        });
    }

    @Test
    void runFinishesTheInstructionThatCrossesTheDeadline() {
        Rig rig = new Rig(NOP, NOP, NOP, NOP);
        rig.runFor(0);
        assertThat(rig.clock.now()).isZero();
        rig.runFor(9);
        assertThat(rig.clock.now()).isEqualTo(12);
        assertThat(rig.cpu.pc()).isEqualTo(START + 6);
    }

    @Test
    void aDeviceCanBringTheDeadlineForward() {
        Rig rig = new Rig(NOP, NOP, NOP, NOP);
        rig.bus.unmapped = address -> {
            rig.clock.setDeadline(0);
            return false;
        };
        rig.runFor(1000);
        assertThat(rig.cpu.pc()).isEqualTo(START + 2);
    }

    @Test
    void theSupervisorBitChoosesA7() {
        Cpu cpu = new Rig().cpu;
        cpu.setA(7, 0x10);
        cpu.setSr(0x5FFF);
        assertThat(List.of(cpu.sr(), cpu.a(7), cpu.usp(), cpu.ssp())).containsExactly(0x071F, USP, USP, 0x10);
        cpu.setUsp(0x20);
        cpu.setSsp(0x30);
        assertThat(List.of(cpu.a(7), cpu.ssp())).containsExactly(0x20, 0x30);
    }

    @Test
    void refusesRegistersAndLevelsThatDoNotExist() {
        Cpu cpu = new Rig().cpu;
        assertThatThrownBy(() -> cpu.d(8)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> cpu.setA(-1, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> cpu.setInterruptLevel(8)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aJumpTakesNoTimeAndEndsAStop() {
        Rig rig = new Rig(STOP, 0x2700);
        rig.step();
        rig.poke(0x3000, 0x7005); // moveq #5,d0
        rig.bus.waitStates = 2;
        rig.cpu.jump(0x3000);
        assertThat(rig.clock.now()).isEqualTo(4);
        rig.step();
        assertThat(rig.cpu.d(0)).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"0x3001, 3", "0xF00000, 2"})
    void aJumpToNowhereFaultsInTheGuest(int address, int vector) {
        Rig rig = new Rig();
        rig.cpu.jump(address);
        assertThat(rig.cpu.pc()).isEqualTo(address);
        assertThat(rig.clock.now()).isZero();
        rig.step();
        assertThat(rig.cpu.pc()).isEqualTo(handler(vector));
        assertThat(rig.peekLong(rig.cpu.ssp() + 2)).isEqualTo(address);
    }

    @Test
    void aDeclinedEscapeTakesItsException() {
        Rig rig = new Rig(NOP, 0xA123);
        rig.cpu.setEscapeHandler(opcode -> {
            events.add(String.format("%x at %x", opcode, rig.cpu.pc()));
            return false;
        });
        rig.runFor(5);
        assertThat(events).containsExactly("a123 at 1002");
        assertThat(rig.cpu.pc()).isEqualTo(handler(10));
    }

    @Test
    void anEscapeMayMoveOnAndUnmaskAnInterrupt() {
        Rig rig = new Rig(ILLEGAL);
        rig.cpu.setSr(0x2700);
        rig.cpu.setInterruptLevel(4);
        rig.cpu.setEscapeHandler(opcode -> {
            rig.cpu.setSr(USER);
            rig.cpu.jump(0x3000);
            rig.clock.advance(100);
            return true;
        });
        rig.runFor(101);
        assertThat(rig.clock.now()).isEqualTo(100 + 44);
        assertThat(rig.frame(0)).isEqualTo(new Frame(USER, 0x3000));
    }

    @Test
    void anEscapeMayRunGuestCode() {
        Rig rig = new Rig(ILLEGAL, 0x5240); // addq.w #1,d0
        rig.poke(0x3000, 0x7005); // moveq #5,d0
        rig.cpu.setEscapeHandler(opcode -> {
            int next = rig.cpu.pc() + 2;
            rig.cpu.jump(0x3000);
            rig.cpu.step();
            rig.cpu.jump(next);
            return true;
        });
        rig.runFor(8);
        assertThat(rig.cpu.d(0)).isEqualTo(6);
    }

    @Test
    void anEscapeMayRaiseABusError() {
        Rig rig = new Rig(ILLEGAL);
        observe(rig);
        rig.cpu.setEscapeHandler(opcode -> {
            rig.cpu.raiseBusError(new BusError(0xABCDE, true));
            return true;
        });
        rig.step();
        assertThat(events).containsExactly("bus error pc=1000 sr=2000 a7=8000");
        assertThat(rig.cpu.pc()).isEqualTo(handler(2));
        assertThat(rig.bus.word(SSP - 14) & 0x1F).isEqualTo(5);
        assertThat(rig.peekLong(SSP - 12)).isEqualTo(0xABCDE);
        assertThat(rig.frame(8)).isEqualTo(new Frame(SUPERVISOR, START + 2));
    }

    @Test
    void theObserverSeesTheProgramsOwnRegisters() {
        Rig rig = new Rig(NOP, TRAP_0 + 13, 0x4E76, 0x4A78, 0x0001); // trapv; tst.w 1.w
        rig.cpu.setSr(USER | 2);
        observe(rig);
        int handlerCycles = 4 + 20;
        rig.runFor(4 + 2 * (34 + handlerCycles));
        rig.cpu.setInterruptLevel(2);
        rig.step();
        rig.cpu.setInterruptLevel(0);
        rig.runFor(handlerCycles + 1);
        assertThat(events)
                .containsExactly(
                        "trap #13 pc=1002 sr=2 a7=7000",
                        "return pc=1004 sr=2 a7=7000",
                        "TRAPV instruction pc=1004 sr=2 a7=7000",
                        "return pc=1006 sr=2 a7=7000",
                        "level 2 interrupt pc=1006 sr=2 a7=7000",
                        "return pc=1006 sr=2 a7=7000",
                        "address error pc=1006 sr=2 a7=7000");
    }
}
