package facet.engine.snapshot;

import facet.automation.error.FacetException;
import facet.automation.snapshot.Snapshot;
import facet.engine.romfile.TosImage;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.system.BootOptions;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a snapshot holds: how the machine was built, and a section for each of its parts. */
public final class SavedMachine extends Snapshot {
    private final BootOptions boot;
    private final @Nullable TosImage tos;
    private final SortedMap<String, byte[]> sections;
    private final @Nullable Path file;

    SavedMachine(BootOptions boot, @Nullable TosImage tos, SortedMap<String, byte[]> sections, @Nullable Path file) {
        this.boot = boot;
        this.tos = tos;
        this.sections = sections;
        this.file = file;
    }

    /** Saves each part as the section of that id. */
    public static SavedMachine of(BootOptions boot, @Nullable TosImage tos, Map<String, Stateful> parts) {
        SortedMap<String, byte[]> sections = new TreeMap<>();
        parts.forEach((name, part) -> sections.put(name, State.save(part)));
        return new SavedMachine(boot, tos, sections, null);
    }

    /** What the machine was built from. */
    public BootOptions boot() {
        return boot;
    }

    /** Null for the built-in system. */
    public @Nullable TosImage tos() {
        return tos;
    }

    public boolean has(String section) {
        return sections.containsKey(section);
    }

    /** Puts a section into a part that has just been built, which stays as it is if there is none. */
    public void restore(String section, Stateful part) {
        try {
            byte[] saved = sections.get(section);
            if (saved != null) {
                State.restore(part, saved);
            }
        } catch (RuntimeException | OutOfMemoryError e) {
            if (file == null || e instanceof FacetException) {
                throw e;
            }
            throw SnapshotFile.refusal(file, e);
        }
    }

    /** Where it comes from, to be kept with a machine that goes on from it. */
    public Origin origin() {
        return new Origin(file);
    }

    public String name() {
        return file == null ? "the snapshot" : file.toString();
    }

    SortedMap<String, byte[]> sections() {
        return sections;
    }
}
