package facet.hardware;

import static facet.hardware.IoRegion.Lanes.EITHER;
import static facet.hardware.IoRegion.Lanes.EMPTY;
import static facet.hardware.IoRegion.Lanes.EVEN;
import static facet.hardware.IoRegion.Lanes.NONE;
import static facet.hardware.IoRegion.Lanes.ODD;
import static facet.hardware.IoRegion.Lanes.ODD_ONLY;
import static facet.hardware.IoRegion.Lanes.PAIR;
import static facet.hardware.IoRegion.Lanes.WORD_ONLY;
import static facet.hardware.IoRegion.Lanes.WORD_WRITES;

import facet.hardware.bus.IoSpace;
import facet.hardware.model.Model;
import facet.m68k.Bus;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The parts of the I/O space that are answered; anything else there is a bus error. The last three columns are for the
 * ST, the Mega ST and the STE, as measured on a 1040 STF, a Mega ST 4 and an STE.
 */
enum IoRegion {
    MMU(0xFF8000, 0xFF8001, Timing.IMMEDIATE, ODD_ONLY, ODD, ODD),
    MMU_SPARE(0xFF8002, 0xFF800D, Timing.IMMEDIATE, NONE, EMPTY, EMPTY),
    STE_MMU_SPARE(0xFF800E, 0xFF800F, Timing.IMMEDIATE, NONE, NONE, EMPTY),
    VIDEO_ADDRESS(0xFF8200, 0xFF8209, Timing.IMMEDIATE, ODD_ONLY, ODD, ODD),
    SYNC_MODE(0xFF820A, 0xFF820B, Timing.IMMEDIATE, EVEN, EVEN, EVEN),
    VIDEO_BASE_LOW(0xFF820C, 0xFF820D, Timing.IMMEDIATE, ODD_ONLY, ODD, ODD),
    LINE_WIDTH(0xFF820E, 0xFF820F, Timing.IMMEDIATE, ODD_ONLY, NONE, ODD),
    PALETTE(0xFF8240, 0xFF825F, Timing.RAM_SLOT, EITHER, EITHER, EITHER),
    SHIFTER_MODE(0xFF8260, 0xFF8261, Timing.RAM_SLOT, EVEN, EVEN, EVEN),
    BELOW_SCROLL(0xFF8262, 0xFF8263, Timing.RAM_SLOT, EMPTY, EMPTY, EMPTY),
    SCROLL(0xFF8264, 0xFF8265, Timing.RAM_SLOT, EMPTY, EMPTY, PAIR),
    SHIFTER_SPARE(0xFF8266, 0xFF827F, Timing.RAM_SLOT, EMPTY, EMPTY, EMPTY),
    DMA(0xFF8604, 0xFF8607, Timing.FOUR_WAITS, WORD_ONLY, WORD_ONLY, WORD_ONLY),
    DMA_ADDRESS(0xFF8608, 0xFF860D, Timing.IMMEDIATE, ODD_ONLY, ODD, ODD),
    /** Where the Mega STE selects the floppy's density. */
    DMA_SPARE(0xFF860E, 0xFF860F, Timing.IMMEDIATE, ODD_ONLY, NONE, ODD),
    PSG(0xFF8800, 0xFF88FF, Timing.ONE_WAIT, EITHER, EITHER, EITHER),
    DMA_SOUND(0xFF8900, 0xFF8921, Timing.IMMEDIATE, NONE, NONE, ODD),
    MICROWIRE(0xFF8922, 0xFF8925, Timing.IMMEDIATE, NONE, NONE, EITHER),
    DMA_SOUND_SPARE(0xFF8926, 0xFF893F, Timing.IMMEDIATE, NONE, NONE, EMPTY),
    BLITTER_WORDS(0xFF8A00, 0xFF8A39, Timing.IMMEDIATE, NONE, WORD_WRITES, WORD_WRITES),
    BLITTER_BYTES(0xFF8A3A, 0xFF8A3D, Timing.IMMEDIATE, NONE, PAIR, PAIR),
    BLITTER_SPARE(0xFF8A3E, 0xFF8A3F, Timing.IMMEDIATE, NONE, EMPTY, EMPTY),
    JOYPAD_SPARE(0xFF9000, 0xFF9001, Timing.IMMEDIATE, NONE, NONE, EMPTY),
    JOYPAD_BUTTONS(0xFF9200, 0xFF9201, Timing.IMMEDIATE, NONE, NONE, ODD_ONLY),
    JOYPAD_LINES(0xFF9202, 0xFF9203, Timing.IMMEDIATE, NONE, NONE, PAIR),
    /** With none plugged in, each reads as $FF. */
    PADDLES(0xFF9210, 0xFF9217, Timing.IMMEDIATE, NONE, NONE, ODD_ONLY),
    LIGHT_PEN(0xFF9220, 0xFF9223, Timing.IMMEDIATE, NONE, NONE, WORD_ONLY),
    MFP(0xFFFA00, 0xFFFA3F, Timing.FOUR_WAITS, ODD_ONLY, ODD_ONLY, ODD_ONLY),
    KEYBOARD_ACIA(0xFFFC00, 0xFFFC03, Timing.E_CLOCK, EVEN, EVEN, EVEN),
    MIDI_ACIA(0xFFFC04, 0xFFFC07, Timing.E_CLOCK, EVEN, EVEN, EVEN),
    BELOW_CLOCK(0xFFFC08, 0xFFFC1F, Timing.E_CLOCK, EMPTY, EMPTY, EMPTY),
    CLOCK(0xFFFC20, 0xFFFC3F, Timing.E_CLOCK, EMPTY, ODD, EMPTY),
    ABOVE_CLOCK(0xFFFC40, 0xFFFDFF, Timing.E_CLOCK, EMPTY, EMPTY, EMPTY);

    /** Which accesses are answered, and which of those reach a chip. */
    enum Lanes {
        /** All are bus errors. */
        NONE,
        /** All are answered, but reach nothing. */
        EMPTY,
        /** Even bytes are bus errors. */
        ODD_ONLY,
        /** All bytes are bus errors. */
        WORD_ONLY,
        /** Even bytes are answered, but writing one does nothing. */
        ODD,
        /** Odd bytes are answered, but reach nothing. */
        EVEN,
        /** Bytes can be read, but writing one does nothing. */
        WORD_WRITES,
        /** A byte is written to both halves. */
        EITHER,
        /** Each byte is a register of its own, so a word is written as two. */
        PAIR;

        boolean answersByte(boolean odd) {
            return this != WORD_ONLY && (odd || this != ODD_ONLY);
        }

        boolean readsByte(boolean odd) {
            return this != EMPTY && !(odd && this == EVEN);
        }

        boolean writesByte(boolean odd) {
            return readsByte(odd) && this != WORD_WRITES && (odd || this != ODD);
        }
    }

    private static final @Nullable IoRegion[] BY_WORD = new IoRegion[(Bus.ADDRESS_MASK + 1 - IoSpace.START) / 2];

    static {
        for (IoRegion region : values()) {
            Arrays.fill(BY_WORD, wordOf(region.first), wordOf(region.last) + 1, region);
        }
    }

    private final int first;
    private final int last;
    private final Timing timing;
    private final Lanes onSt;
    private final Lanes onMegaSt;
    private final Lanes onSte;

    IoRegion(int first, int last, Timing timing, Lanes onSt, Lanes onMegaSt, Lanes onSte) {
        this.first = first;
        this.last = last;
        this.timing = timing;
        this.onSt = onSt;
        this.onMegaSt = onMegaSt;
        this.onSte = onSte;
    }

    /** For an address in the I/O space. */
    static @Nullable IoRegion at(int address) {
        return BY_WORD[wordOf(address)];
    }

    private static int wordOf(int address) {
        return (address - IoSpace.START) >> 1;
    }

    /** Which of this region's bytes that is. */
    int byteIndex(int address) {
        return address - first;
    }

    /** Which of this region's words holds the address. */
    int wordIndex(int address) {
        return byteIndex(address) / 2;
    }

    Lanes lanes(Model model) {
        return model == Model.ST ? onSt : model == Model.MEGA_ST ? onMegaSt : onSte;
    }

    Timing timing() {
        return timing;
    }
}
