package facet.tests.disks;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.fat.Fat12Volume;
import facet.hardware.Board;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.tests.Floppy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZMethod;
import org.apache.commons.compress.archivers.sevenz.SevenZMethodConfiguration;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Disks, archives and images that the tests make for themselves, from the formats' descriptions. */
public final class Samples {
    /** A header, eight bytes of text, and one fix-up. */
    public static final byte[] PROGRAM =
            HexFormat.of().parseHex("601A00000008" + "00".repeat(22) + "42674E4100000000" + "0000000400");

    public static final Geometry SMALL = new Geometry(1, 6, 9);
    public static final int SHRUNK = 1;
    public static final int IMPLODED = 6;

    /** A sector of an STX image; {@code flags} are its descriptor's. */
    public record Sector(int track, int number, byte[] data, int flags, int microseconds, byte[] mask) {
        Sector(int track, int number, byte[] data) {
            this(track, number, data, 0, 0, new byte[0]);
        }
    }

    private Samples() {}

    /** Nothing but the header of a ROM of version 1.04. */
    static byte[] rom() {
        return Arrays.copyOf(HexFormat.of().parseHex("602E010400FC003000FC0000"), 192 << 10);
    }

    /** Each file is {@link #PROGRAM}. */
    public static FloppyDisk disk(Geometry geometry, String... files) {
        Floppy floppy = new Floppy(Fat12Volume.format(geometry));
        for (String name : files) {
            floppy.with(name, PROGRAM);
        }
        return floppy.disk();
    }

    /** With the names in ISO 8859-1, and no flag to say so. */
    public static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, StandardCharsets.ISO_8859_1)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(1990, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** One file under a header of level 0. */
    public static byte[] lzh(String method, String name, byte[] packed, byte[] contents) {
        int crc = 0;
        for (int bit = 0; bit < contents.length * 8; bit++) {
            crc = crc >> 1 ^ ((crc ^ contents[bit / 8] >> bit % 8) & 1) * 0xA001;
        }
        byte[] header = intel(22 + name.length())
                .put(("-" + method + "-").getBytes())
                .putInt(packed.length)
                .putInt(contents.length)
                .putInt(0x210000)
                .putShort((short) 0x20)
                .put((byte) name.length())
                .put(name.getBytes())
                .putShort((short) crc)
                .array();
        int sum = 0;
        for (byte next : header) {
            sum += next;
        }
        return intel(header.length + packed.length + 3)
                .put((byte) header.length)
                .put((byte) sum)
                .put(header)
                .put(packed)
                .array();
    }

    public static byte[] gzip(byte[] contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(contents);
        }
        return bytes.toByteArray();
    }

    public static byte[] sevenZ(String name, byte[] contents) throws IOException {
        SeekableInMemoryByteChannel channel = new SeekableInMemoryByteChannel();
        try (SevenZOutputFile archive = new SevenZOutputFile(channel)) {
            archive.setContentMethods(List.of(new SevenZMethodConfiguration(SevenZMethod.LZMA2, 1 << 16)));
            SevenZArchiveEntry entry = new SevenZArchiveEntry();
            entry.setName(name);
            archive.putArchiveEntry(entry);
            archive.write(contents);
            archive.closeArchiveEntry();
            archive.finish();
            return Arrays.copyOf(channel.array(), (int) channel.size());
        }
    }

    /**
     * A zip of PKZIP 1's with one short file, all literals. Shrunk, they are codes of nine bits; imploded, each is a
     * set bit and its byte, after two trees that give each of 64 values six bits.
     */
    public static byte[] oldZip(int method, String name, byte[] contents) {
        byte[] trees = HexFormat.of().parseHex(method == IMPLODED ? "03F5F5F5F5".repeat(2) : "");
        byte[] packed = Arrays.copyOf(trees, trees.length + (contents.length * 9 + 7) / 8);
        for (int bit = 0; bit < contents.length * 9; bit++) {
            int literal = contents[bit / 9] & 0xFF;
            int code = method == IMPLODED ? literal << 1 | 1 : literal;
            packed[trees.length + bit / 8] |= (byte) ((code >> bit % 9 & 1) << bit % 8);
        }
        CRC32 crc = new CRC32();
        crc.update(contents);
        byte[] fields = intel(26)
                .putShort((short) 10)
                .putShort((short) 0)
                .putShort((short) method)
                .putInt(0x210000)
                .putInt((int) crc.getValue())
                .putInt(packed.length)
                .putInt(contents.length)
                .putInt(name.length())
                .array();
        int directory = 30 + name.length() + packed.length;
        return intel(directory + 46 + name.length() + 22)
                .putInt(0x04034B50)
                .put(fields)
                .put(name.getBytes())
                .put(packed)
                .putInt(0x02014B50)
                .putShort((short) 10)
                .put(fields)
                .put(new byte[14])
                .put(name.getBytes())
                .putInt(0x06054B50)
                .putInt(0)
                .putInt(0x00010001)
                .putInt(46 + name.length())
                .putInt(directory)
                .array();
    }

    /** A single-sided disk with a descriptor for each sector, and these {@code extra} sectors on one more track. */
    public static byte[] stx(FloppyDisk disk, Sector... extra) {
        Geometry geometry = disk.geometry();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(intel(16)
                .put("RSY\0".getBytes())
                .putShort((short) 3)
                .put(10, (byte) (geometry.tracks() + 1))
                .array());
        for (int track = 0; track < geometry.tracks(); track++) {
            List<Sector> sectors = new ArrayList<>();
            for (int number = 1; number <= geometry.sectorsPerTrack(); number++) {
                sectors.add(new Sector(track, number, disk.readSector(geometry.logicalSector(track, 0, number))));
            }
            out.writeBytes(stxTrack(track, sectors));
        }
        out.writeBytes(stxTrack(geometry.tracks(), List.of(extra)));
        return out.toByteArray();
    }

    private static byte[] stxTrack(int number, List<Sector> sectors) {
        int masks = sectors.stream().mapToInt(sector -> sector.mask.length).sum();
        int size = 16
                + masks
                + sectors.stream().mapToInt(sector -> 16 + sector.data.length).sum();
        ByteBuffer track = intel(size)
                .putInt(size)
                .putInt(masks)
                .putShort((short) sectors.size())
                .putShort((short) 0x21)
                .putShort((short) 6250)
                .putShort((short) number);
        int offset = 0;
        for (Sector sector : sectors) {
            int lengthCode = sector.data.length == 0 ? 2 : Integer.numberOfTrailingZeros(sector.data.length / 128);
            int position = 76 + (track.position() / 16 - 1) * 614;
            track.putInt(offset)
                    .putShort((short) (position * 8))
                    .putShort((short) sector.microseconds)
                    .put(new byte[] {(byte) sector.track, 0, (byte) sector.number, (byte) lengthCode, 0x12, 0x34})
                    .putShort((short) sector.flags);
            offset += sector.data.length;
        }
        sectors.forEach(sector -> track.put(sector.mask));
        sectors.forEach(sector -> track.put(sector.data));
        return track.array();
    }

    /** One that never runs, for its drives. */
    static Board idleBoard() {
        return new Board(RamSize.K512, Monitor.COLOUR, new Rom(Rom.BASE_192K, new byte[192 * 1024]));
    }

    private static ByteBuffer intel(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
