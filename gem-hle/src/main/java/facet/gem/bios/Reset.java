package facet.gem.bios;

import facet.gem.kernel.Kernel;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Label;
import facet.gem.rom.SystemRom;
import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.hardware.glue.Glue;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.m68k.Vector;
import facet.text.AtariCharset;
import facet.tos.memory.SystemVariables;
import java.nio.ByteBuffer;

/** Leaves the memory controller, the vectors and the system variables as TOS does after a reset. */
public final class Reset {
    /** The first bytes of the address space are the ROM's. */
    private static final int FIRST_RAM_BYTE = 8;

    private static final int FIRST_USER_BYTE = 0x800;

    private static final int MEMVALID_MAGIC = 0x752019F3;
    private static final int MEMVAL2_MAGIC = 0x237698AA;
    private static final int MEMVAL3_MAGIC = 0x5555AAAA;
    private static final int VBL_SLOTS = 8;
    private static final int ONE_IN_FOUR = 0x1111;

    private static final int RESVALID_MAGIC = 0x31415926;
    /** TOS takes only an even address within 16 MB. */
    private static final int IMPOSSIBLE_ADDRESS_BITS = 0xFF000001;
    /** What a warm start keeps: from memvalid up to and including phystop. */
    private static final int KEPT_BYTES = SystemVariables.MEMBOT - SystemVariables.MEMVALID;

    // The cookies' values.
    private static final int STE = 0x10000;
    private static final int PSG = 1;
    private static final int DMA_SOUND = 2;

    private static final int SCREEN_ALIGNMENT = 0x100;

    private final Kernel kernel;
    private final Memory memory;
    private final Model model;
    private final RamSize ram;

    Reset(Kernel kernel, Model model, RamSize ram) {
        this.model = model;
        this.kernel = kernel;
        this.ram = ram;
        memory = kernel.memory();
    }

    /** The routine returns through a6, and is called again unless it has changed resvalid or resvector. */
    public void followResetVector() {
        memory.writeByte(IoAddress.MEMORY_CONFIGURATION, bankSizes());
        int routine = memory.readLong(SystemVariables.RESVECTOR);
        if (isWarm()
                && memory.readLong(SystemVariables.RESVALID) == RESVALID_MAGIC
                && (routine & IMPOSSIBLE_ADDRESS_BITS) == 0) {
            kernel.cpu().setA(6, kernel.address(Label.RESET_VECTOR));
            kernel.jump(routine);
        }
    }

    void initialiseMemory() {
        boolean warm = isWarm();
        byte[] kept = warm ? memory.readBytes(SystemVariables.MEMVALID, KEPT_BYTES) : new byte[KEPT_BYTES];
        int bootDevice = warm ? memory.readWord(SystemVariables.BOOTDEV) : 0;
        if (warm) {
            // Resident programs, and the record of a crash, outlive a reset in the gaps.
            clear(SystemVariables.ETV_TIMER, SystemVariables.END);
        } else {
            clear(FIRST_RAM_BYTE, FIRST_USER_BYTE);
        }
        clear(FIRST_USER_BYTE, kernel.address(SystemRam.END));
        memory.writeBytes(SystemVariables.MEMVALID, kept);
        memory.writeWord(SystemVariables.BOOTDEV, bootDevice);
        exceptionVectors();
        systemVectors();
        memoryVariables(topOfMemory());
        memory.writeWord(SystemVariables.NFLOPS, Floppies.COUNT);
        memory.writeWord(SystemVariables.SEEKRATE, Floppies.SEEK_3_MS);
        memory.writeWord(SystemVariables.FVERIFY, 0xFF);
        memory.writeWord(SystemVariables.DUMPFLG, 0xFFFF);
        memory.writeWord(SystemVariables.TIMR_MS, Bios.TICK_MILLIS);
        memory.writeWord(kernel.address(SystemRam.TIMER_SIEVE), ONE_IN_FOUR);
        verticalBlankQueue();
        cookieJar();
    }

    /** A drive that only stood in for an empty drive A is forgotten at a reset, since there may be a floppy by now. */
    public void forgetStandInBootDrive() {
        if (memory.readWord(SystemVariables.BOOTDEV)
                == memory.readWord(kernel.address(SystemRam.STAND_IN_BOOT_DRIVE))) {
            memory.writeWord(SystemVariables.BOOTDEV, 0);
        }
    }

    /** TOS 1's GEM takes the Line-F vector, so programs tell by its top byte whether GEM has started. */
    public void takeLineF() {
        int vector = Vector.address(Vector.LINE_F);
        if (memory.readByte(vector) == Vector.LINE_F) {
            memory.writeByte(vector, 0);
        }
    }

    private void clear(int from, int to) {
        memory.clear(from, to - from);
    }

    /** TOS 1.4 leaves this to a resident program, but programs of the nineties read it with no check. */
    private void cookieJar() {
        memory.writeLong(SystemVariables.P_COOKIES, kernel.address(SystemRam.COOKIE_JAR));
        ByteBuffer jar = ByteBuffer.allocate(SystemRam.COOKIE_SLOTS * 2 * Integer.BYTES);
        jar.put(AtariCharset.encode("_CPU")).putInt(0);
        jar.put(AtariCharset.encode("_VDO")).putInt(model.isEnhanced() ? STE : 0);
        jar.put(AtariCharset.encode("_MCH")).putInt(model.isEnhanced() ? STE : 0);
        jar.put(AtariCharset.encode("_SND")).putInt(model.isEnhanced() ? PSG | DMA_SOUND : PSG);
        jar.putInt(0).putInt(SystemRam.COOKIE_SLOTS);
        memory.writeBytes(kernel.address(SystemRam.COOKIE_JAR), jar.array());
    }

    private boolean isWarm() {
        return memory.readLong(SystemVariables.MEMVALID) == MEMVALID_MAGIC
                && memory.readLong(SystemVariables.MEMVAL2) == MEMVAL2_MAGIC
                && memory.readLong(SystemVariables.MEMVAL3) == MEMVAL3_MAGIC;
    }

    /** Two bits for each bank, the first bank's higher: 0 is 128K or none, 1 is 512K and 2 is 2M. */
    private int bankSizes() {
        return switch (ram) {
            case K512 -> 0b01_00;
            case M1 -> 0b01_01;
            case M2 -> 0b10_00;
            case M4 -> 0b10_10;
        };
    }

    /** A RAM disk lowers phystop and resets the machine, to keep what lies above. */
    private int topOfMemory() {
        int top = memory.readLong(SystemVariables.PHYSTOP);
        boolean possible = top > kernel.address(SystemRam.END) + Display.RESERVED_BYTES && top <= ram.bytes();
        return possible ? top & -SCREEN_ALIGNMENT : ram.bytes();
    }

    private void exceptionVectors() {
        for (int vector = Vector.BUS_ERROR; vector < SystemRom.vectorCount(); vector++) {
            // TOS 1 has the number in the top byte, by which programs tell that a vector is free.
            memory.writeLong(
                    Vector.address(vector), vector << 24 | kernel.layout().rom().crashHandler(vector));
        }
        // TOS lets a program go on after it divides by zero.
        setVector(Vector.ZERO_DIVIDE, Label.RTE);
        setVector(Vector.LINE_A, Label.LINE_A);
        setVector(Vector.autovector(Glue.HBL_LEVEL), Label.HBL);
        setVector(Vector.autovector(Glue.VBL_LEVEL), Label.VBL);
        setVector(Vector.trap(1), Label.GEMDOS);
        setVector(Vector.trap(2), Label.GEM);
        setVector(Vector.trap(13), Label.BIOS);
        setVector(Vector.trap(14), Label.XBIOS);
    }

    private void systemVectors() {
        point(SystemVariables.ETV_TIMER, Label.RTS);
        point(SystemVariables.HDV_INIT, Label.RTS);
        point(SystemVariables.SWV_VEC, Label.RESET);
        point(SystemVariables.ETV_CRITIC, Label.CRITICAL_ERROR);
        point(SystemVariables.SCR_DUMP, Label.SCREEN_DUMP);
        point(SystemVariables.EXEC_OS, Label.GEM_ENTRY);
        point(SystemVariables.ETV_TERM, Label.RTS);
        for (int vector = kernel.address(SystemRam.MIDIVEC);
                vector <= kernel.address(SystemRam.JOYVEC);
                vector += Integer.BYTES) {
            point(vector, Label.RTS);
        }
        point(kernel.address(SystemRam.MIDIVEC), Label.MIDIVEC);
        point(kernel.address(SystemRam.MIDIVEC) + AciaDriver.VKBDERR, Label.KEYBOARD_ERROR);
        point(kernel.address(SystemRam.MIDISYS), Label.MIDISYS);
        point(kernel.address(SystemRam.IKBDSYS), Label.IKBDSYS);
    }

    private void memoryVariables(int ramBytes) {
        memory.writeLong(SystemVariables.MEMVALID, MEMVALID_MAGIC);
        memory.writeLong(SystemVariables.MEMVAL2, MEMVAL2_MAGIC);
        memory.writeLong(SystemVariables.MEMVAL3, MEMVAL3_MAGIC);
        memory.writeByte(SystemVariables.MEMCNTRL, bankSizes());
        memory.writeLong(SystemVariables.PHYSTOP, ramBytes);
        memory.writeLong(SystemVariables.MEMBOT, kernel.address(SystemRam.END));
        memory.writeLong(SystemVariables.MEMTOP, ramBytes - Display.RESERVED_BYTES);
        memory.writeLong(SystemVariables.END_OS, kernel.address(SystemRam.END));
        memory.writeLong(SystemVariables.SAVPTR, kernel.address(SystemRam.SAVE_AREA_END));
        memory.writeLong(SystemVariables.SYSBASE, kernel.layout().rom().chip().base());
        memory.writeLong(SystemVariables.DSKBUFP, kernel.address(SystemRam.DISK_BUFFER));
    }

    private void verticalBlankQueue() {
        memory.writeWord(SystemVariables.VBLSEM, 1);
        memory.writeWord(SystemVariables.NVBLS, VBL_SLOTS);
        memory.writeLong(SystemVariables.VBLQUEUE, SystemVariables.VBL_LIST);
    }

    private void setVector(int vector, Label handler) {
        point(Vector.address(vector), handler);
    }

    private void point(int variable, Label routine) {
        memory.writeLong(variable, kernel.address(routine));
    }
}
