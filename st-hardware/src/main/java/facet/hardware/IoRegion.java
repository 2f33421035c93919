package facet.hardware;

import facet.hardware.bus.IoSpace;
import facet.m68k.Bus;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The parts of the I/O space that an STF answers. Anything else there, such as a blitter, is a bus error. */
enum IoRegion {
    MMU(0xFF8000, 0xFF8001, Lanes.ODD, Timing.IMMEDIATE),
    VIDEO_ADDRESS(0xFF8200, 0xFF8209, Lanes.ODD, Timing.IMMEDIATE),
    SYNC_MODE(0xFF820A, 0xFF820B, Lanes.EVEN, Timing.IMMEDIATE),
    /** Where the STE has more video registers. */
    VIDEO_SPARE(0xFF820C, 0xFF820F, Lanes.ODD, Timing.IMMEDIATE),
    PALETTE(0xFF8240, 0xFF825F, Lanes.EITHER, Timing.RAM_SLOT),
    SHIFTER_MODE(0xFF8260, 0xFF8261, Lanes.EVEN, Timing.RAM_SLOT),
    SHIFTER_SPARE(0xFF8262, 0xFF827F, Lanes.EITHER, Timing.RAM_SLOT),
    DMA(0xFF8604, 0xFF8607, Lanes.WORD, Timing.FOUR_WAITS),
    DMA_ADDRESS(0xFF8608, 0xFF860D, Lanes.ODD, Timing.IMMEDIATE),
    /** Where the Mega STE selects the floppy's density. */
    DMA_SPARE(0xFF860E, 0xFF860F, Lanes.ODD, Timing.IMMEDIATE),
    PSG(0xFF8800, 0xFF88FF, Lanes.EITHER, Timing.ONE_WAIT),
    MFP(0xFFFA00, 0xFFFA3F, Lanes.ODD, Timing.FOUR_WAITS),
    KEYBOARD_ACIA(0xFFFC00, 0xFFFC03, Lanes.EVEN, Timing.E_CLOCK),
    MIDI_ACIA(0xFFFC04, 0xFFFC07, Lanes.EVEN, Timing.E_CLOCK),
    /** Where the Mega ST has its clock. */
    ACIA_SPARE(0xFFFC08, 0xFFFDFF, Lanes.EITHER, Timing.E_CLOCK);

    /** Which accesses of a single byte reach the chip. A word always does. */
    enum Lanes {
        /** Even bytes are bus errors. */
        ODD,
        /** Odd bytes are answered, but reach nothing. */
        EVEN,
        EITHER,
        /** All bytes are bus errors. */
        WORD
    }

    private static final @Nullable IoRegion[] BY_WORD = new IoRegion[(Bus.ADDRESS_MASK + 1 - IoSpace.START) / 2];

    static {
        for (IoRegion region : values()) {
            Arrays.fill(BY_WORD, wordOf(region.first), wordOf(region.last) + 1, region);
        }
    }

    private final int first;
    private final int last;
    private final Lanes lanes;
    private final Timing timing;

    IoRegion(int first, int last, Lanes lanes, Timing timing) {
        this.first = first;
        this.last = last;
        this.lanes = lanes;
        this.timing = timing;
    }

    /** For an address in the I/O space. */
    static @Nullable IoRegion at(int address) {
        return BY_WORD[wordOf(address)];
    }

    private static int wordOf(int address) {
        return (address - IoSpace.START) >> 1;
    }

    /** Which of this region's words holds the address. */
    int wordIndex(int address) {
        return (address - first) / 2;
    }

    boolean answersByte(boolean odd) {
        return lanes != Lanes.WORD && (odd || lanes != Lanes.ODD);
    }

    boolean ignoresByte(boolean odd) {
        return odd && lanes == Lanes.EVEN;
    }

    Timing timing() {
        return timing;
    }
}
