package facet.gem.rom;

import static facet.gem.rom.Assembler.Condition.ALWAYS;
import static facet.gem.rom.Assembler.Condition.EQUAL;
import static facet.gem.rom.Assembler.Condition.MINUS;
import static facet.gem.rom.Assembler.Condition.NOT_EQUAL;
import static facet.gem.rom.Assembler.Condition.PLUS;
import static facet.gem.rom.Operand.A0;
import static facet.gem.rom.Operand.A1;
import static facet.gem.rom.Operand.D0;
import static facet.gem.rom.Operand.D1;
import static facet.gem.rom.Operand.D7;
import static facet.gem.rom.Operand.POP;
import static facet.gem.rom.Operand.PUSH;
import static facet.gem.rom.Operand.SP;
import static facet.gem.rom.Operand.at;
import static facet.gem.rom.Operand.atShort;
import static facet.gem.rom.Operand.indirect;
import static facet.gem.rom.Operand.offset;
import static facet.gem.rom.Operand.postIncrement;

import facet.gem.art.FontRom;
import facet.gem.art.SystemFont;
import facet.gem.memory.RamLayout;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Assembler.Forward;
import facet.hardware.IoAddress;
import facet.tos.call.LineAFunction;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;

/** The ROM's 68000 code. It calls through the same RAM vectors as TOS does, so programs can hook them. */
final class RomCode {
    /** The 68000's own vectors and the MFP's, each of which has its own crash entry. */
    static final int VECTORS = 80;

    static final int DRIVERS = 64;
    static final int DRIVER_BYTES = 4;

    private static final int GEMDOS_TRAP = 1;
    private static final int GEM_TRAP = 2;
    private static final int BIOS_TRAP = 13;
    private static final int ARGUMENT_BYTES = SystemRom.ARGUMENT_WORDS * Short.BYTES;
    private static final int GEM_MAGIC = 0x87654321;
    private static final int SUPERVISOR_BIT = 5;
    private static final int D3_TO_D7_AND_A3_TO_A7 = 0xF8F8;
    static final int LINE_A_FUNCTIONS = 16;
    static final int LINE_A_ROUTINE_BYTES = 18;
    private static final int HIDE_MOUSE = LineAFunction.HIDEMOUSE.opcode();
    private static final int SUPERVISOR_UNINTERRUPTED = 0x2700;
    /** Bits of the MFP's A registers. The buffer's own channel is the next one up. */
    private static final int TRANSMIT_ERROR = 1;

    private static final int RECEIVE_ERROR = 3;
    private static final int TIMER_C_CHANNEL = 5;
    private static final int ACIA_CHANNEL = 6;
    private static final int ACIA_GPIP_BIT = 4;
    private static final int KEYBOARD_BRANCH_AT = 0x1A;
    private static final int INTERRUPT_MASK = 0x0700;
    private static final int MASK_ABOVE_HBL = 0x0300;

    private final Assembler code;
    private final RamLayout ram;
    private final int[] addresses = new int[Label.values().length];

    RomCode(Assembler code, FontRom fonts, RamLayout ram) {
        this.code = code;
        this.ram = ram;
        reset();
        entries();
        drivers();
        trapCall(Label.CALL_BIOS, BIOS_TRAP);
        trapCall(Label.CALL_GEMDOS, GEMDOS_TRAP);
        biosReturn();
        screenDump();
        gemEntry();
        waitingSubroutine(Label.CRITICAL_ALERT, Escape.CRITICAL_ALERT);
        horizontalBlank();
        verticalBlank();
        timerC();
        acias();
        olderAddresses();
        keyboardByte();
        serialPort();
        vdiHandlers();
        subroutine(Label.AES_BUTTONS, Escape.AES_BUTTONS);
        subroutine(Label.AES_TICK, Escape.AES_TICK);
        lineATables(fonts);
        sounds();
        waitingSubroutine(Label.VDI_ENTRY, Escape.VDI_ENTRY);
        gemCall();
        label(Label.CODE_END);
    }

    /** By label. Those of the data are left 0. */
    int[] addresses() {
        return addresses.clone();
    }

    private void reset() {
        label(Label.RESET);
        code.moveToSr(SUPERVISOR_UNINTERRUPTED);
        code.reset();
        entry(Label.RESET_VECTOR, Escape.RESET_VECTOR);
        code.escape(Escape.START);
    }

    private void entries() {
        label(Label.DROP_ARGUMENTS);
        dropArguments();
        entry(Label.RESUME, Escape.RESUME);
        label(Label.RTE);
        code.rte();
        entry(Label.BIOS, Escape.BIOS);
        entry(Label.XBIOS, Escape.XBIOS);
        entry(Label.GEMDOS, Escape.GEMDOS);
        entry(Label.GEM, Escape.GEM);
        // Unlike a trap's, this frame points at the instruction itself.
        label(Label.LINE_A);
        code.addqL(2, offset(2, SP));
        code.escape(Escape.LINE_A);
        label(Label.CRASHES);
        for (int vector = 0; vector < VECTORS; vector++) {
            code.escape(Escape.CRASH);
        }
        // The default handler gives up: it returns the error that it was passed.
        label(Label.CRITICAL_ERROR);
        code.moveW(offset(4, SP), A0);
        code.moveL(A0, D0);
        label(Label.RTS);
        code.rts();
    }

    /** They are subroutines that may wait, so each makes a trap's frame of its return address. */
    private void drivers() {
        label(Label.DRIVERS);
        for (int driver = 0; driver < DRIVERS; driver++) {
            code.moveFromSr(PUSH);
            code.escape(Escape.DRIVER);
        }
    }

    private void biosReturn() {
        label(Label.BIOS_RETURN);
        code.moveL(at(SystemVariables.SAVPTR), A1);
        code.movem(postIncrement(A1), D3_TO_D7_AND_A3_TO_A7);
        code.moveL(postIncrement(A1), PUSH);
        code.moveW(postIncrement(A1), PUSH);
        code.moveL(A1, at(SystemVariables.SAVPTR));
        code.rte();
    }

    private void trapCall(Label label, int trap) {
        label(label);
        for (int copied = 0; copied < ARGUMENT_BYTES; copied += Integer.BYTES) {
            code.moveL(offset(ARGUMENT_BYTES, SP), PUSH);
        }
        code.trap(trap);
        dropArguments();
        code.rts();
    }

    private void gemCall() {
        label(Label.CALL_GEM);
        code.moveL(offset(Integer.BYTES, SP), D0);
        code.moveL(offset(2 * Integer.BYTES, SP), D1);
        code.trap(GEM_TRAP);
        code.rts();
    }

    private void dropArguments() {
        code.addqL(ARGUMENT_BYTES / 2, SP);
        code.addqL(ARGUMENT_BYTES / 2, SP);
    }

    private void screenDump() {
        label(Label.SCRDMP);
        callThrough(SystemVariables.SCR_DUMP);
        code.oriW(0xFFFF, at(SystemVariables.DUMPFLG));
        code.rts();
        waitingSubroutine(Label.SCREEN_DUMP, Escape.SCREEN_DUMP);
    }

    private void gemEntry() {
        entry(Label.GEM_ENTRY, Escape.GEM_ENTRY);
        label(Label.GEM_MUPB);
        code.longword(GEM_MAGIC);
        code.longword(ram.address(SystemRam.END));
        code.longword(address(Label.GEM_ENTRY));
    }

    /** Raises a program's interrupt mask from 0, so that it is not interrupted on every line. */
    private void horizontalBlank() {
        label(Label.HBL);
        code.moveW(D0, PUSH);
        code.moveW(offset(2, SP), D0);
        code.andiW(INTERRUPT_MASK, D0);
        Forward masked = code.branch(NOT_EQUAL);
        code.oriW(MASK_ABOVE_HBL, offset(2, SP));
        code.land(masked);
        code.moveW(POP, D0);
        code.rte();
    }

    private void verticalBlank() {
        label(Label.VBL);
        code.addqL(1, at(SystemVariables.FRCLOCK));
        code.subqW(1, at(SystemVariables.VBLSEM));
        Forward locked = code.branch(MINUS);
        code.pushRegisters();
        code.addqL(1, at(SystemVariables.VBCLOCK));
        code.escape(Escape.VIDEO_BLANK);
        Forward floppies = code.bsr();
        verticalBlankQueue();
        code.moveW(at(SystemVariables.DUMPFLG), D0);
        Forward noDump = code.branch(NOT_EQUAL);
        code.jsr(at(address(Label.SCRDMP)));
        code.land(noDump);
        code.popRegisters();
        code.land(locked);
        code.addqW(1, at(SystemVariables.VBLSEM));
        code.rte();

        // Spectrum 512 calls this from its own handler. It looks for a bsr to code that names the DMA chip.
        code.land(floppies);
        code.lea(atShort(IoAddress.DMA_MODE), A1);
        code.escape(Escape.FLOPPY_BLANK);
        code.rts();
    }

    private void verticalBlankQueue() {
        code.moveW(at(SystemVariables.NVBLS), D7);
        code.moveL(at(SystemVariables.VBLQUEUE), A0);
        Forward count = code.branch(ALWAYS);
        int nextSlot = code.here();
        code.moveL(postIncrement(A0), D0);
        Forward empty = code.branch(EQUAL);
        code.moveL(D0, A1);
        code.moveL(A0, PUSH);
        code.moveW(D7, PUSH);
        code.jsr(indirect(A1));
        code.moveW(POP, D7);
        code.moveL(POP, A0);
        code.land(empty);
        code.land(count);
        code.dbra(D7, nextSlot);
    }

    private void timerC() {
        // A subroutine, so that a repeating key can leave it for mousevec.
        int tick = code.here();
        code.escape(Escape.SYSTEM_TICK);
        code.rts();

        label(Label.TIMER_C);
        code.addqL(1, at(SystemVariables.HZ_200));
        code.rolW(at(ram.address(SystemRam.TIMER_SIEVE)));
        Forward sieved = code.branch(PLUS);
        code.pushRegisters();
        code.jsr(at(tick));
        code.moveW(at(SystemVariables.TIMR_MS), PUSH);
        callThrough(SystemVariables.ETV_TIMER);
        code.addqL(2, SP);
        code.popRegisters();
        code.land(sieved);
        endOfInterrupt(TIMER_C_CHANNEL);
    }

    /** Both ACIAs share one edge-triggered line, so the handler must serve them until it goes quiet. */
    private void aciaInterrupt(Label label, Runnable serveKeyboard) {
        label(label);
        code.pushRegisters();
        int again = code.here();
        callThrough(ram.address(SystemRam.MIDISYS));
        serveKeyboard.run();
        code.btst(ACIA_GPIP_BIT, at(IoAddress.MFP_GPIP));
        code.branch(EQUAL, again);
        code.popRegisters();
        endOfInterrupt(ACIA_CHANNEL);
    }

    private void olderAddresses() {
        aciaInterrupt(Label.OLDER_ACIA, () -> code.jsr(at(address(Label.IKBDSYS))));
        label(Label.OLDER_MOUSE);
        code.moveL(at(ram.address(SystemRam.OLDER_MOUSEVEC)), A1);
        code.jmp(indirect(A1));
    }

    private void acias() {
        aciaInterrupt(Label.ACIA, () -> callThrough(ram.address(SystemRam.IKBDSYS)));
        subroutine(Label.MIDISYS, Escape.MIDI_BYTE);
        subroutine(Label.MIDIVEC, Escape.MIDI_RECEIVED);
        subroutine(Label.IKBDSYS, Escape.IKBD_BYTE);
        label(Label.DELIVER_PACKET);
        code.moveL(A0, PUSH);
        code.jsr(indirect(A1));
        code.addqL(4, SP);
        code.rts();
        label(Label.END_PACKET);
        code.jsr(at(address(Label.DELIVER_PACKET)));
        code.andiW(0, at(ram.address(SystemRam.IKBDSYS) + SystemRam.DRVSTAT_AFTER_IKBDSYS));
        code.rts();

        label(Label.REPORT_OVERRUN);
        code.moveW(POP, D0);
        code.rts();
    }

    /**
     * For programs that read the ACIA themselves. M-ROS passes each byte to the first tst.b after the system's handler.
     * Spectrum 512 follows a branch at a fixed distance from vkbderr's routine, and takes the operand that it finds
     * there for the shift state's address.
     */
    private void keyboardByte() {
        label(Label.KEYBOARD_ERROR);
        while (code.here() < address(Label.KEYBOARD_ERROR) + KEYBOARD_BRANCH_AT) {
            code.rts();
        }
        code.land(code.branch(ALWAYS));
        code.tstB(atShort(ram.address(SystemRam.SHIFT_STATE)));
        code.escape(Escape.IKBD_RECEIVED);
        code.rts();
    }

    private void serialPort() {
        entry(Label.SERIAL_SENT, Escape.SERIAL_SENT);
        endOfSerialInterrupt(TRANSMIT_ERROR);
        entry(Label.SERIAL_RECEIVED, Escape.SERIAL_RECEIVED);
        endOfSerialInterrupt(RECEIVE_ERROR);
    }

    private void endOfSerialInterrupt(int errorBit) {
        code.bclr(errorBit, at(IoAddress.MFP_ISRA));
        code.bclr(errorBit + 1, at(IoAddress.MFP_ISRA));
        code.rte();
    }

    private void lineATables(FontRom fonts) {
        // Omikron BASIC finds the pointer's variables by the address in this routine's second instruction.
        int hideMouse = code.here();
        code.tstB(at(ram.address(SystemRam.LINE_A) + LineAVariables.MOUSE_FLAG));
        code.tstB(at(ram.address(SystemRam.LINE_A) + LineAVariables.M_HID_CT));
        Forward hiding = code.branch(ALWAYS);

        int routines = code.here();
        for (int function = 0; function < LINE_A_FUNCTIONS; function++) {
            if (function == HIDE_MOUSE) {
                code.land(hiding);
            }
            // In supervisor mode it goes round the vector, since the caller may be a hook in that.
            code.moveFromSr(PUSH);
            code.btst(SUPERVISOR_BIT, indirect(SP));
            Forward user = code.branch(EQUAL);
            code.escape(Escape.LINE_A);
            code.land(user);
            code.addqL(2, SP);
            code.lineA(function);
            code.rts();
        }
        label(Label.LINE_A_ROUTINES);
        for (int function = 0; function < LINE_A_FUNCTIONS; function++) {
            code.longword(function == HIDE_MOUSE ? hideMouse : routines + function * LINE_A_ROUTINE_BYTES);
        }
        label(Label.LINE_A_FONTS);
        for (SystemFont font : SystemFont.values()) {
            code.longword(fonts.header(font));
        }
        code.longword(0);
    }

    private void sounds() {
        label(Label.BELL);
        ping(0x38, 0x1000);
        label(Label.KEY_CLICK);
        ping(0x40, 0x0100);
    }

    /** A tone on channel A that dies away. Each word is a register of the PSG and its value; the last is the end. */
    private void ping(int tonePeriod, int envelopePeriod) {
        code.words(tonePeriod, 0x0100, 0x07FE, 0x0810, 0x0900, 0x0A00);
        code.words(0x0B00 | (envelopePeriod & 0xFF), 0x0C00 | envelopePeriod >> Byte.SIZE, 0x0D00, 0xFF00);
    }

    private void vdiHandlers() {
        label(Label.VDI_MOUSE);
        code.pushRegisters();
        code.escape(Escape.MOUSE_PACKET);
        code.moveW(D1, D1);
        Forward sameButtons = code.branch(EQUAL);
        callThrough(ram.address(SystemRam.LINE_A) + LineAVariables.USER_BUT);
        code.escape(Escape.MOUSE_BUTTONS);
        code.land(sameButtons);
        code.escape(Escape.MOUSE_MOTION);
        code.moveW(D7, D7);
        Forward samePlace = code.branch(EQUAL);
        callThrough(ram.address(SystemRam.LINE_A) + LineAVariables.USER_MOT);
        code.escape(Escape.MOUSE_POSITION);
        callThrough(ram.address(SystemRam.LINE_A) + LineAVariables.USER_CUR);
        code.land(samePlace);
        code.popRegisters();
        code.rts();

        // M-ROS takes the address of USER_TIM from the second instruction.
        label(Label.VDI_TICK);
        code.pushRegisters();
        callThrough(ram.address(SystemRam.LINE_A) + LineAVariables.USER_TIM);
        code.popRegisters();
        code.moveL(at(ram.address(SystemRam.LINE_A) + LineAVariables.NEXT_TIM), A0);
        code.jmp(indirect(A0));

        subroutine(Label.VDI_VBL, Escape.POINTER_REDRAW);
        subroutine(Label.VDI_CURSOR, Escape.POINTER_MOVED);
    }

    private void entry(Label label, Escape escape) {
        label(label);
        code.escape(escape);
    }

    private void subroutine(Label label, Escape escape) {
        entry(label, escape);
        code.rts();
    }

    private void waitingSubroutine(Label label, Escape escape) {
        label(label);
        code.moveFromSr(PUSH);
        code.escape(escape);
    }

    private void callThrough(int vector) {
        code.moveL(at(vector), A0);
        code.jsr(indirect(A0));
    }

    private void endOfInterrupt(int channel) {
        code.bclr(channel, at(IoAddress.MFP_ISRB));
        code.rte();
    }

    private int address(Label label) {
        return addresses[label.ordinal()];
    }

    private void label(Label label) {
        addresses[label.ordinal()] = code.here();
    }
}
