package facet.hardware;

import static facet.hardware.Machine.RTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import facet.hardware.ikbd.MouseButton;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.hardware.video.Resolution;
import facet.state.State;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class BoardTest {
    private static final int RECEIVED = 0x4000;

    /** Has its keyboard interrupt store each byte from {@link #RECEIVED} on. */
    private static Machine listening() {
        Machine machine = Machine.showing(Resolution.LOW, 50);
        machine.memory.writeByte(IoAddress.KEYBOARD_CONTROL, 0x96);
        machine.handle(0x46, 0x10F8, 0xFC02, RTE); // move.b $FFFC02.w,(a0)+
        machine.enableMfp(0, 0x40);
        machine.sleepAtLevel(5);
        machine.board.cpu().setA(0, RECEIVED);
        return machine;
    }

    /** Has every chip in the middle of something. */
    private static Machine busy() {
        Machine machine = listening();
        machine.handle(0x48, 0x5278, 0x8240, RTE); // addq.w #1,$FF8240.w
        machine.handle(0x45, 0x10F8, 0x8209, RTE); // move.b $FF8209.w,(a0)+
        machine.interruptEveryLines(7);
        machine.enableMfp(0x01, 0x60);
        machine.memory.writeByte(IoAddress.MFP_TCDR, 191);
        machine.memory.writeByte(IoAddress.MFP_TCDCR, 0x51);
        machine.memory.writeLong(IoAddress.PSG_SELECT, 0x07003F00);
        machine.board.ikbd().moveMouse(5000, -3000);
        machine.board.ikbd().setButton(MouseButton.RIGHT, true);
        machine.runFrames(4);
        machine.memory.writeByte(IoAddress.KEYBOARD_DATA, 0x0F);
        machine.memory.writeByte(IoAddress.KEYBOARD_DATA, 0x0B);
        return machine;
    }

    private static void assertSameState(Machine one, Machine other) {
        assertThat(Arrays.mismatch(State.save(one.board), State.save(other.board)))
                .isEqualTo(-1);
    }

    @Test
    void inputCrossesTheAciaAndInterruptsThroughTheMfp() {
        Machine machine = listening();
        machine.board.ikbd().moveMouse(5, -2);
        machine.board.ikbd().setKey(0x39, true);
        machine.runFrames(4);
        assertThat(machine.memory.readBytes(RECEIVED, 6)).containsExactly(0xF1, 0xF8, 5, -2, 0x39, 0);
        assertThat(machine.board.ikbd().isIdle()).isTrue();
    }

    @Test
    void commandsReachTheKeyboard() {
        Machine machine = listening();
        machine.memory.writeByte(IoAddress.KEYBOARD_DATA, 0x0F);
        machine.board.ikbd().moveMouse(0, 1);
        machine.runFrames(4);
        assertThat(machine.memory.readBytes(RECEIVED, 4)).containsExactly(0xF1, 0xF8, 0, -1);
    }

    @Test
    void eitherAciaHoldsTheSharedInterruptLineLow() {
        Machine machine = Machine.showing(Resolution.LOW, 50);
        machine.memory.writeByte(IoAddress.MIDI_CONTROL, 0x35);
        machine.memory.writeByte(IoAddress.KEYBOARD_CONTROL, 0x96);
        assertThat(machine.memory.readByte(IoAddress.MFP_GPIP) & 0x10).isZero();
        machine.memory.writeByte(IoAddress.MIDI_CONTROL, 0x95);
        assertThat(machine.memory.readByte(IoAddress.MFP_GPIP) & 0x10).isNotZero();
    }

    @Test
    void anIdleMachineHasOneEventInAFrame() {
        Machine machine = listening();
        machine.memory.writeByte(IoAddress.MFP_TDDR, 2);
        machine.memory.writeByte(IoAddress.MFP_TCDCR, 0x01);
        machine.runFrames(5);
        assertThat(machine.board.clock().deadline() - machine.now()).isEqualTo(160_256);
    }

    @Test
    void theResetInstructionResetsTheChipsButKeepsRam() {
        Machine machine = listening();
        machine.memory.writeByte(IoAddress.SHIFTER_MODE, 1);
        machine.start(0x4E70);
        machine.time(1);
        assertThat(machine.memory.readByte(IoAddress.MFP_IERB)).isZero();
        assertThat(machine.board.resolution()).isEqualTo(Resolution.LOW);
        assertThat(machine.memory.readWord(Machine.PROGRAM)).isEqualTo(0x4E70);
    }

    @Test
    void drawingChangesNothingInTheMachine() {
        Machine drawn = busy();
        Machine undrawn = busy();
        for (int i = 0; i < 5; i++) {
            drawn.board.renderFrame();
            undrawn.board.runFrame();
        }
        assertSameState(drawn, undrawn);
    }

    @Test
    void aRestoredMachineGoesOnLikeTheUnbrokenOne() {
        Machine unbroken = busy();
        for (int i = 0; i < 3; i++) {
            Machine restored = new Machine(RamSize.K512, Monitor.COLOUR);
            State.restore(restored.board, State.save(unbroken.board));
            for (int frame = 0; frame < 3; frame++) {
                assertThat(Arrays.mismatch(
                                restored.board.renderFrame().pixels(),
                                unbroken.board.renderFrame().pixels()))
                        .isEqualTo(-1);
            }
            assertSameState(restored, unbroken);
        }
    }

    @Test
    void aStateFromAnotherKindOfMachineIsRefused() {
        byte[] saved = State.save(new Machine(RamSize.K512, Monitor.COLOUR).board);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> State.restore(new Machine(RamSize.M1, Monitor.COLOUR).board, saved))
                .withMessage("the saved machine has 512K of RAM, this one 1024K");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> State.restore(new Machine(RamSize.K512, Monitor.MONOCHROME).board, saved))
                .withMessageContaining("monitor");
    }
}
