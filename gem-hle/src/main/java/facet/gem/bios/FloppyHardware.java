package facet.gem.bios;

import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.hardware.fdc.Wd1772;
import facet.hardware.floppy.FloppyDrive;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.memory.SystemVariables;
import java.util.List;

/**
 * Leaves a drive, the controller and the DMA chip as TOS's driver does. Loaders and protections go on from there with
 * commands of their own.
 */
final class FloppyHardware implements Stateful {
    /** In the DMA chip's mode register. */
    static final int COMMAND_REGISTER = 0x80;

    private static final int SELECT_DRIVE_A = 0x02;
    private static final int NONE = -1;
    private static final int ONE_FRAME_IN_EIGHT = 7;

    private final Memory memory;
    private final PsgDriver psg;
    private final Wd1772 fdc;
    private final List<FloppyDrive> drives;

    /** The drive that the system has left selected. */
    private int selected = NONE;

    FloppyHardware(Memory memory, PsgDriver psg, Wd1772 fdc, List<FloppyDrive> drives) {
        this.memory = memory;
        this.psg = psg;
        this.fdc = fdc;
        this.drives = drives;
    }

    /** The lines are active low. */
    void select(int unit, int side) {
        psg.changePortA(~PsgDriver.FLOPPY_LINES, PsgDriver.FLOPPY_LINES & ~(SELECT_DRIVE_A << unit | side));
        selected = unit;
    }

    /** The drive stays selected, and its motor runs on until the controller stops it. */
    void seek(int unit, int track, int side) {
        select(unit, side);
        drives.get(unit).moveHead(track & 0xFF);
        fdc.endSeekAtOnce(track & 0xFF);
        memory.writeWord(IoAddress.DMA_MODE, COMMAND_REGISTER);
    }

    void setSector(int sector) {
        fdc.write(Wd1772.SECTOR, sector & 0xFF);
    }

    void setDmaAddress(int address) {
        memory.writeByte(IoAddress.DMA_BASE_LOW, address & 0xFF);
        memory.writeByte(IoAddress.DMA_BASE_MIDDLE, address >> 8 & 0xFF);
        memory.writeByte(IoAddress.DMA_BASE_HIGH, address >> 16 & 0xFF);
    }

    /** Lets go of the drive once its motor has stopped, which it never does without a disk. */
    void verticalBlank() {
        if (selected != NONE
                && (memory.readLong(SystemVariables.FRCLOCK) & ONE_FRAME_IN_EIGHT) == 0
                && memory.readWord(SystemVariables.FLOCK) == 0
                && (!fdc.isMotorOn() || drives.get(selected).disk() == null)) {
            psg.changePortA(~0, PsgDriver.FLOPPY_LINES);
            selected = NONE;
        }
    }

    @Override
    public void exchange(State state) {
        selected = state.int32("selected", selected);
    }
}
