package facet.disk.format;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.filesystem.BootSector;
import facet.disk.image.DiskImageException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The MSA format. Five words: the magic number, sectors a track, sides less one, first track and last track. Then each
 * side of each track as a length and that many bytes, packed unless the length is a whole track's.
 */
public final class MsaImage {
    private static final short MAGIC = 0x0E0F;
    private static final int HEADER_BYTES = 10;

    /** Starts a run: the byte to repeat and a word's count follow. It can stand for itself only as a run. */
    private static final byte MARKER = (byte) 0xE5;

    private static final int RUN_BYTES = 4;

    private MsaImage() {}

    /** A raw image may start with the same two bytes, but then its boot sector is in the right place. */
    public static boolean hasMagic(byte[] image) {
        return image.length >= Short.BYTES
                && ByteBuffer.wrap(image).getShort() == MAGIC
                && !new BootSector(image).describesTracks();
    }

    public static FloppyDisk decode(byte[] image) throws DiskImageException {
        if (image.length < HEADER_BYTES) {
            throw new DiskImageException("the MSA image is cut short in its header");
        }
        ByteBuffer in = ByteBuffer.wrap(image).position(Short.BYTES);
        int sectorsPerTrack = word(in);
        int sides = word(in) + 1;
        int firstTrack = word(in);
        int tracks = word(in) + 1;
        if (!Geometry.isPossible(sides, tracks, sectorsPerTrack)) {
            throw damaged("its header gives " + Geometry.describe(sides, tracks, sectorsPerTrack));
        }
        if (firstTrack >= tracks) {
            throw damaged("its first track comes after its last");
        }
        Geometry geometry = new Geometry(sides, tracks, sectorsPerTrack);
        int trackBytes = sectorsPerTrack * Geometry.SECTOR_BYTES;
        byte[] bytes = new byte[geometry.byteCount()];
        for (int surface = firstTrack * sides; surface < tracks * sides; surface++) {
            int track = surface / sides;
            int length = in.remaining() < Short.BYTES ? -1 : word(in);
            if (length < 0 || length > in.remaining()) {
                throw new DiskImageException("the MSA image is cut short: it ends in track " + track + " of " + tracks);
            }
            ByteBuffer stored = in.slice(in.position(), length);
            ByteBuffer out = ByteBuffer.wrap(bytes, surface * trackBytes, trackBytes);
            if (length == trackBytes) {
                out.put(stored);
            } else if (!unpack(stored, out)) {
                throw damaged("track " + track + " does not unpack to " + sectorsPerTrack + " sectors");
            }
            in.position(in.position() + length);
        }
        return new FloppyDisk(geometry, bytes);
    }

    /** Whether the input filled the track exactly. */
    private static boolean unpack(ByteBuffer in, ByteBuffer track) {
        while (in.hasRemaining()) {
            byte value = in.get();
            int count = 1;
            // A marker with no room for a run after it can only mean itself.
            if (value == MARKER && in.remaining() >= RUN_BYTES - 1) {
                value = in.get();
                count = word(in);
            }
            if (count > track.remaining()) {
                return false;
            }
            int start = track.arrayOffset() + track.position();
            Arrays.fill(track.array(), start, start + count, value);
            track.position(track.position() + count);
        }
        return !track.hasRemaining();
    }

    public static byte[] encode(FloppyDisk disk) {
        Geometry geometry = disk.geometry();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int word : new int[] {MAGIC, geometry.sectorsPerTrack(), geometry.sides() - 1, 0, geometry.tracks() - 1}) {
            writeWord(out, word);
        }
        byte[] bytes = disk.bytes();
        int trackBytes = geometry.sectorsPerTrack() * Geometry.SECTOR_BYTES;
        for (int start = 0; start < bytes.length; start += trackBytes) {
            byte[] raw = Arrays.copyOfRange(bytes, start, start + trackBytes);
            byte[] packed = pack(raw);
            byte[] stored = packed.length < raw.length ? packed : raw;
            writeWord(out, stored.length);
            out.writeBytes(stored);
        }
        return out.toByteArray();
    }

    private static byte[] pack(byte[] track) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int start = 0; start < track.length; ) {
            int count = 1;
            while (start + count < track.length && track[start + count] == track[start]) {
                count++;
            }
            if (count >= RUN_BYTES || track[start] == MARKER) {
                out.write(MARKER);
                out.write(track[start]);
                writeWord(out, count);
            } else {
                out.write(track, start, count);
            }
            start += count;
        }
        return out.toByteArray();
    }

    private static int word(ByteBuffer in) {
        return Short.toUnsignedInt(in.getShort());
    }

    private static void writeWord(ByteArrayOutputStream out, int word) {
        out.write(word >> Byte.SIZE);
        out.write(word);
    }

    private static DiskImageException damaged(String how) {
        return new DiskImageException("the MSA image is damaged: " + how);
    }
}
