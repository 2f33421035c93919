package facet.tests.snapshot;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/** A saved field, read and written as docs/dev/snapshot-format.md describes it and with none of Facet's code. */
public final class SavedField {
    private static final int HEADER_BYTES = "facet snapshot\n".length() + Integer.BYTES;

    public final String id;
    /** 'n', 'b' or 's'. */
    public final char kind;

    public long number;
    public byte[] bytes = {};
    public final List<SavedField> fields = new ArrayList<>();

    /** Whether {@link #bytes} are a section that {@link #fields} holds parsed. */
    private boolean wraps;

    private SavedField(ByteBuffer in) {
        id = new String(take(in, in.get()), StandardCharsets.US_ASCII);
        kind = (char) in.get();
        if (kind == 'n') {
            for (int shift = 0, next = -1; next < 0; shift += 7) {
                next = in.get();
                number |= (next & 0x7FL) << shift;
            }
            number = number >>> 1 ^ -(number & 1);
        } else if (kind == 'b') {
            bytes = take(in, in.getInt());
        } else {
            number = in.get();
            for (ByteBuffer inner = ByteBuffer.wrap(take(in, in.getInt())); inner.hasRemaining(); ) {
                fields.add(new SavedField(inner));
            }
        }
    }

    /** The contents of a file of version 2, down to the fields of its sections. */
    public static SavedField read(Path file) throws IOException {
        byte[] packed = Files.readAllBytes(file);
        SavedField contents = new SavedField(ByteBuffer.wrap(
                new InflaterInputStream(new ByteArrayInputStream(packed, HEADER_BYTES, packed.length)).readAllBytes()));
        for (SavedField section : contents.get("sections").fields) {
            SavedField saved = section.get("bytes");
            saved.fields.add(new SavedField(ByteBuffer.wrap(saved.bytes)));
            saved.wraps = true;
        }
        return contents;
    }

    public Path write(Path file) throws IOException {
        return pack(2, encode(), file);
    }

    /** Makes a file with a sound checksum of any contents. */
    public static Path pack(int version, byte[] contents, Path file) throws IOException {
        Deflater fast = new Deflater(Deflater.BEST_SPEED);
        byte[] packed = new DeflaterInputStream(new ByteArrayInputStream(contents), fast).readAllBytes();
        fast.end();
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + packed.length + Integer.BYTES);
        out.put("facet snapshot\n".getBytes(StandardCharsets.US_ASCII))
                .putInt(version)
                .put(packed);
        CRC32 crc = new CRC32();
        crc.update(out.array(), 0, out.position());
        return Files.write(file, out.putInt((int) crc.getValue()).array());
    }

    public SavedField get(String... path) {
        SavedField found = this;
        for (String step : path) {
            found = found.fields.stream()
                    .filter(field -> field.id.equals(step))
                    .findFirst()
                    .orElseThrow();
        }
        return found;
    }

    /** One of the file's outermost sections. */
    public SavedField section(String name) {
        return get("sections").fields.stream()
                .filter(each -> each.get("id").text().equals(name))
                .findFirst()
                .orElseThrow()
                .get("bytes", "");
    }

    public String text() {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** This one and all within it. */
    public Stream<SavedField> all() {
        return Stream.concat(Stream.of(this), fields.stream().flatMap(SavedField::all));
    }

    private byte[] encode() throws IOException {
        ByteArrayOutputStream contents = new ByteArrayOutputStream();
        for (SavedField field : fields) {
            contents.write(field.encode());
        }
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(all);
        out.write(id.length());
        out.writeBytes(id + kind);
        if (kind == 'n') {
            long bits = number << 1 ^ number >> 63;
            for (; bits >>> 7 != 0; bits >>>= 7) {
                out.write((int) bits | 0x80);
            }
            out.write((int) bits);
            return all.toByteArray();
        }
        if (kind == 's') {
            out.write((int) number);
        }
        byte[] value = kind == 's' || wraps ? contents.toByteArray() : bytes;
        out.writeInt(value.length);
        out.write(value);
        return all.toByteArray();
    }

    private static byte[] take(ByteBuffer in, int length) {
        byte[] taken = new byte[length];
        in.get(taken);
        return taken;
    }
}
