package facet.gem.rom;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.gem.geometry.Point;
import facet.hardware.bus.Memory;
import facet.hardware.ikbd.Key;
import facet.tos.call.BiosFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import org.junit.jupiter.api.Test;

/** Programs read the ROM's code to find what TOS does not publish. Each test searches as its program does. */
class SearchedCodeTest {
    private static final int CODE = 0x50000;
    private static final int HIDE_MOUSE = 10;
    private static final int VBL_VECTOR = 0x70;
    private static final int ACIA_VECTOR = 0x118;
    private static final int ALTERNATE = 0x38;
    private static final int K_ALT = 8;
    private static final int BSR = 0x6100;
    private static final int TST_B_SHORT = 0x4A38;
    private static final short DMA_MODE = (short) 0x8606;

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

    @Test
    void spectrum512FindsARoutineThatLetsTheFloppyGo() {
        int call = find(memory.readLong(VBL_VECTOR), BSR) + Short.BYTES;
        int routine = call + memory.readShort(call);
        assertThat(rig.words(routine, 7)).contains((int) DMA_MODE);

        // Its handler: addq.l #1,_frclock.w; movem.l d0-a6,-(sp); jsr routine; movem.l (sp)+,d0-a6; rte
        rig.hook(VBL_VECTOR, CODE, "52B8 0466 48E7 FFFE 4EB9 %08X 4CDF 7FFF 4E73".formatted(routine));
        rig.call(Rig.XBIOS, XbiosFunction.FLOPRD, (long) Rig.BUFFER, 0L, 0, 1, 0, 0, 1);
        assertThat(selectedDrives()).isNotZero();
        rig.run(200);
        assertThat(selectedDrives()).isZero();
    }

    @Test
    void spectrum512FindsTheShiftStateAndTheKeyboardsRoutine() {
        int vkbderr = memory.readLong(rig.call(Rig.XBIOS, XbiosFunction.KBDVBASE) + Integer.BYTES);
        int routine = vkbderr + 0x1C + memory.readShort(vkbderr + 0x1C);
        passKeyboardBytesTo(routine);

        rig.board.ikbd().setKey(ALTERNATE, true);
        rig.run(2);

        assertThat(memory.readByte(memory.readWord(routine + 2))).isEqualTo(K_ALT);
    }

    @Test
    void mRosFindsTheTimersVector() {
        int handler = memory.readLong(SystemVariables.ETV_TIMER);

        assertThat(memory.readLong(handler + 6)).isEqualTo(rig.system.lineA().address(LineAVariables.USER_TIM));
    }

    @Test
    void mRosFindsWhereToPassTheKeyboardsBytes() {
        int routine = find(memory.readLong(ACIA_VECTOR), TST_B_SHORT);
        passKeyboardBytesTo(routine);

        rig.move(123, 45);
        rig.strike(Key.A);

        assertThat(rig.system.lineA().pointer()).isEqualTo(new Point(123, 45));
        assertThat(rig.call(Rig.BIOS, BiosFunction.BCONIN, 2)).isEqualTo(0x1E0061);
    }

    private void passKeyboardBytesTo(int routine) {
        // movem.l d0-a6,-(sp); move.b $FFFFFC02.w,d0; jsr routine; movem.l (sp)+,d0-a6; move.b #$BF,$FFFFFA11.w; rte
        rig.hook(ACIA_VECTOR, CODE, "48E7 FFFE 1038 FC02 4EB9 %08X 4CDF 7FFF 11FC 00BF FA11 4E73".formatted(routine));
    }

    private int find(int from, int word) {
        int address = from;
        while (memory.readWord(address) != word) {
            address += Short.BYTES;
        }
        return address;
    }

    /** Bits 1 and 2 of the sound chip's port A, which are active low. */
    private int selectedDrives() {
        return ~rig.call(Rig.XBIOS, XbiosFunction.GIACCESS, 0, 14) & 6;
    }
}
