package facet.gem.aes.resource;

import facet.hardware.bus.Memory;
import facet.tos.memory.GuestStrings;
import facet.tos.object.GemObject;
import facet.tos.window.Metrics;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A resource file in guest memory. */
record Resource(Memory memory, int address) {
    static final int HEADER_BYTES = 36;

    /** In place of an offset or an address: there is none. */
    static final int NONE = -1;

    private static final int RSH_VRSN = 0;
    private static final int EXTENDED = 4;
    private static final int RSH_RSSIZE = 17;
    private static final int OB_SPEC = 12;
    private static final int TE_TXTLEN = 24;

    /** The size that a file's header gives. An extension may follow. */
    static int size(byte[] header) {
        return word(header, RSH_RSSIZE);
    }

    /** Whether the header announces an extension, which begins with the size of the whole file. */
    static boolean isExtended(byte[] header) {
        return (word(header, RSH_VRSN) & EXTENDED) != 0;
    }

    /** Whether every table lies inside {@code file}, so that loading it changes no other memory. */
    static boolean isWhole(byte[] file) {
        return file.length >= HEADER_BYTES
                && Arrays.stream(Table.values()).allMatch(table -> {
                    int count = word(file, table.countWord);
                    int offset = word(file, table.offsetWord);
                    return count == 0 || (offset % 2 == 0 && offset + count * table.entryBytes <= file.length);
                });
    }

    int entry(Table table, int index) {
        return address + header(table.offsetWord) + index * table.entryBytes;
    }

    /** Turns offsets into addresses, and character cells into pixels. */
    void relocate(byte[] file, Metrics metrics) {
        ColourIcons icons = new ColourIcons(file, isExtended(file) ? size(file) : file.length);
        icons.relocate(memory, address);
        for (Table table : Table.values()) {
            int count = header(table.countWord);
            int first = entry(table, 0);
            for (int index = 0; index < count; index++) {
                relocate(table, first + index * table.entryBytes, metrics, icons);
            }
        }
    }

    /** The address of an item; {@link #NONE} for a number that is not a type. */
    int find(int type, int index) {
        ResourceType kind = ResourceType.of(type);
        if (kind == null) {
            return NONE;
        }
        return switch (kind) {
            case R_TREE -> memory.readLong(entry(Table.TREES, index));
            case R_OBJECT -> entry(Table.OBJECTS, index);
            case R_TEDINFO, R_TEPTEXT -> entry(Table.TEDINFOS, index);
            case R_ICONBLK, R_IBPMASK -> entry(Table.ICONBLKS, index);
            case R_BITBLK, R_BIPDATA -> entry(Table.BITBLKS, index);
            case R_STRING -> memory.readLong(entry(Table.FREE_STRINGS, index));
            case R_IMAGEDATA -> memory.readLong(entry(Table.FREE_IMAGES, index));
            case R_OBSPEC -> entry(Table.OBJECTS, index) + OB_SPEC;
            case R_TEPTMPLT -> entry(Table.TEDINFOS, index) + Integer.BYTES;
            case R_TEPVALID -> entry(Table.TEDINFOS, index) + 2 * Integer.BYTES;
            case R_IBPDATA -> entry(Table.ICONBLKS, index) + Integer.BYTES;
            case R_IBPTEXT -> entry(Table.ICONBLKS, index) + 2 * Integer.BYTES;
            case R_FRSTR -> entry(Table.FREE_STRINGS, index);
            case R_FRIMG -> entry(Table.FREE_IMAGES, index);
        };
    }

    private void relocate(Table table, int entry, Metrics metrics, ColourIcons icons) {
        for (int pointer = 0; pointer < table.leadingPointers(); pointer++) {
            relocatePointer(entry + pointer * Integer.BYTES);
        }
        if (table == Table.TEDINFOS) {
            measure(entry, entry + TE_TXTLEN);
            measure(entry + Integer.BYTES, entry + TE_TXTLEN + Short.BYTES);
        } else if (table == Table.OBJECTS) {
            GemObject object = GemObject.root(memory, entry);
            CellUnits.toPixels(object, metrics);
            if (object.isColourIcon()) {
                object.setSpec(icons.spec(memory.readLong(entry + OB_SPEC), address));
            } else if (!object.isBox()) {
                relocatePointer(entry + OB_SPEC);
            }
        }
    }

    private void relocatePointer(int pointer) {
        int offset = memory.readLong(pointer);
        if (offset != NONE) {
            memory.writeLong(pointer, address + offset);
        }
    }

    /** A field is as long as the text that it was saved with, whatever length the file gives. */
    private void measure(int pointer, int lengthField) {
        int text = memory.readLong(pointer);
        if (text != NONE) {
            memory.writeWords(lengthField, GuestStrings.read(memory, text).length() + 1);
        }
    }

    private int header(int word) {
        return memory.readWord(address + word * Short.BYTES);
    }

    private static int word(byte[] file, int index) {
        return ByteBuffer.wrap(file).getChar(index * Short.BYTES);
    }
}
