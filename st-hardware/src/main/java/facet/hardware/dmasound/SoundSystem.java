package facet.hardware.dmasound;

import facet.hardware.psg.Psg;
import facet.hardware.signal.Scheduler;
import facet.hardware.signal.Wire;
import facet.hardware.sound.SampleSink;
import facet.state.State;
import facet.state.Stateful;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The STE's sound chips, wired together. */
public final class SoundSystem implements Stateful {
    private final Scheduler scheduler;
    private final DmaSound dma;
    private final Lmc1992 controls = new Lmc1992(this::flushAudio);
    private final Microwire microwire;

    private @Nullable Mixer mixer;

    /**
     * {@code ram} reads a word, and {@code nextLine} gives the cycle at which the display's present line ends. {@code
     * active} is asserted while a frame is being fetched, and drops for a moment between two.
     */
    public SoundSystem(Scheduler scheduler, IntUnaryOperator ram, LongSupplier nextLine, Wire active) {
        this.scheduler = scheduler;
        dma = new DmaSound(scheduler, ram, nextLine, active);
        microwire = new Microwire(scheduler, controls);
    }

    /** The sink gets the stereo sound from now on, that of the YM2149 included, at each {@link #flushAudio}. */
    public void connectAudio(Psg psg, SampleSink sink) {
        flushAudio();
        mixer = new Mixer(psg, dma, controls, sink, scheduler.now());
    }

    /** Delivers all samples up to now. */
    public void flushAudio() {
        if (mixer != null) {
            mixer.flush(scheduler.now());
        }
    }

    public void reset() {
        dma.reset();
        microwire.reset();
    }

    /** The DMA's word with this index from $FF8900 on. */
    public int read(int register) {
        return dma.read(register);
    }

    /** Its low byte. */
    public void write(int register, int value) {
        dma.write(register, value);
    }

    /** The data register, or else the mask. */
    public int readMicrowire(boolean data) {
        return data ? microwire.readData() : microwire.readMask();
    }

    public void writeMicrowire(boolean data, int word) {
        if (data) {
            microwire.writeData(word);
        } else {
            microwire.writeMask(word);
        }
    }

    @Override
    public void exchange(State state) {
        state.part("dma", dma);
        state.part("microwire", microwire);
        state.part("lmc1992", controls);
        if (state.restoring() && mixer != null) {
            mixer.skipTo(scheduler.now());
        }
    }
}
