package facet.tests;

import java.lang.management.ManagementFactory;

/** The JVM's heap. Without {@code -XX:MarkSweepDeadRatio=0}, a collection leaves garbage that blurs its figures. */
public final class Heap {
    public static final double MEGABYTE = 1 << 20;

    private Heap() {}

    /** What a full collection leaves. */
    public static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
