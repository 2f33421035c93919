package facet.engine.version1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns the contents of a snapshot of version 1 into those of version 2. It knows both formats by itself and uses no
 * other class of Facet, so nothing that changes elsewhere can reach it.
 *
 * <p>Version 1 is a row of values with a tag each and no ids. {@code version-1.txt} gives them theirs.
 */
public final class Version1 {
    private static final String BUILT_IN_ROM_HASH = "8e1173b8598dc8587cca8bc2c0a0e06de5037471bf8c94932e939a7e591e5d54";

    private final Map<String, List<String>> types;
    private final ByteBuffer in;
    private ByteBuffer out;

    private Version1(Map<String, List<String>> types, byte[] saved) {
        this.types = types;
        in = ByteBuffer.wrap(saved);
        out = ByteBuffer.allocate(0);
    }

    /** Throws an {@link IllegalArgumentException} if {@code contents} are not what version 1 holds. */
    public static byte[] convert(byte[] contents) {
        Map<String, List<String>> types = new HashMap<>();
        String table = new String(resource("version-1.txt"), StandardCharsets.US_ASCII);
        for (String entry : table.replaceAll("#.*", "").strip().split("\\s*\n(?=\\S)", -1)) {
            List<String> words = List.of(entry.split("\\s+", -1));
            types.put(words.get(0), words.subList(1, words.size()));
        }
        try {
            Version1 converter = new Version1(types, contents);
            return converter.whole(converter::contents);
        } catch (BufferUnderflowException e) {
            throw new IllegalArgumentException("the saved state is cut short", e);
        }
    }

    private byte[] whole(Runnable fields) {
        section("", fields);
        require(!in.hasRemaining());
        return Arrays.copyOf(out.array(), out.position());
    }

    private void contents() {
        byte[] romName = readBytes();
        byte[] romHash = readBytes();
        boolean builtIn = romName.length == 0;
        require(!builtIn || Arrays.equals(romHash, ascii(BUILT_IN_ROM_HASH)));
        bytes("rom-name", romName);
        bytes("rom-hash", builtIn ? new byte[0] : romHash);
        section("boot", () -> fieldsOf("BootOptions"));
        List<String> names = readTexts();
        section("sections", () -> names.forEach(name -> section("", () -> namedSection(name, builtIn))));
    }

    private void namedSection(String name, boolean builtIn) {
        String id = idOf(name);
        String type =
                switch (id) {
                    case "machine" -> builtIn ? "BuiltInMachine" : "RomMachine";
                    case "media" -> "Media";
                    case "steps" -> "Steps";
                    case "vdi-log" -> "VdiLog";
                    default -> "CallLog";
                };
        if (name.startsWith("log of ")) {
            id = Pattern.compile("[A-Z]+")
                    .matcher(name)
                    .results()
                    .map(kind -> idOf(kind.group()))
                    .sorted()
                    .collect(Collectors.joining(" ", "log of ", ""));
        }
        Version1 inner = new Version1(types, readBytes());
        bytes("id", ascii(id));
        bytes("bytes", inner.whole(() -> inner.fieldsOf(type)));
    }

    private void fieldsOf(String type) {
        List<String> fields = types.get(type);
        if (fields == null) {
            throw new IllegalArgumentException("an unknown kind of task");
        }
        fields.forEach(this::field);
    }

    /** The table's head explains these forms. */
    private void field(String description) {
        String[] words = description.split("[:=]", -1);
        String id = words[0];
        if (words.length == 1) {
            plain(id);
        } else if (description.contains("=")) {
            number(id, Long.decode(words[1]));
        } else {
            Runnable fields = () -> fieldsOf(words[words.length > 2 ? 2 : 1]);
            switch (words[1]) {
                case "enum" -> bytes(id, ascii(idOf(readText())));
                case "file" -> bytes(id, resource(words[2]));
                case "if" -> conditional(id, fields);
                case "list" -> list(id, read('n'), fields);
                case "counted" -> list(id, read('i'), fields);
                case "optional" -> list(id, read('z') != 0 ? 1 : 0, fields);
                case "array" -> array(id, Integer.parseInt(words[3]), fields);
                case "sparse" -> sparseArray(id, Integer.parseInt(words[3]), fields);
                case "tasks" -> tasks(id);
                case "vt52" -> escapeSequence(id);
                default -> section(id, fields);
            }
        }
    }

    private void plain(String id) {
        switch (in.get()) {
            case 'i', 'z' -> number(id, in.getInt());
            case 'l' -> number(id, in.getLong());
            case 'B', 'n' -> bytes(id, take(in.getInt()));
            case 'I' -> bytes(id, take((long) in.getInt() * Integer.BYTES));
            default -> require(false);
        }
    }

    private void conditional(String id, Runnable fields) {
        int flag = read('z');
        number(id, flag);
        if (flag != 0) {
            fields.run();
        }
    }

    private void list(String id, int count, Runnable fields) {
        require(count >= 0);
        section(id, () -> IntStream.range(0, count).forEach(i -> section("", fields)));
    }

    private void array(String id, int count, Runnable fields) {
        section(id, () -> IntStream.range(0, count).forEach(i -> section(Integer.toString(i), fields)));
    }

    private void sparseArray(String id, int count, Runnable fields) {
        section(id, () -> {
            for (int i = 0; i < count; i++) {
                int index = i;
                if (read('z') != 0) {
                    section("", () -> {
                        number("index", index);
                        fields.run();
                    });
                }
            }
        });
    }

    /** The names of their classes come first, and then the fields of each. */
    private void tasks(String id) {
        List<String> kinds = readTexts();
        section(
                id,
                () -> kinds.forEach(kind -> section("", () -> {
                    bytes("kind", ascii(idOf(kind)));
                    section("task", () -> fieldsOf("Task." + kind));
                })));
    }

    /** A ROM's watcher only skipped the parameters, so any last one will do as a column. */
    private void escapeSequence(String id) {
        boolean afterEscape = read('z') != 0;
        int parametersDue = read('i');
        String idle = afterEscape ? "command" : "text";
        bytes(id, ascii(parametersDue == 2 ? "row" : parametersDue == 1 ? "column" : idle));
    }

    /** {@code ShellLoop} and {@code SHELL_LOOP} both became {@code shell-loop}. */
    private static String idOf(String name) {
        return name.replaceAll("[_ ]|(?<=[a-z])(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }

    // Reading version 1

    private int read(char tag) {
        require(in.get() == tag);
        return in.getInt();
    }

    private byte[] readBytes() {
        return take(read('n'));
    }

    private String readText() {
        return new String(readBytes(), StandardCharsets.UTF_8);
    }

    private List<String> readTexts() {
        return IntStream.range(0, read('n')).mapToObj(i -> readText()).collect(Collectors.toList());
    }

    private byte[] take(long length) {
        require(length >= 0 && length <= in.remaining());
        byte[] bytes = new byte[(int) length];
        in.get(bytes);
        return bytes;
    }

    private void require(boolean sound) {
        if (!sound) {
            throw new IllegalArgumentException("not the layout of version 1, before byte " + in.position());
        }
    }

    // Writing version 2

    private void number(String id, long value) {
        begin(id, 'n', 2 * Long.BYTES);
        long bits = value << 1 ^ value >> (Long.SIZE - 1);
        for (; bits >>> 7 != 0; bits >>>= 7) {
            out.put((byte) (bits | 0x80));
        }
        out.put((byte) bits);
    }

    private void bytes(String id, byte[] value) {
        begin(id, 'b', Integer.BYTES + value.length).putInt(value.length).put(value);
    }

    private void section(String id, Runnable fields) {
        int start = begin(id, 's', 1 + Integer.BYTES).put((byte) 1).putInt(0).position();
        fields.run();
        out.putInt(start - Integer.BYTES, out.position() - start);
    }

    private ByteBuffer begin(String id, char kind, int valueBytes) {
        int needed = id.length() + 2 + valueBytes;
        if (out.remaining() < needed) {
            long capacity = (long) out.capacity() + Math.max(out.capacity() / 2, needed);
            out = ByteBuffer.allocate((int) Math.min(capacity, Integer.MAX_VALUE))
                    .put(out.flip());
        }
        return out.put((byte) id.length()).put(ascii(id)).put((byte) kind);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] resource(String name) {
        try (InputStream stream = Objects.requireNonNull(Version1.class.getResourceAsStream(name), name)) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
