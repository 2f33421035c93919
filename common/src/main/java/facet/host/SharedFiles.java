package facet.host;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Writes that cannot undo those of another Facet. The user's Facets take turns, by a lock on one temporary file. */
public final class SharedFiles {
    /** A process that holds the lock for longer has been suspended, and must not keep this one from saving. */
    private static final int LOCK_TRIES = 1000;

    private static final Duration LOCK_PAUSE = Duration.ofMillis(5);

    private SharedFiles() {}

    /** Looks at files and writes one. */
    public interface Work {
        Path write() throws IOException;
    }

    /** As {@link Backups#replace}, but refused unless the file still holds {@code expected}. */
    public static void replace(Path file, Fingerprint expected, byte[] contents, Backups backups) throws IOException {
        inTurn(() -> {
            if (!expected.matches(file)) {
                throw new IOException("another program has changed it meanwhile");
            }
            backups.replace(file, contents);
            return file;
        });
        HostFiles.sweepBeside(file);
    }

    /** Writes a new file whole, numbering its name if that is taken, and returns it. */
    public static Path create(Path folder, String name, byte[] contents) throws IOException {
        return inTurn(() -> {
            Path file = HostNames.unused(folder, name);
            HostFiles.replace(file, contents);
            return file;
        });
    }

    /** Returns the file that the work has written. */
    @SuppressWarnings("try")
    public static synchronized Path inTurn(Work work) throws IOException {
        try (FileChannel turn = takeTurn()) {
            return work.write();
        }
    }

    /** Null where there can be no lock, which leaves a moment between a check and its write unguarded. */
    private static @Nullable FileChannel takeTurn() throws IOException {
        String name = HostNames.safe("facet-" + System.getProperty("user.name") + ".lock");
        FileChannel channel = null;
        try {
            Path lock = HostNames.in(Path.of(System.getProperty("java.io.tmpdir")), name);
            channel = FileChannel.open(lock, CREATE, WRITE, NOFOLLOW_LINKS);
            for (int tries = 0; tries < LOCK_TRIES && channel.tryLock() == null; tries++) {
                LockSupport.parkNanos(LOCK_PAUSE.toNanos());
            }
            return channel;
        } catch (IOException noLock) {
            if (channel != null) {
                channel.close();
            }
            return null;
        }
    }
}
