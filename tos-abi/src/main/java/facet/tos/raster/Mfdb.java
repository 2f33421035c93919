package facet.tos.raster;

import facet.hardware.bus.Memory;

/** A memory form definition block, which describes a raster to the VDI. */
public record Mfdb(Memory memory, int address) {
    private static final int FD_ADDR = 0;
    private static final int FD_W = 4;
    private static final int FD_H = 6;
    private static final int FD_WDWIDTH = 8;
    private static final int FD_STAND = 10;
    private static final int FD_NPLANES = 12;

    /** If so, the other fields have no meaning. */
    public boolean isScreen() {
        return pixels() == 0;
    }

    public int width() {
        return memory.readShort(address + FD_W);
    }

    public int height() {
        return memory.readShort(address + FD_H);
    }

    public int planes() {
        return memory.readShort(address + FD_NPLANES);
    }

    /** The address of the raster. */
    public int pixels() {
        return memory.readLong(address + FD_ADDR);
    }

    /** The words of one plane in a row. */
    public int columns() {
        return memory.readShort(address + FD_WDWIDTH);
    }

    /** Whether each plane is stored whole, one after another. */
    public boolean isStandard() {
        return memory.readWord(address + FD_STAND) != 0;
    }

    public void setStandard(boolean standard) {
        memory.writeWord(address + FD_STAND, standard ? 1 : 0);
    }

    /** GEM's copies never look at the height, and programs leave it unset. */
    public Surface surface() {
        return new Surface(memory, pixels(), columns(), Short.MAX_VALUE, planes());
    }
}
