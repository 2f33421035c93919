package facet.gem.bios;

import static facet.gem.rom.SystemRom.address;

import facet.gem.linea.LineAVariables;
import facet.gem.memory.SystemRam;
import facet.gem.memory.SystemVariables;
import facet.gem.rom.Label;
import facet.gem.rom.SystemRom;
import facet.hardware.IoAddress;
import facet.hardware.memory.Memory;
import facet.m68k.Vector;

/** Leaves the vectors, the system variables and the interrupting chips as TOS does after power-on. */
final class ColdStart {
    /** The first bytes of the address space are the ROM's. */
    private static final int FIRST_RAM_BYTE = 8;

    private static final int MEMVALID_MAGIC = 0x752019F3;
    private static final int MEMVAL2_MAGIC = 0x237698AA;
    private static final int MEMVAL3_MAGIC = 0x5555AAAA;
    private static final int SEEK_3_MS = 3;
    private static final int VBL_SLOTS = 8;
    private static final int ONE_IN_FOUR = 0x1111;

    private static final int HBL_LEVEL = 2;
    private static final int VBL_LEVEL = 4;
    private static final int MFP_VECTORS = 0x40;
    private static final int SOFTWARE_END_OF_INTERRUPT = 0x08;
    private static final int TIMER_C_CHANNEL = 5;
    private static final int ACIA_CHANNEL = 6;

    /** 2,457,600 Hz / 64 / 192 = 200 Hz. */
    private static final int TIMER_C_DIVIDE_BY_64 = 0x50;

    private static final int TIMER_C_COUNT = 192;

    private static final int ACIA_MASTER_RESET = 0x03;
    private static final int ACIA_8N1_RECEIVE_INTERRUPT = 0x94;
    private static final int ACIA_DIVIDE_BY_16 = 0x01;
    private static final int ACIA_DIVIDE_BY_64 = 0x02;

    private final Memory memory;

    ColdStart(Memory memory) {
        this.memory = memory;
    }

    void run(int ramBytes) {
        memory.clear(FIRST_RAM_BYTE, SystemRam.END - FIRST_RAM_BYTE);
        exceptionVectors();
        systemVectors();
        memoryVariables(ramBytes);
        memory.writeWord(SystemVariables.SEEKRATE, SEEK_3_MS);
        memory.writeWord(SystemVariables.DUMPFLG, 0xFFFF);
        verticalBlankQueue();
        systemTimer();
        acia(IoAddress.KEYBOARD_CONTROL, ACIA_DIVIDE_BY_64);
        acia(IoAddress.MIDI_CONTROL, ACIA_DIVIDE_BY_16);
        memory.writeByte(IoAddress.MFP_VR, MFP_VECTORS | SOFTWARE_END_OF_INTERRUPT);
        memory.writeByte(IoAddress.MFP_IERA, 0);
        memory.writeByte(IoAddress.MFP_ISRB, 0);
        memory.writeByte(IoAddress.MFP_IERB, 1 << TIMER_C_CHANNEL | 1 << ACIA_CHANNEL);
        memory.writeByte(IoAddress.MFP_IMRB, 1 << TIMER_C_CHANNEL | 1 << ACIA_CHANNEL);
    }

    private void exceptionVectors() {
        for (int vector = Vector.BUS_ERROR; vector < SystemRom.vectorCount(); vector++) {
            memory.writeLong(Vector.address(vector), SystemRom.crashHandler(vector));
        }
        // TOS lets a program go on after it divides by zero.
        setVector(Vector.ZERO_DIVIDE, Label.RTE);
        setVector(Vector.LINE_A, Label.LINE_A);
        setVector(Vector.autovector(HBL_LEVEL), Label.HBL);
        setVector(Vector.autovector(VBL_LEVEL), Label.VBL);
        setVector(Vector.trap(1), Label.GEMDOS);
        setVector(Vector.trap(2), Label.GEM);
        setVector(Vector.trap(13), Label.BIOS);
        setVector(Vector.trap(14), Label.XBIOS);
        setVector(MFP_VECTORS + TIMER_C_CHANNEL, Label.TIMER_C);
        setVector(MFP_VECTORS + ACIA_CHANNEL, Label.ACIA);
    }

    private void systemVectors() {
        point(SystemVariables.ETV_TIMER, Label.VDI_TICK);
        point(SystemVariables.ETV_CRITIC, Label.CRITICAL_ERROR);
        point(SystemVariables.ETV_TERM, Label.RTS);
        for (int vector = SystemRam.MIDIVEC; vector <= SystemRam.JOYVEC; vector += Integer.BYTES) {
            point(vector, Label.RTS);
        }
        point(SystemRam.MOUSEVEC, Label.VDI_MOUSE);
        point(SystemRam.MIDISYS, Label.MIDISYS);
        point(SystemRam.IKBDSYS, Label.IKBDSYS);
        point(SystemRam.LINE_A + LineAVariables.USER_TIM, Label.AES_TICK);
        point(SystemRam.LINE_A + LineAVariables.NEXT_TIM, Label.RTS);
        point(SystemRam.LINE_A + LineAVariables.USER_BUT, Label.AES_BUTTONS);
        point(SystemRam.LINE_A + LineAVariables.USER_MOT, Label.RTS);
        point(SystemRam.LINE_A + LineAVariables.USER_CUR, Label.RTS);
    }

    private void memoryVariables(int ramBytes) {
        memory.writeLong(SystemVariables.MEMVALID, MEMVALID_MAGIC);
        memory.writeLong(SystemVariables.MEMVAL2, MEMVAL2_MAGIC);
        memory.writeLong(SystemVariables.MEMVAL3, MEMVAL3_MAGIC);
        memory.writeLong(SystemVariables.PHYSTOP, ramBytes);
        memory.writeLong(SystemVariables.MEMBOT, SystemRam.END);
        memory.writeLong(SystemVariables.MEMTOP, ramBytes - Display.RESERVED_BYTES);
        memory.writeLong(SystemVariables.END_OS, SystemRam.END);
        memory.writeLong(SystemVariables.SYSBASE, SystemRom.BASE);
        memory.writeLong(SystemVariables.DSKBUFP, SystemRam.DISK_BUFFER);
    }

    private void verticalBlankQueue() {
        memory.writeWord(SystemVariables.VBLSEM, 1);
        memory.writeWord(SystemVariables.NVBLS, VBL_SLOTS);
        memory.writeLong(SystemVariables.VBLQUEUE, SystemVariables.VBL_LIST);
        point(SystemVariables.VBL_LIST, Label.VDI_VBL);
    }

    private void systemTimer() {
        memory.writeWord(SystemVariables.TIMR_MS, Bios.TICK_MILLIS);
        memory.writeWord(SystemRam.TIMER_SIEVE, ONE_IN_FOUR);
        memory.writeByte(IoAddress.MFP_TCDR, TIMER_C_COUNT);
        memory.writeByte(IoAddress.MFP_TCDCR, TIMER_C_DIVIDE_BY_64);
    }

    private void acia(int control, int divider) {
        memory.writeByte(control, ACIA_MASTER_RESET);
        memory.writeByte(control, ACIA_8N1_RECEIVE_INTERRUPT | divider);
    }

    private void setVector(int vector, Label handler) {
        point(Vector.address(vector), handler);
    }

    private void point(int variable, Label routine) {
        memory.writeLong(variable, address(routine));
    }
}
