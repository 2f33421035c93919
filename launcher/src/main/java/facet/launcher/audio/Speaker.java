package facet.launcher.audio;

import facet.hardware.sound.SampleSink;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Plays each frame's sound a fixed short time after the frame was due. Sound that has missed that time is dropped, so
 * a stall is heard as silence and the frames that catch up after it add no delay.
 */
public final class Speaker implements SampleSink, AutoCloseable {
    private static final int SAMPLES_PER_MILLISECOND = RATE / 1000;

    /** How late a frame can be without a gap in the sound. */
    private static final int RESERVE = 40 * SAMPLES_PER_MILLISECOND;

    /** A queue this much too long means that the device has stalled. */
    private static final int BACKLOG = 50 * SAMPLES_PER_MILLISECOND;

    /** A resampler holds back a few samples, so a queue that has run dry may not be empty. */
    private static final int DRY = SAMPLES_PER_MILLISECOND;

    private static final int FADE = 5 * SAMPLES_PER_MILLISECOND;

    private final @Nullable AudioQueue queue;
    private final Steering steering = new Steering();
    private short[] collected = new short[0];
    private int count;
    private boolean playing;
    private double gain = 1;

    Speaker(@Nullable AudioQueue queue) {
        this.queue = queue;
    }

    /** On the default device. If there is none, the sound goes nowhere. */
    public static Speaker open() {
        return new Speaker(SdlAudioQueue.open());
    }

    /** Collects samples for {@link #play}. */
    @Override
    public void accept(short[] mono, int length) {
        for (int i = 0; i < length; i++) {
            collect(mono[i], mono[i]);
        }
    }

    @Override
    public void acceptStereo(short[] pairs, int length) {
        for (int i = 0; i < length; i++) {
            collect(pairs[2 * i], pairs[2 * i + 1]);
        }
    }

    private void collect(short left, short right) {
        if (2 * count == collected.length) {
            collected = Arrays.copyOf(collected, 4 * (count + 1));
        }
        collected[2 * count] = (short) (left * gain);
        collected[2 * count + 1] = (short) (right * gain);
        count++;
    }

    /** From 0 to 100. The gain is its square, which the ear takes for even steps. */
    public void setVolume(int percent) {
        gain = Math.pow(percent / 100.0, 2);
    }

    /** Drops what has been collected. */
    public void discard() {
        count = 0;
    }

    /** Plays what has been collected. Its frame is due in {@code nanosAhead}, which is negative if it is late. */
    public void play(long nanosAhead) {
        if (queue != null && count > 0) {
            long ahead = TimeUnit.NANOSECONDS.toMicros(nanosAhead) * SAMPLES_PER_MILLISECOND / 1000;
            enqueue(queue, (int) (RESERVE + queue.blockSize() / 2 + ahead));
        }
        count = 0;
    }

    /** {@code wanted} is how many samples should be waiting before these. */
    private void enqueue(AudioQueue device, int wanted) {
        int waiting = device.size();
        playing &= waiting >= DRY && waiting <= wanted + device.blockSize() + BACKLOG;
        if (playing) {
            device.setSpeed(steering.speed((double) (waiting - wanted) / RATE, (double) count / RATE));
            device.add(collected, count);
        } else if (wanted >= RESERVE) {
            restart(device, wanted);
        }
    }

    private void restart(AudioQueue device, int silence) {
        for (int i = 0; i < 2 * Math.min(FADE, count); i++) {
            collected[i] = (short) (collected[i] * (i / 2) / FADE);
        }
        device.clear();
        device.add(new short[2 * silence], silence);
        device.add(collected, count);
        playing = true;
    }

    @Override
    public void close() {
        if (queue != null) {
            queue.close();
        }
    }
}
