package facet.hardware.bus;

import facet.state.State;
import facet.state.Stateful;

/**
 * Leads addresses below {@link MemoryMap#RAM_SPACE_END} to the two banks of RAM. It splits each into a row and a column
 * by the size that it has been told; chips of another size then answer at several addresses, which is how a ROM finds
 * out what is fitted.
 */
public final class Mmu implements Stateful {
    private static final int CONFIGURATION_BITS = 0x0F;
    private static final int BANK_0_SHIFT = 2;
    private static final int BANK_BITS = 0x03;

    /** A bank's size code is 0 for 128K, 1 for 512K and 2 for 2M: this many address pins, and one more for each. */
    private static final int FEWEST_PINS = 8;

    private static final int LARGEST_CODE = 2;
    private static final int NOWHERE = -1;

    private final Ram ram;
    private final boolean interleaves;
    private final int chipPins;
    private final int banks;

    private int configuration;
    private int directBytes;

    /** Starts out configured for what is fitted. The STE's {@code interleaves} the bits of row and column. */
    public Mmu(Ram ram, boolean interleaves) {
        this.interleaves = interleaves;
        this.ram = ram;
        int code = ram.size() >= bankBytes(FEWEST_PINS + LARGEST_CODE) ? LARGEST_CODE : 1;
        chipPins = FEWEST_PINS + code;
        banks = ram.size() / bankBytes(chipPins);
        configure(code << BANK_0_SHIFT | (banks == 2 ? code : 0));
    }

    public int configuration() {
        return configuration;
    }

    public void configure(int value) {
        configuration = value & CONFIGURATION_BITS;
        int rightBanks = pins(0) != chipPins ? 0 : pins(1) != chipPins ? 1 : banks;
        directBytes = rightBanks * bankBytes(chipPins);
        ram.setDirect(directBytes == ram.size());
    }

    /** Addresses below this are the same in {@link Ram}: all of it, once the configuration is right. */
    public int directBytes() {
        return directBytes;
    }

    /** Whether the MMU answers there without a chip to drive the data lines. */
    public boolean isEmptyAt(int address) {
        return address < MemoryMap.RAM_SPACE_END && locate(address) == NOWHERE;
    }

    public int readByte(int address) {
        int at = locate(address);
        return at != NOWHERE ? ram.readByte(at) : MemoryMap.FLOATING & 0xFF;
    }

    /** At an even address. */
    public int readWord(int address) {
        int at = locate(address);
        return at != NOWHERE ? ram.readWord(at) : MemoryMap.FLOATING;
    }

    /** From an even address on, round the end of the RAM's space. */
    public void readWords(int address, short[] into, int at, int count) {
        if (address + count * Short.BYTES <= directBytes) {
            ram.readWords(address, into, at, count);
        } else {
            for (int i = 0; i < count; i++) {
                into[at + i] = (short) readWord((address + i * Short.BYTES) % MemoryMap.RAM_SPACE_END);
            }
        }
    }

    public void writeByte(int address, int value) {
        int at = locate(address);
        if (at != NOWHERE) {
            ram.writeByte(at, value);
        }
    }

    private int locate(int address) {
        return address < directBytes ? address : locateInBank(address);
    }

    private int locateInBank(int address) {
        int bank = address < bankBytes(pins(0)) ? 0 : 1;
        int offset = address - bank * bankBytes(pins(0));
        int pins = pins(bank);
        if (bank >= banks || offset >= bankBytes(pins)) {
            return NOWHERE;
        }
        if (interleaves) {
            return bank * bankBytes(chipPins) + offset % bankBytes(chipPins);
        }
        int word = offset >> 1;
        int sharedPins = (1 << Math.min(pins, chipPins)) - 1;
        int row = word & sharedPins;
        int column = word >> pins & sharedPins;
        return bank * bankBytes(chipPins) + ((column << chipPins | row) << 1 | (offset & 1));
    }

    /** The reserved code 3 acts as 2M. */
    private int pins(int bank) {
        int code = (bank == 0 ? configuration >> BANK_0_SHIFT : configuration) & BANK_BITS;
        return FEWEST_PINS + Math.min(code, LARGEST_CODE);
    }

    /** The pins carry first the row and then the column of a word. */
    private static int bankBytes(int pins) {
        return Short.BYTES << (2 * pins);
    }

    @Override
    public void exchange(State state) {
        configure(state.int32("configuration", configuration));
    }
}
