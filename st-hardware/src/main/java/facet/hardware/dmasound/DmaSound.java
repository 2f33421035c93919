package facet.hardware.dmasound;

import facet.hardware.signal.Crystal;
import facet.hardware.signal.Scheduler;
import facet.hardware.signal.Slot;
import facet.hardware.signal.Wire;
import facet.state.State;
import facet.state.Stateful;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays a frame of 8-bit samples from RAM. The MMU fills a FIFO of four words between the lines of the display, in
 * cycles that the CPU does not miss, and the converters empty it at the sample rate.
 */
final class DmaSound implements Stateful {
    /** The registers from $FF8900 on, by the index of their word. Each address has three, the high byte first. */
    private static final int CONTROL = 0;

    private static final int START = 1;
    private static final int COUNTER = 4;
    private static final int END = 7;
    private static final int MODE = 16;

    private static final int PLAYS = 1;
    private static final int REPEATS = 2;
    private static final int MONO = 0x80;
    private static final int MODE_BITS = 0x8F;
    private static final int RATE_BITS = 0x03;
    private static final int ADDRESS_BITS = 0x3F_FFFE;
    private static final int FIFO_BYTES = Long.BYTES;
    private static final int UNUSED_REGISTER = 0xFFFF;

    /** The sound has an oscillator of its own. Each rate is twice the one before, from 6,258 Hz. */
    private static final Crystal CLOCK = new Crystal(8_010_613);

    private static final int TICKS_AT_LOWEST_RATE = 1280;

    /** Takes the two converters' values, from -128 to 127, as they change. */
    interface Listener {
        void play(long cycle, int left, int right);
    }

    private final Scheduler scheduler;
    private final Scheduler.Alarm lineEnd;
    private final IntUnaryOperator ram;
    private final LongSupplier nextLine;
    private final Wire active;

    private @Nullable Listener listener;
    private int control;
    private int mode;
    private int start;
    private int end;

    /** These two are copies, so that the registers can be set for the next frame. */
    private int counter;

    private int frameEnd;

    /** The newest byte is the lowest. */
    private long fifo;

    private int bytesInFifo;

    /** The tick of the oscillator at which the next sample is due. */
    private long nextSample;

    DmaSound(Scheduler scheduler, IntUnaryOperator ram, LongSupplier nextLine, Wire active) {
        this.scheduler = scheduler;
        this.ram = ram;
        this.nextLine = nextLine;
        this.active = active;
        lineEnd = scheduler.claim(Slot.DMA_SOUND, this::serveLine);
    }

    void connect(Listener converters) {
        playUpToNow();
        listener = converters;
    }

    void reset() {
        writeControl(0);
        mode = 0;
        start = 0;
        end = 0;
        bytesInFifo = 0;
    }

    /** A word, of which only the low byte means anything. */
    int read(int register) {
        if (register == CONTROL || register == MODE) {
            return register == CONTROL ? control : mode;
        } else if (register >= END + 3) {
            return UNUSED_REGISTER;
        }
        int address = register >= END ? end : register >= COUNTER && isPlaying() ? counter : start;
        return 0xFF00 | (address >> shift(register) & 0xFF);
    }

    /** A byte. */
    void write(int register, int value) {
        if (register == CONTROL) {
            writeControl(value);
        } else if (register < COUNTER) {
            start = withByte(start, register, value);
        } else if (register >= END && register < END + 3) {
            end = withByte(end, register, value);
        } else if (register == MODE) {
            playUpToNow();
            mode = value & MODE_BITS;
        }
    }

    private static int shift(int register) {
        return (2 - (register - START) % 3) * Byte.SIZE;
    }

    private static int withByte(int address, int register, int value) {
        return ((address & ~(0xFF << shift(register))) | value << shift(register)) & ADDRESS_BITS;
    }

    private boolean isPlaying() {
        return (control & PLAYS) != 0;
    }

    private void writeControl(int value) {
        playUpToNow();
        boolean wasPlaying = isPlaying();
        control = value & (PLAYS | REPEATS);
        if (!isPlaying()) {
            active.set(false);
        } else if (!wasPlaying) {
            nextSample = CLOCK.ticksAt(scheduler.now()) + 1;
            startFrame();
            fillFifo();
        }
    }

    /** An empty frame that repeats is all of memory; one that does not is over without an interrupt. */
    private void startFrame() {
        counter = start;
        frameEnd = end;
        if (start == end && (control & REPEATS) == 0) {
            control = 0;
        } else {
            active.set(true);
        }
    }

    private void serveLine() {
        playUpToNow();
        fillFifo();
    }

    private void fillFifo() {
        while (isPlaying() && bytesInFifo <= FIFO_BYTES - Short.BYTES) {
            fifo = fifo << Short.SIZE | ram.applyAsInt(counter);
            bytesInFifo += Short.BYTES;
            counter = (counter + Short.BYTES) & ADDRESS_BITS;
            if (counter == frameEnd) {
                endFrame();
            }
        }
        lineEnd.set(isPlaying() ? nextLine.getAsLong() : Scheduler.NEVER);
    }

    private void endFrame() {
        active.set(false);
        if ((control & REPEATS) != 0) {
            startFrame();
        } else {
            control = 0;
        }
    }

    /** With the FIFO empty, the converters keep their values. */
    void playUpToNow() {
        long now = CLOCK.ticksAt(scheduler.now());
        int period = TICKS_AT_LOWEST_RATE >> (mode & RATE_BITS);
        boolean mono = (mode & MONO) != 0;
        for (; nextSample <= now && bytesInFifo > 0; nextSample += period) {
            // A change to stereo in the middle of a word plays that whole word.
            bytesInFifo = mono ? bytesInFifo - 1 : (bytesInFifo - 1) & ~1;
            if (listener != null) {
                long bytes = fifo >> (bytesInFifo * Byte.SIZE);
                listener.play(CLOCK.cycleOf(nextSample), (byte) (mono ? bytes : bytes >> Byte.SIZE), (byte) bytes);
            }
        }
        if (isPlaying() && nextSample <= now) {
            nextSample += ((now - nextSample) / period + 1) * period;
        }
    }

    @Override
    public void exchange(State state) {
        if (!state.restoring()) {
            // A listener has this done at each frame, and must make no difference to what is saved.
            playUpToNow();
        }
        control = state.int32("control", control);
        mode = state.int32("mode", mode);
        start = state.int32("start", start);
        end = state.int32("end", end);
        counter = state.int32("counter", counter);
        frameEnd = state.int32("frame-end", frameEnd);
        fifo = state.int64("fifo", fifo);
        bytesInFifo = state.int32("bytes-in-fifo", bytesInFifo);
        nextSample = state.int64("next-sample", nextSample);
    }
}
