package facet.gem.aes.resource;

import facet.hardware.bus.Memory;
import facet.tos.object.IconBlock;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The CICONBLKs that follow a resource of AES 3.3. Each begins with a monochrome icon, and only that is used. */
final class ColourIcons {
    /** A CICONBLK is an ICONBLK and a count of colour forms, which becomes a pointer to them. */
    private static final int BLOCK_BYTES = IconBlock.BYTES + Integer.BYTES;

    private static final int IB_WICON = 22;
    private static final int IB_HICON = 24;
    private static final int TEXT_BYTES = 12;
    private static final int CICON_BYTES = 22;
    private static final int SEL_DATA = 10;

    /** Offsets in the file. The image, the mask and the text follow the block. */
    private record Icon(int block, int planeBytes) {}

    private final int table;
    private final List<Icon> icons = new ArrayList<>();

    /** Finds as many icons as are whole. The extension is the file's size and the offset of their table. */
    ColourIcons(byte[] contents, int extension) {
        ByteBuffer file = ByteBuffer.wrap(contents);
        table = extension + 2 * Integer.BYTES <= file.limit() ? file.getInt(extension + Integer.BYTES) : 0;
        if (table <= 0 || table % 2 != 0) {
            return;
        }
        long end = table;
        while (end + Integer.BYTES <= file.limit() && file.getInt((int) end) != Resource.NONE) {
            end += Integer.BYTES;
        }
        long next = end + Integer.BYTES;
        while (icons.size() < (end - table) / Integer.BYTES && next + BLOCK_BYTES <= file.limit()) {
            next = add(file, (int) next);
        }
    }

    /** Returns where the next icon starts. */
    private long add(ByteBuffer file, int block) {
        long planeBytes =
                (long) file.getChar(block + IB_WICON) / Short.SIZE * Short.BYTES * file.getChar(block + IB_HICON);
        long next = block + BLOCK_BYTES + 2 * planeBytes + TEXT_BYTES;
        if (next <= file.limit()) {
            icons.add(new Icon(block, (int) planeBytes));
        }
        for (int forms = file.getInt(block + IconBlock.BYTES); forms > 0; forms--) {
            if (next + CICON_BYTES > file.limit()) {
                return file.limit();
            }
            long imageAndMask = (file.getChar((int) next) + 1) * planeBytes;
            next += CICON_BYTES + (file.getInt((int) next + SEL_DATA) != 0 ? 2 : 1) * imageAndMask;
        }
        return next;
    }

    /** Fills in the pointers, once the file is at {@code address}. */
    void relocate(Memory memory, int address) {
        for (int index = 0; index < icons.size(); index++) {
            Icon icon = icons.get(index);
            int block = address + icon.block();
            int image = block + BLOCK_BYTES;
            new IconBlock(memory, block).setContents(image + icon.planeBytes(), image, image + 2 * icon.planeBytes());
            memory.writeLong(block + IconBlock.BYTES, 0);
            memory.writeLong(address + table + index * Integer.BYTES, block);
        }
    }

    /** What an ob_spec that gives an icon's number is to be. It stays if there is no such icon. */
    int spec(int number, int address) {
        return number >= 0 && number < icons.size()
                ? address + icons.get(number).block()
                : number;
    }
}
