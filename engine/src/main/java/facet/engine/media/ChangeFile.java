package facet.engine.media;

import facet.host.Fingerprint;
import facet.host.HostFiles;
import facet.host.HostNames;
import facet.host.SharedFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The file in the data folder that holds the guest's changes to one medium, and is kept up to date. */
final class ChangeFile {
    private final ChangeStore store;
    private final String name;
    private ChangeStore.@Nullable Place place;
    private @Nullable Path file;
    private Consumer<byte[]> revisions = contents -> {};
    private Fingerprint expected = Fingerprint.of(new byte[0]);

    /** Without a {@code place} it is a copy under a new name, which no later run looks for. */
    ChangeFile(ChangeStore store, String name, ChangeStore.@Nullable Place place) {
        this.store = store;
        this.name = HostNames.safe(name);
        this.place = place;
    }

    /** Takes over what an earlier run has left. */
    void resume(Path earlier, byte[] contents) {
        file = earlier;
        expected = Fingerprint.of(contents);
    }

    boolean exists() {
        return file != null;
    }

    /** Whether it holds changes that the next run would have. */
    boolean hasComeBack() {
        return exists() && comesBack();
    }

    /** When they were last saved; empty unless they {@linkplain #hasComeBack come back}. */
    Optional<FileTime> savedAt() {
        return file == null || !comesBack()
                ? Optional.empty()
                : Optional.of(FileTime.fromMillis(file.toFile().lastModified() + 1));
    }

    void onRevision(Consumer<byte[]> listener) {
        revisions = listener;
    }

    /** Before the machine starts, takes out of the earlier changes what no longer applies. */
    void revise(byte[] contents, String why) {
        save(contents, why);
        revisions.accept(contents);
    }

    boolean comesBack() {
        return place != null;
    }

    /** Leaves what later runs will find as it is, and goes on in a copy. */
    void becomeCopy() {
        if (place != null) {
            place = null;
            file = null;
        }
    }

    /** Tells the user when it starts a file, {@code why} first. */
    void save(byte[] contents, String why) {
        String reason = why;
        try {
            if (file != null || place != null) {
                update(contents, why);
                return;
            }
        } catch (IOException e) {
            reason = why + "; " + (file != null ? file : name) + ": " + HostFiles.cause(e);
        }
        resume(export(contents), contents);
        place = null;
        store.tell(reason + "; the ST's changes are in " + file);
    }

    private void update(byte[] contents, String why) throws IOException {
        if (file != null) {
            SharedFiles.replace(file, expected, contents, store.backups());
            expected = Fingerprint.of(contents);
        } else {
            resume(store.start(Objects.requireNonNull(place), name, contents), contents);
            store.tell(why + "; the ST's changes are kept, and come back next time");
        }
    }

    /** A new file, which is then the user's. */
    Path export(byte[] contents) {
        return store.copy(name, contents);
    }

    /** For changes that have gone into the original, or are not wanted. A copy is the user's, and stays. */
    void discard() {
        if (file != null && place != null) {
            store.delete(file);
        }
        file = null;
    }
}
