package facet.hardware.blitter;

import facet.hardware.signal.Wire;
import facet.state.Id;
import facet.state.State;
import facet.state.Stateful;

/** The blitter's registers, and what it does in each of its bus cycles. When it has those is the board's concern. */
public final class Blitter implements Stateful {
    /** The registers of one word, by their index. */
    private static final int SOURCE = Logic.PATTERN_LINES;

    private static final int END_MASKS = SOURCE + Cursor.REGISTERS;
    private static final int DESTINATION = END_MASKS + 3;
    private static final int X_COUNT = DESTINATION + Cursor.REGISTERS;
    private static final int Y_COUNT = X_COUNT + 1;

    /** The registers of one byte, likewise. */
    private static final int HOP = 0;

    private static final int OP = 1;
    private static final int CONTROL = 2;
    private static final int SKEW = 3;

    private static final int BUSY = 0x80;
    private static final int HOG = 0x40;
    private static final int SMUDGE = 0x20;
    private static final int FORCE_EXTRA_SOURCE_READ = 0x80;
    private static final int NO_FINAL_SOURCE_READ = 0x40;
    private static final int NIBBLE = 0x0F;
    private static final int WORD = 0xFFFF;

    /** The bus cycles that a word can need, in their order. */
    private enum Cycle {
        @Id("extra-source")
        EXTRA_SOURCE,
        @Id("source")
        SOURCE,
        @Id("destination")
        DESTINATION,
        @Id("write")
        WRITE
    }

    private final Cursor source = new Cursor();
    private final Cursor destination = new Cursor();
    private final Logic logic = new Logic();
    private final int[] endMasks = new int[3];
    private final Wire wantsBus;
    private final Wire interrupt;

    private int width;
    private int wordsLeft;
    private int linesLeft;
    private int skew;
    private boolean busy;
    private boolean hogs;

    /** The present word has had the cycles before this one. */
    private Cycle cycle = Cycle.EXTRA_SOURCE;

    /** The last two words of the source, the left one in the high half. */
    private int sourceWords;

    private int destinationWord;
    private int lastOnBus;

    /**
     * {@code wantsBus} is set at each write to the busy bit. {@code interrupt} is high from the start of a blit to its
     * end.
     */
    public Blitter(Wire wantsBus, Wire interrupt) {
        this.wantsBus = wantsBus;
        this.interrupt = interrupt;
    }

    /** The pattern is RAM, and keeps its contents. */
    public void reset() {
        for (int register = SOURCE; register < X_COUNT; register++) {
            writeWord(register, 0);
        }
        width = 0;
        wordsLeft = 0;
        linesLeft = 0;
        for (int register = HOP; register <= SKEW; register++) {
            writeByte(register, 0);
        }
        finish();
    }

    public int readWord(int register) {
        if (register < SOURCE) {
            return logic.pattern[register];
        } else if (register < END_MASKS) {
            return source.read(register - SOURCE);
        } else if (register < DESTINATION) {
            return endMasks[register - END_MASKS];
        } else if (register < X_COUNT) {
            return destination.read(register - DESTINATION);
        }
        return (register == Y_COUNT ? linesLeft : wordsLeft) & WORD;
    }

    public void writeWord(int register, int word) {
        if (register < SOURCE) {
            logic.pattern[register] = word;
        } else if (register < END_MASKS) {
            source.write(register - SOURCE, word);
        } else if (register < DESTINATION) {
            endMasks[register - END_MASKS] = word;
        } else if (register < X_COUNT) {
            destination.write(register - DESTINATION, word);
        } else if (register == X_COUNT) {
            width = count(word);
            wordsLeft = width;
        } else {
            linesLeft = count(word);
        }
    }

    private static int count(int word) {
        return word == 0 ? WORD + 1 : word;
    }

    public int readByte(int register) {
        return switch (register) {
            case HOP -> logic.halftone;
            case OP -> logic.operation;
            case CONTROL -> (busy ? BUSY : 0) | (hogs ? HOG : 0) | (logic.smudges ? SMUDGE : 0) | logic.line;
            default -> skew;
        };
    }

    public void writeByte(int register, int value) {
        switch (register) {
            case HOP -> logic.halftone = value & 0b11;
            case OP -> logic.operation = value & NIBBLE;
            case CONTROL -> writeControl(value);
            default -> skew = value;
        }
    }

    /** Clearing the busy bit pauses a blit, and setting it goes on at once. With no lines left it stays clear. */
    private void writeControl(int value) {
        boolean refused = (value & BUSY) != 0 && linesLeft == 0;
        busy = (value & BUSY) != 0 && !refused;
        hogs = (value & HOG) != 0 && !refused;
        logic.smudges = (value & SMUDGE) != 0;
        logic.line = value & NIBBLE;
        wantsBus.set(busy);
        if (busy) {
            interrupt.set(true);
        }
    }

    public boolean isBusy() {
        return busy;
    }

    /** Whether it keeps the bus to the end of the blit. */
    public boolean hogs() {
        return hogs;
    }

    public boolean hasLinesLeft() {
        return linesLeft > 0;
    }

    /** It has given the bus back after the last line. */
    public void finish() {
        busy = false;
        hogs = false;
        cycle = Cycle.EXTRA_SOURCE;
        interrupt.set(false);
    }

    /** Begins a bus cycle, and returns its address. {@link #take} ends a read, and {@link #give} a write. */
    public int nextAddress() {
        if (cycle == Cycle.EXTRA_SOURCE && !(wordsLeft == width && has(FORCE_EXTRA_SOURCE_READ) && readsSource())) {
            cycle = Cycle.SOURCE;
        }
        if (cycle == Cycle.SOURCE && !readsSource()) {
            cycle = Cycle.DESTINATION;
        }
        if (cycle == Cycle.DESTINATION && !logic.needsDestination() && endMask() == WORD) {
            cycle = Cycle.WRITE;
        }
        return cycle == Cycle.EXTRA_SOURCE || cycle == Cycle.SOURCE ? source.address() : destination.address();
    }

    public boolean isWriting() {
        return cycle == Cycle.WRITE;
    }

    public void take(int word) {
        lastOnBus = word;
        if (cycle == Cycle.DESTINATION) {
            destinationWord = word;
            cycle = Cycle.WRITE;
        } else if (cycle == Cycle.SOURCE) {
            shiftIn(word);
            cycle = Cycle.DESTINATION;
        } else {
            shiftIn(word);
            source.advance(false);
            cycle = Cycle.SOURCE;
        }
    }

    /** In place of a final read, the source's buffer takes what is on the bus, both before the write and after it. */
    public int give() {
        boolean latchesBus = wordsLeft == 1 && has(NO_FINAL_SOURCE_READ);
        if (latchesBus) {
            shiftIn(lastOnBus);
        }
        int mask = endMask();
        int combined = logic.combine(sourceWords >>> (skew & NIBBLE), destinationWord);
        lastOnBus = (combined & mask) | (destinationWord & ~mask);
        if (latchesBus) {
            shiftIn(lastOnBus);
        }
        moveOn();
        return lastOnBus;
    }

    private void moveOn() {
        boolean lineEnds = wordsLeft <= 1;
        if (readsSource()) {
            source.advance(lineEnds || (wordsLeft == 2 && has(NO_FINAL_SOURCE_READ)));
        }
        destination.advance(lineEnds);
        cycle = Cycle.EXTRA_SOURCE;
        wordsLeft--;
        if (lineEnds) {
            wordsLeft = width;
            linesLeft--;
            logic.line = (logic.line + (destination.movesUp() ? -1 : 1)) & NIBBLE;
        }
    }

    /** A line of one word makes its read in spite of NFSR. */
    private boolean readsSource() {
        return logic.needsSource() && !(wordsLeft == 1 && width > 1 && has(NO_FINAL_SOURCE_READ));
    }

    private void shiftIn(int word) {
        sourceWords =
                source.movesLeft() ? word << Short.SIZE | sourceWords >>> Short.SIZE : sourceWords << Short.SIZE | word;
    }

    private int endMask() {
        return endMasks[wordsLeft == width ? 0 : wordsLeft == 1 ? 2 : 1];
    }

    private boolean has(int flag) {
        return (skew & flag) != 0;
    }

    @Override
    public void exchange(State state) {
        state.part("source", source);
        state.part("destination", destination);
        state.part("logic", logic);
        state.ints("end-masks", endMasks);
        width = state.int32("width", width);
        wordsLeft = state.int32("words-left", wordsLeft);
        linesLeft = state.int32("lines-left", linesLeft);
        skew = state.int32("skew", skew);
        busy = state.bool("busy", busy);
        hogs = state.bool("hogs", hogs);
        cycle = state.choice("cycle", cycle);
        sourceWords = state.int32("source-words", sourceWords);
        destinationWord = state.int32("destination-word", destinationWord);
        lastOnBus = state.int32("last-on-bus", lastOnBus);
    }
}
