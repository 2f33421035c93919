package facet.disk.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.apache.commons.compress.compressors.z.ZCompressorInputStream;

/** The archives of SEA's ARC and of PKARC. */
final class ArcReader {
    private static final int MARK = 0x1A;
    private static final int NAME_BYTES = 13;

    // The methods, under ARC's names.
    private static final int END = 0;
    private static final int OLD_STORED = 1;
    private static final int STORED = 2;
    private static final int PACKED = 3;
    private static final int SQUEEZED = 4;
    private static final int OLD_CRUNCHED = 5;
    private static final int OLD_CRUNCHED_AND_PACKED = 6;
    private static final int FAST_CRUNCHED = 7;
    private static final int CRUNCHED = 8;
    private static final int SQUASHED = 9;

    private static final int SQUASHED_BITS = 13;
    private static final int SQUEEZED_END = 256;

    private record Entry(int method, String name, int crc, int size, ByteBuffer packed) {}

    private ArcReader() {}

    static void read(byte[] archive, Unpacker unpacker) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(archive).order(ByteOrder.LITTLE_ENDIAN);
        List<Entry> entries = new ArrayList<>();
        long claimed = 0;
        for (int method = nextMethod(in); method != END; method = nextMethod(in)) {
            Entry entry = entryOf(method, in);
            claimed += Integer.toUnsignedLong(entry.size);
            unpacker.admit(claimed);
            entries.add(entry);
        }
        for (Entry entry : entries) {
            Window out = new Window(entry.size);
            unpack(entry, out::add);
            if (!out.isFull() || Crc16.of(out.bytes()) != entry.crc) {
                throw new ArchiveException("a damaged ARC archive: the checksum of " + entry.name + " is wrong");
            }
            unpacker.add(entry.name, unpacker.counted(out.bytes()));
        }
    }

    private static int nextMethod(ByteBuffer in) throws IOException {
        if (in.get() != MARK) {
            throw new IOException("no header");
        }
        return Byte.toUnsignedInt(in.get());
    }

    private static Entry entryOf(int method, ByteBuffer in) throws IOException {
        byte[] name = new byte[NAME_BYTES];
        int packedSize = in.get(name).getInt();
        // Past the date and the time.
        int crc = in.position(in.position() + Integer.BYTES).getChar();
        int size = method == OLD_STORED ? packedSize : in.getInt();
        ByteBuffer packed = in.slice(in.position(), packedSize).order(ByteOrder.LITTLE_ENDIAN);
        in.position(in.position() + packedSize);
        int length = 0;
        while (length < NAME_BYTES && name[length] != 0) {
            length++;
        }
        if (length == 0) {
            throw new IOException("no name");
        }
        return new Entry(method, Member.nameOf(Arrays.copyOf(name, length)), crc, size, packed);
    }

    private static void unpack(Entry entry, IntConsumer out) throws IOException {
        ByteBuffer in = entry.packed;
        switch (entry.method) {
            case OLD_STORED, STORED -> copy(in, out);
            case PACKED -> copy(in, new Runs(out));
            case SQUEEZED -> unsqueeze(in, new Runs(out));
            case OLD_CRUNCHED -> new OldCrunch(false).unpack(new Bits(in), out);
            case OLD_CRUNCHED_AND_PACKED -> new OldCrunch(false).unpack(new Bits(in), new Runs(out));
            case FAST_CRUNCHED -> new OldCrunch(true).unpack(new Bits(in), new Runs(out));
            case CRUNCHED -> uncompress(in.get(), in, new Runs(out));
            case SQUASHED -> uncompress(SQUASHED_BITS, in, out);
            default ->
                throw new ArchiveException("the ARC archive uses packing method " + entry.method + "; unpack it first");
        }
    }

    private static void copy(ByteBuffer in, IntConsumer out) {
        while (in.hasRemaining()) {
            out.accept(Byte.toUnsignedInt(in.get()));
        }
    }

    /** A Huffman tree of pairs of words, in which a leaf is its symbol's complement; then codes, lowest bit first. */
    private static void unsqueeze(ByteBuffer in, IntConsumer out) {
        short[] tree = new short[2 * in.getChar()];
        in.asShortBuffer().get(tree);
        in.position(in.position() + tree.length * Short.BYTES);
        for (int node = 0; tree.length > 0 && in.hasRemaining(); ) {
            int bits = in.get();
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                node = tree[2 * node + (bits >> bit & 1)];
                if (node == ~SQUEEZED_END) {
                    return;
                }
                if (node < 0) {
                    out.accept(~node);
                    node = 0;
                }
            }
        }
    }

    /** These are the data of Unix's compress, without its header. */
    private static void uncompress(int widestCode, ByteBuffer in, IntConsumer out) throws IOException {
        if (widestCode < 9 || widestCode > Short.SIZE) {
            throw new IOException("no such width");
        }
        byte[] header = {0x1F, (byte) 0x9D, (byte) (0x80 | widestCode)};
        ByteBuffer file =
                ByteBuffer.allocate(header.length + in.remaining()).put(header).put(in);
        try (InputStream plain = new ZCompressorInputStream(new ByteArrayInputStream(file.array()))) {
            byte[] block = new byte[4096];
            for (int count = plain.read(block); count > 0; count = plain.read(block)) {
                copy(ByteBuffer.wrap(block, 0, count), out);
            }
        }
    }

    /** A mark and a count make the byte before them occur that often. With a count of 0 the mark is itself meant. */
    private static final class Runs implements IntConsumer {
        private static final int REPEAT = 0x90;

        private final IntConsumer out;
        private boolean awaitsCount;
        private int last;

        Runs(IntConsumer out) {
            this.out = out;
        }

        @Override
        public void accept(int value) {
            if (awaitsCount) {
                awaitsCount = false;
                if (value == 0) {
                    out.accept(REPEAT);
                }
                for (int count = 1; count < value; count++) {
                    out.accept(last);
                }
            } else if (value == REPEAT) {
                awaitsCount = true;
            } else {
                last = value;
                out.accept(value);
            }
        }
    }
}
