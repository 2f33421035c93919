package facet.host;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.function.Supplier;

/**
 * A private copy of a stream, to be read any number of times. A long one lies in a temporary file, which goes when the
 * spool is collected or the process ends.
 */
public record Spool(long size, Supplier<InputStream> reader) {
    private static final int BYTES_IN_MEMORY = 64 << 10;

    /** Stops soon after {@code limit} bytes. */
    public static Spool of(InputStream in, long limit) throws IOException {
        byte[] start = in.readNBytes(BYTES_IN_MEMORY);
        if (start.length < BYTES_IN_MEMORY) {
            return new Spool(start.length, () -> new ByteArrayInputStream(start));
        }
        FileChannel file = temporaryFile();
        for (byte[] part = start; part.length > 0 && file.size() <= limit; part = in.readNBytes(BYTES_IN_MEMORY)) {
            Channels.newOutputStream(file).write(part);
        }
        return new Spool(file.size(), () -> new Reading(file));
    }

    private static FileChannel temporaryFile() throws IOException {
        try {
            return FileChannel.open(Files.createTempFile("facet-", ".tmp"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw new IOException("no copy of it can be made in the temporary folder: " + HostFiles.cause(e), e);
        }
    }

    /** Has its own position, and leaves the file open. */
    private static final class Reading extends InputStream {
        private final FileChannel file;
        private long position;

        Reading(FileChannel file) {
            this.file = file;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = file.read(ByteBuffer.wrap(into, offset, length), position);
            position += Math.max(count, 0);
            return count;
        }
    }
}
