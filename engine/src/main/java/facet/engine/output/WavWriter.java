package facet.engine.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import facet.hardware.sound.SampleSink;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes 16-bit WAV as the samples come. Java's own writer wants to pull them, and to know their count first. */
final class WavWriter implements SampleSink {
    private static final int HEADER_BYTES = 44;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int FORMAT_BYTES = 16;
    private static final short PCM = 1;

    /** The most that the header can say. Players take it as "up to the end", so an unfinished file plays too. */
    private static final long MOST_DATA_BYTES = 0xFFFF_FFFEL - HEADER_BYTES;

    private final PortFile file;
    private final int channels;
    private long dataBytes;

    WavWriter(PortFile file, boolean stereo) {
        channels = stereo ? 2 : 1;
        this.file = file;
        for (byte value : header(MOST_DATA_BYTES)) {
            file.write(value);
        }
    }

    @Override
    public void accept(short[] mono, int count) {
        for (int i = 0; i < count; i++) {
            for (int channel = 0; channel < channels; channel++) {
                write(mono[i]);
            }
        }
    }

    @Override
    public void acceptStereo(short[] pairs, int count) {
        if (channels == 1) {
            SampleSink.super.acceptStereo(pairs, count);
            return;
        }
        for (int i = 0; i < 2 * count; i++) {
            write(pairs[i]);
        }
    }

    private void write(short sample) {
        file.write(sample);
        file.write(sample >> Byte.SIZE);
        dataBytes += Short.BYTES;
    }

    /** Puts the true length into the header. */
    void finish() {
        file.rewriteStart(header(Math.min(dataBytes, MOST_DATA_BYTES)));
    }

    private byte[] header(long dataBytes) {
        return ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(US_ASCII))
                .putInt((int) (HEADER_BYTES - CHUNK_HEADER_BYTES + dataBytes))
                .put("WAVEfmt ".getBytes(US_ASCII))
                .putInt(FORMAT_BYTES)
                .putShort(PCM)
                .putShort((short) channels)
                .putInt(RATE)
                .putInt(RATE * channels * Short.BYTES)
                .putShort((short) (channels * Short.BYTES))
                .putShort((short) Short.SIZE)
                .put("data".getBytes(US_ASCII))
                .putInt((int) dataBytes)
                .array();
    }
}
