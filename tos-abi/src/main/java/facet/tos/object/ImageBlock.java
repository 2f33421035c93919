package facet.tos.object;

import facet.hardware.bus.Memory;

/** A BITBLK: a picture in one colour. */
public record ImageBlock(Memory memory, int address) {
    public static final int BYTES = 14;

    private static final int BI_PDATA = 0;
    private static final int BI_WB = 4;
    private static final int BI_HL = 6;
    private static final int BI_X = 8;
    private static final int BI_Y = 10;
    private static final int BI_COLOR = 12;

    public void initialise(int data, int width, int height, int pen) {
        memory.writeLong(address + BI_PDATA, data);
        memory.writeWords(address + BI_WB, width / Byte.SIZE, height, 0, 0, pen);
    }

    /** The address of the row that is drawn first. */
    public int firstRow() {
        int rowBytes = memory.readShort(address + BI_WB);
        return memory.readLong(address + BI_PDATA) + memory.readShort(address + BI_Y) * rowBytes;
    }

    public int firstColumn() {
        return memory.readShort(address + BI_X);
    }

    public int width() {
        return memory.readShort(address + BI_WB) * Byte.SIZE;
    }

    public int height() {
        return memory.readShort(address + BI_HL);
    }

    public int pen() {
        return memory.readShort(address + BI_COLOR);
    }
}
