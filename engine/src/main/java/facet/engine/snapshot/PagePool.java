package facet.engine.snapshot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Holds byte arrays as pages, each distinct page once. Pages end where their contents say, not at fixed offsets,
 * because a list that grows near the start of a snapshot shifts all the memory behind it.
 */
public final class PagePool {
    private static final int SMALLEST_PAGE = 512;
    private static final int LARGEST_PAGE = 4096;
    /** One position in 1,024 has these bits of the rolling hash clear. */
    private static final long CUT_BITS = 0xFFC0_0000_0000_0000L;

    private static final int PAGE_OVERHEAD = 100;

    private final long[] gear = new Random(0).longs(256).toArray();
    private final Map<Page, Page> pages = new HashMap<>();
    private long size;

    /** Roughly, in bytes. */
    public long size() {
        return size;
    }

    List<Page> add(byte[] bytes) {
        List<Page> added = new ArrayList<>();
        Page last = null;
        for (int start = 0; start < bytes.length; ) {
            // Comparing is much quicker than cutting, and most pages follow the one that they followed before.
            Page likely = last != null ? last.follower : null;
            Page page = likely != null && likely.isAt(bytes, start) ? likely : cut(bytes, start);
            if (page.users++ == 0) {
                pages.put(page, page);
                size += page.bytes.length + PAGE_OVERHEAD;
            }
            if (last != null) {
                last.follower = page;
            }
            added.add(page);
            last = page;
            start += page.bytes.length;
        }
        return List.copyOf(added);
    }

    void remove(List<Page> held) {
        for (Page page : held) {
            if (--page.users == 0) {
                pages.remove(page);
                page.follower = null;
                size -= page.bytes.length + PAGE_OVERHEAD;
            }
        }
    }

    static byte[] join(List<Page> held) {
        byte[] bytes =
                new byte[held.stream().mapToInt(page -> page.bytes.length).sum()];
        int start = 0;
        for (Page page : held) {
            System.arraycopy(page.bytes, 0, bytes, start, page.bytes.length);
            start += page.bytes.length;
        }
        return bytes;
    }

    private Page cut(byte[] bytes, int start) {
        int limit = Math.min(bytes.length, start + LARGEST_PAGE);
        int end = Math.min(limit, start + SMALLEST_PAGE - Long.SIZE);
        for (long hash = 0; end < limit && (end - start < SMALLEST_PAGE || (hash & CUT_BITS) != 0); end++) {
            hash = (hash << 1) + gear[bytes[end] & 0xFF];
        }
        Page page = new Page(Arrays.copyOfRange(bytes, start, end));
        return pages.getOrDefault(page, page);
    }

    /** Equal to any other with the same bytes. */
    static final class Page {
        private final byte[] bytes;
        private final int hash;
        private int users;
        private @Nullable Page follower;

        private Page(byte[] bytes) {
            this.bytes = bytes;
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            hash = (int) checksum.getValue();
        }

        private boolean isAt(byte[] whole, int start) {
            int end = start + bytes.length;
            return users > 0 && end <= whole.length && Arrays.equals(bytes, 0, bytes.length, whole, start, end);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Page page && Arrays.equals(bytes, page.bytes);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
