package facet.disk.format;

import static facet.disk.Geometry.SECTOR_BYTES;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.RecordedSector;
import facet.disk.RecordedTrack;
import facet.disk.filesystem.BootSector;
import facet.disk.image.DiskImageException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The Pasti format, in Intel's byte order. After the file's header, each track has a header, then perhaps a
 * descriptor for each sector and their masks of fuzzy bits, and then its data, which may begin with the whole track.
 */
public final class StxImage {
    private static final byte[] MAGIC = {'R', 'S', 'Y', 0};
    private static final int VERSION = 3;
    private static final int HEADER_BYTES = 16;
    private static final int TRACK_COUNT = 0x0A;

    // A track's header.
    private static final int TRACK_HEADER_BYTES = 16;
    private static final int FUZZY_COUNT = 0x04;
    private static final int SECTOR_COUNT = 0x08;
    private static final int TRACK_FLAGS = 0x0A;
    private static final int TRACK_NUMBER = 0x0E;
    private static final int TRK_SECT = 0x01;
    private static final int TRK_IMAGE = 0x40;
    private static final int TRK_SYNC = 0x80;
    private static final int SECOND_SIDE = 0x80;

    // A sector's descriptor.
    private static final int DESCRIPTOR_BYTES = 16;
    private static final int BIT_POSITION = 0x04;
    private static final int READ_TIME = 0x06;
    private static final int ID = 0x08;
    private static final int FDC_FLAGS = 0x0E;
    private static final int CRC_ERROR = 0x08;
    private static final int NOT_FOUND = 0x10;
    private static final int RECORD_TYPE = 0x20;
    private static final int FUZZY = 0x80;

    /** Protections pack some seventy ID fields on a track. */
    private static final int MAX_SECTORS = 128;

    private static final byte[] NONE = {};

    /** By cylinder and then side. */
    private final Map<Integer, RecordedTrack> tracks = new TreeMap<>();

    private final List<RecordedTrack> described = new ArrayList<>();

    private StxImage() {}

    public static boolean hasMagic(byte[] image) {
        return Arrays.equals(MAGIC, Arrays.copyOf(image, MAGIC.length)) && image.length >= MAGIC.length;
    }

    public static FloppyDisk decode(byte[] image) throws DiskImageException {
        if (image.length < HEADER_BYTES) {
            throw new DiskImageException("the STX image is cut short in its header");
        }
        ByteBuffer file = ByteBuffer.wrap(image).order(ByteOrder.LITTLE_ENDIAN);
        if (file.getShort(MAGIC.length) != VERSION) {
            throw new DiskImageException("an STX image of version " + word(file, MAGIC.length) + ", not " + VERSION);
        }
        StxImage stx = new StxImage();
        int count = Byte.toUnsignedInt(file.get(TRACK_COUNT));
        for (int i = 0, at = HEADER_BYTES; i < count; i++) {
            int size = image.length - at < TRACK_HEADER_BYTES ? -1 : file.getInt(at);
            if (size < TRACK_HEADER_BYTES || size > image.length - at) {
                throw new DiskImageException("the STX image is cut short: it ends in track " + i + " of " + count);
            }
            stx.addTrack(file.slice(at, size).order(ByteOrder.LITTLE_ENDIAN));
            at += size;
        }
        return stx.disk();
    }

    private void addTrack(ByteBuffer record) throws DiskImageException {
        int number = Byte.toUnsignedInt(record.get(TRACK_NUMBER));
        int cylinder = number & ~SECOND_SIDE;
        int side = number / SECOND_SIDE;
        int count = word(record, SECTOR_COUNT);
        int flags = word(record, TRACK_FLAGS);
        boolean hasDescriptors = (flags & TRK_SECT) != 0;
        if (count > (hasDescriptors ? MAX_SECTORS : Geometry.MAX_SECTORS_PER_TRACK)) {
            throw new DiskImageException("the STX image is damaged: a track has " + count + " sectors");
        }
        List<RecordedSector> sectors = new ArrayList<>();
        long masks = TRACK_HEADER_BYTES + (long) count * DESCRIPTOR_BYTES;
        long data = masks + Integer.toUnsignedLong(record.getInt(FUZZY_COUNT));
        for (int i = 0; i < count; i++) {
            if (hasDescriptors) {
                sectors.add(sector(record, TRACK_HEADER_BYTES + i * DESCRIPTOR_BYTES, masks, data));
                masks += sectors.get(i).steadyBits().length;
            } else {
                byte[] id = {(byte) cylinder, (byte) side, (byte) (i + 1), 2, 0, 0};
                byte[] bytes = part(record, TRACK_HEADER_BYTES + (long) i * SECTOR_BYTES, SECTOR_BYTES);
                sectors.add(new RecordedSector(0, id, true, bytes, true, false, NONE, 0));
            }
        }
        sectors.sort(Comparator.comparingInt(RecordedSector::position));
        byte[] whole = NONE;
        if (hasDescriptors && (flags & TRK_IMAGE) != 0) {
            long length = data + ((flags & TRK_SYNC) != 0 ? Short.BYTES : 0);
            whole = part(record, length + Short.BYTES, word(intel(part(record, length, Short.BYTES)), 0));
        }
        RecordedTrack track = new RecordedTrack(cylinder, side, List.copyOf(sectors), whole);
        if (cylinder < Geometry.MAX_TRACKS && tracks.putIfAbsent(cylinder * 2 + side, track) == null) {
            if (hasDescriptors || count == 0) {
                described.add(track);
            }
        }
    }

    private static RecordedSector sector(ByteBuffer record, int at, long mask, long data) throws DiskImageException {
        ByteBuffer descriptor = intel(part(record, at, DESCRIPTOR_BYTES));
        byte[] id = part(descriptor, ID, RecordedSector.ID_BYTES);
        int flags = descriptor.get(FDC_FLAGS);
        boolean hasData = (flags & NOT_FOUND) == 0;
        boolean hasError = (flags & CRC_ERROR) != 0;
        int length = RecordedSector.lengthOf(id);
        return new RecordedSector(
                word(descriptor, BIT_POSITION) / Byte.SIZE,
                id,
                hasData || !hasError,
                hasData ? part(record, data + Integer.toUnsignedLong(descriptor.getInt(0)), length) : NONE,
                !hasError,
                (flags & RECORD_TYPE) != 0,
                hasData && (flags & FUZZY) != 0 ? part(record, mask, length) : NONE,
                word(descriptor, READ_TIME));
    }

    /** The ordinary sectors, in the shape that the file system expects, and what was recorded beyond them. */
    private FloppyDisk disk() throws DiskImageException {
        List<RecordedTrack> used = tracks.values().stream()
                .filter(track -> ordinaryCount(track) > 0)
                .toList();
        if (used.isEmpty()) {
            throw new DiskImageException("the STX image has no sector that a computer could start from");
        }
        BootSector boot = new BootSector(ordinary(used.get(0), 1));
        Map<Integer, Long> counts = used.stream()
                .collect(Collectors.groupingBy(StxImage::ordinaryCount, TreeMap::new, Collectors.counting()));
        int usual = counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        boolean believesBoot =
                boot.describesTracks() && counts.keySet().stream().anyMatch(n -> n >= boot.sectorsPerTrack());
        long secondSide = used.stream().filter(track -> track.side() == 1).count();
        boolean hasTwoSides = secondSide > 0 && (!believesBoot || boot.sides() == 2 || secondSide > used.size() / 4);
        int plainMost = used.stream()
                .filter(track -> !described.contains(track))
                .mapToInt(track -> track.sectors().size())
                .max()
                .orElse(0);
        Geometry geometry = new Geometry(
                hasTwoSides || used.stream().anyMatch(track -> track.side() == 1 && !described.contains(track)) ? 2 : 1,
                used.get(used.size() - 1).cylinder() + 1,
                Math.max(plainMost, believesBoot ? boot.sectorsPerTrack() : usual));
        byte[] bytes = new byte[geometry.byteCount()];
        for (RecordedTrack track : used) {
            for (int number = 1; number <= geometry.sectorsPerTrack() && track.side() < geometry.sides(); number++) {
                byte[] sector = ordinary(track, number);
                int logical = geometry.logicalSector(track.cylinder(), track.side(), number);
                System.arraycopy(sector, 0, bytes, logical * SECTOR_BYTES, sector.length);
            }
        }
        return new FloppyDisk(geometry, bytes, described);
    }

    private static int ordinaryCount(RecordedTrack track) {
        return (int) track.sectors().stream()
                .filter(sector -> sector.isOrdinary(track.cylinder()))
                .mapToInt(RecordedSector::number)
                .filter(number -> number <= Geometry.MAX_SECTORS_PER_TRACK)
                .distinct()
                .count();
    }

    private static byte[] ordinary(RecordedTrack track, int number) {
        return track.sectors().stream()
                .filter(sector -> sector.isOrdinary(track.cylinder()) && sector.number() == number)
                .findFirst()
                .map(RecordedSector::data)
                .orElse(NONE);
    }

    private static byte[] part(ByteBuffer record, long offset, int length) throws DiskImageException {
        if (offset + length > record.limit()) {
            throw new DiskImageException("the STX image is damaged: a track's data lie outside it");
        }
        byte[] bytes = new byte[length];
        record.get((int) offset, bytes);
        return bytes;
    }

    private static ByteBuffer intel(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int word(ByteBuffer buffer, int offset) {
        return Short.toUnsignedInt(buffer.getShort(offset));
    }
}
