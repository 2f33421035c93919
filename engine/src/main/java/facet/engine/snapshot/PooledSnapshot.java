package facet.engine.snapshot;

import facet.engine.romfile.TosImage;
import facet.engine.snapshot.PagePool.Page;
import facet.tos.system.BootOptions;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A snapshot that shares its unchanged pages with the others in a pool. */
public final class PooledSnapshot {
    private final PagePool pool;
    private final BootOptions boot;
    private final @Nullable TosImage tos;
    private final Map<String, List<Page>> sections = new TreeMap<>();

    public PooledSnapshot(SavedMachine snapshot, PagePool pool) {
        this.pool = pool;
        boot = snapshot.boot();
        tos = snapshot.tos();
        snapshot.sections().forEach((name, bytes) -> sections.put(name, pool.add(bytes)));
    }

    public SavedMachine whole() {
        SortedMap<String, byte[]> joined = new TreeMap<>();
        sections.forEach((name, pages) -> joined.put(name, PagePool.join(pages)));
        return new SavedMachine(boot, tos, joined, null);
    }

    /** Frees the pages that no other snapshot has. */
    public void discard() {
        sections.values().forEach(pool::remove);
        sections.clear();
    }
}
