package facet.disk.filesystem;

import static facet.disk.Geometry.SECTOR_BYTES;
import static facet.disk.filesystem.BiosParameterBlock.FIRST_CLUSTER;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The FAT: an entry for each cluster, which names the next one of its file. Changes go to every copy at once. */
final class AllocationTable {
    /** No cluster: an empty file's first, and the entry of a free one. */
    static final int NONE = 0;

    private static final int FLOPPY_BITS = 12;

    /** The highest entries, this many, all end a chain. */
    private static final int ENDINGS = 8;

    private final Sectors disk;
    private final BiosParameterBlock layout;
    private final ByteBuffer entries;
    private final int bits;
    private final int last;

    /** The first number that is past the disk, or past what the table has room for. */
    private final int end;

    AllocationTable(Sectors disk, BiosParameterBlock layout) {
        this(disk, layout, FLOPPY_BITS);
    }

    AllocationTable(Sectors disk, BiosParameterBlock layout, int bits) {
        this.bits = bits;
        last = (1 << bits) - 1;
        this.disk = disk;
        this.layout = layout;
        byte[] bytes = disk.read(layout.lastFat() * SECTOR_BYTES, layout.sectorsPerFat() * SECTOR_BYTES);
        entries = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        end = Math.min(FIRST_CLUSTER + layout.clusterCount(), bytes.length * Byte.SIZE / bits);
    }

    int bits() {
        return bits;
    }

    /** The two entries that stand for no cluster. */
    static byte[] header(int media) {
        return new byte[] {(byte) media, -1, -1};
    }

    static boolean hasHeader(byte[] sector) {
        byte[] header = header(sector[0]);
        return Arrays.equals(sector, 0, header.length, header, 0, header.length);
    }

    /** How many sectors a table needs for that many clusters. */
    static int sectorsFor(int clusters) {
        return (FIRST_CLUSTER + clusters) * FLOPPY_BITS / Byte.SIZE / SECTOR_BYTES + 1;
    }

    /** The clusters from {@code first} on, for as long as the links stay on the disk and do not turn back. */
    List<Integer> chain(int first) {
        List<Integer> chain = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int cluster = first; cluster >= FIRST_CLUSTER && cluster < end && !seen.get(cluster); ) {
            seen.set(cluster);
            chain.add(cluster);
            cluster = get(cluster);
        }
        return chain;
    }

    /** Whether a chain ends as it should, and not in a loop or a wild link. */
    boolean isWhole(List<Integer> chain) {
        return chain.isEmpty() || get(chain.get(chain.size() - 1)) > last - ENDINGS;
    }

    /** Adds free clusters to a whole chain until it has {@code length} of them, or the disk is full. */
    void extend(List<Integer> chain, int length) {
        for (int cluster = FIRST_CLUSTER; cluster < end && chain.size() < length; cluster++) {
            if (get(cluster) == NONE) {
                set(cluster, last);
                if (!chain.isEmpty()) {
                    set(chain.get(chain.size() - 1), cluster);
                }
                chain.add(cluster);
            }
        }
    }

    void release(int first) {
        chain(first).forEach(cluster -> set(cluster, NONE));
    }

    /** Whatever the entries hold: those past a disk's end often hold the formatter's filler. */
    void freeFrom(int first) {
        for (int cluster = first; cluster < end; cluster++) {
            set(cluster, NONE);
        }
    }

    /** What becomes of a chain that is not whole, in words. */
    String endOf(List<Integer> chain) {
        int cluster = chain.get(chain.size() - 1);
        int next = get(cluster);
        if (next == NONE || isBad(cluster)) {
            return "reaches cluster " + cluster + ", which is marked " + (next == NONE ? "free" : "bad");
        }
        return next >= FIRST_CLUSTER && next < end
                ? "loops from " + cluster + " back to " + next
                : "leaves the disk after " + cluster;
    }

    boolean isUsed(int cluster) {
        return cluster < end && get(cluster) != NONE && !isBad(cluster);
    }

    /** Whether a formatter has marked it so. */
    boolean isBad(int cluster) {
        return cluster < end && get(cluster) == last - ENDINGS;
    }

    int freeCount() {
        int count = 0;
        for (int cluster = FIRST_CLUSTER; cluster < end; cluster++) {
            count += get(cluster) == NONE ? 1 : 0;
        }
        return count;
    }

    /** The highest cluster that is not free, or the number before the first. */
    int lastUsed() {
        int cluster = end - 1;
        while (cluster >= FIRST_CLUSTER && get(cluster) == NONE) {
            cluster--;
        }
        return cluster;
    }

    private int get(int cluster) {
        return entries.getShort(offsetOf(cluster)) >> shiftOf(cluster) & last;
    }

    private void set(int cluster, int value) {
        int offset = offsetOf(cluster);
        int shift = shiftOf(cluster);
        entries.putShort(offset, (short) ((entries.getShort(offset) & ~(last << shift)) | value << shift));
        byte[] changed = Arrays.copyOfRange(entries.array(), offset, offset + Short.BYTES);
        for (int copy = 0; copy < layout.fatCount(); copy++) {
            disk.write((layout.firstFat() + copy * layout.sectorsPerFat()) * SECTOR_BYTES + offset, changed);
        }
    }

    private int offsetOf(int cluster) {
        return cluster * bits / Byte.SIZE;
    }

    private int shiftOf(int cluster) {
        return cluster * bits % Byte.SIZE;
    }
}
