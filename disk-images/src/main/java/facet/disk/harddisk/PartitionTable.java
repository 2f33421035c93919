package facet.disk.harddisk;

import static facet.disk.Geometry.SECTOR_BYTES;

import facet.disk.filesystem.BootSector;
import facet.disk.filesystem.PartitionLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** How a hard disk is divided: by Atari's table, by a PC's, or not at all. */
public final class PartitionTable {
    /** As many as there are drives from C to P, which also ends a chain that loops. */
    public static final int MOST_PARTITIONS = 14;

    /** 86 tracks of 36 sectors on two sides. */
    private static final int LARGEST_FLOPPY_SECTORS = 6192;

    private static final int ENTRIES = 4;
    private static final int ATARI_ENTRIES = 0x1C6;
    private static final int ATARI_ENTRY_BYTES = 12;

    /** ICD's driver keeps eight more before Atari's four. */
    private static final int ICD_ENTRIES = 0x156;

    private static final int DOS_ENTRIES = 0x1BE;
    private static final int DOS_ENTRY_BYTES = 16;
    private static final int DOS_SIGNATURE = 0x55AA;

    /** Those of other systems get a letter too, as from EmuTOS, so that both systems count alike. */
    private static final Set<String> ATARI_KINDS =
            Set.of("GEM", "BGM", "F32", "RAW", "LNX", "SWP", "MIX", "UNX", "QWA", "MAC");

    private static final Set<Integer> DOS_KINDS = Set.of(0x01, 0x04, 0x06, 0x0E, 0x0B, 0x0C, 0x83);
    private static final Set<Integer> DOS_EXTENDED = Set.of(0x05, 0x0F);

    /** The kinds of table. */
    public enum Style {
        ATARI,
        DOS,
        NONE
    }

    /** In sectors of 512 bytes. */
    record Extent(long first, long count) {}

    /** An extended partition starts with another table. */
    private record Entry(boolean isExtended, long first, long count) {}

    private PartitionTable() {}

    /** Whether a file of that size, which starts so, is a hard disk's image. */
    public static boolean isHardDisk(byte[] start, long bytes) {
        if (start.length < SECTOR_BYTES) {
            return false;
        }
        long sectors = bytes / SECTOR_BYTES;
        BootSector boot = new BootSector(start);
        Style style = styleOf(start);
        if (style == Style.NONE) {
            return PartitionLayout.of(boot, sectors)
                    .filter(layout -> layout.blocks().sectorCount() > LARGEST_FLOPPY_SECTORS)
                    .isPresent();
        }
        return sectors > LARGEST_FLOPPY_SECTORS || !boot.describesTracks();
    }

    static Style styleOf(byte[] root) {
        ByteBuffer sector = ByteBuffer.wrap(root);
        if (!atariEntries(sector, ATARI_ENTRIES, ENTRIES).isEmpty()) {
            return Style.ATARI;
        }
        boolean isFileSystem =
                PartitionLayout.of(new BootSector(root), Integer.MAX_VALUE).isPresent();
        return isFileSystem || dosEntries(sector).isEmpty() ? Style.NONE : Style.DOS;
    }

    /** {@code sectors} reads one of the disk's {@code size} sectors. */
    static List<Extent> read(LongFunction<byte[]> sectors, long size) {
        byte[] root = sectors.apply(0);
        Style style = styleOf(root);
        if (style == Style.NONE) {
            return List.of(new Extent(0, size));
        }
        List<Entry> entries = new ArrayList<>(entriesOf(style, root));
        if (style == Style.ATARI && entries.stream().noneMatch(Entry::isExtended)) {
            entries.addAll(atariEntries(ByteBuffer.wrap(root), ICD_ENTRIES, 2 * ENTRIES));
        }
        List<Extent> found = new ArrayList<>();
        for (Entry entry : entries) {
            found.addAll(
                    entry.isExtended
                            ? chain(style, entry.first, sectors, size)
                            : List.of(new Extent(entry.first, entry.count)));
        }
        return found.stream().distinct().limit(MOST_PARTITIONS).toList();
    }

    /** A partition counts from its own table, and the next table from the first. */
    private static List<Extent> chain(Style style, long start, LongFunction<byte[]> sectors, long size) {
        List<Extent> found = new ArrayList<>();
        long table = start;
        for (int links = 0; links < MOST_PARTITIONS && table < size; links++) {
            long next = size;
            for (Entry entry : entriesOf(style, sectors.apply(table))) {
                if (entry.isExtended) {
                    next = start + entry.first;
                } else {
                    found.add(new Extent(table + entry.first, entry.count));
                }
            }
            table = next;
        }
        return found;
    }

    private static List<Entry> entriesOf(Style style, byte[] table) {
        ByteBuffer sector = ByteBuffer.wrap(table);
        return style == Style.ATARI ? atariEntries(sector, ATARI_ENTRIES, ENTRIES) : dosEntries(sector);
    }

    /** A flag whose lowest bit says that it exists, three letters, its start and its size. */
    private static List<Entry> atariEntries(ByteBuffer sector, int offset, int count) {
        List<Entry> entries = new ArrayList<>();
        for (int at = offset; at < offset + count * ATARI_ENTRY_BYTES; at += ATARI_ENTRY_BYTES) {
            String kind =
                    StandardCharsets.ISO_8859_1.decode(sector.slice(at + 1, 3)).toString();
            if ((sector.get(at) & 1) != 0 && (kind.equals("XGM") || ATARI_KINDS.contains(kind))) {
                entries.add(entry(kind.equals("XGM"), sector, at + 4));
            }
        }
        return entries;
    }

    /** A boot flag, its kind at 4, and its start and size at 8. */
    private static List<Entry> dosEntries(ByteBuffer sector) {
        ByteBuffer intel = sector.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        return IntStream.range(0, sector.getChar(SECTOR_BYTES - Short.BYTES) == DOS_SIGNATURE ? ENTRIES : 0)
                .map(index -> DOS_ENTRIES + index * DOS_ENTRY_BYTES)
                .filter(at -> (sector.get(at) & 0x7F) == 0)
                .filter(at -> DOS_KINDS.contains(kindAt(sector, at)) || DOS_EXTENDED.contains(kindAt(sector, at)))
                .mapToObj(at -> entry(DOS_EXTENDED.contains(kindAt(sector, at)), intel, at + 8))
                .filter(entry -> entry.first > 0 && entry.count > 0)
                .toList();
    }

    private static int kindAt(ByteBuffer sector, int entry) {
        return Byte.toUnsignedInt(sector.get(entry + 4));
    }

    private static Entry entry(boolean isExtended, ByteBuffer sector, int numbers) {
        return new Entry(
                isExtended,
                Integer.toUnsignedLong(sector.getInt(numbers)),
                Integer.toUnsignedLong(sector.getInt(numbers + Integer.BYTES)));
    }
}
