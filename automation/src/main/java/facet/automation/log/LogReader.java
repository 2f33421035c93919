package facet.automation.log;

import facet.host.HostFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a log that are not comments or blank, one at a time. A file counts as a log if its header or its first
 * call says so; after that any line is passed on, so that a damaged one shows as a difference.
 */
public final class LogReader implements AutoCloseable {
    /** A line in its standard spelling, and its number in the file. */
    public record Line(int number, String text) {}

    /** Longer than a call with four full arrays. */
    private static final int MAX_LINE = 2 << 20;

    private static final int BUFFER_CHARS = 8192;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Ends the text files of ST and DOS editors. */
    private static final char CONTROL_Z = '\u001A';

    private static final String TERMINAL_CODE = "\033[";
    private static final Pattern HEADER =
            Pattern.compile(CallLine.HEADER.replace(" ", "\\h*") + "(\\d+)", Pattern.CASE_INSENSITIVE);

    private final Path file;
    private final Reader in;
    private final char[] buffer = new char[BUFFER_CHARS];
    private int position;
    private int limit;
    private boolean afterReturn;
    private int number;
    private boolean recognised;

    private LogReader(Path file, Reader in) {
        this.file = file;
        this.in = in;
    }

    public static LogReader open(Path file) throws CallLogException {
        if (Files.isDirectory(file)) {
            throw new CallLogException(file, "this is a folder, not a call log");
        }
        try {
            return new LogReader(file, decoded(Files.newInputStream(file)));
        } catch (IOException e) {
            throw new CallLogException(file, HostFiles.cause(e));
        }
    }

    /** UTF-8 or UTF-16. A log starts with a mark or an ASCII character, and in UTF-16 either shows the byte order. */
    private static Reader decoded(InputStream file) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(file, Character.BYTES);
        byte[] start = bytes.readNBytes(Character.BYTES);
        bytes.unread(start);
        Charset charset = StandardCharsets.UTF_8;
        if (start.length == Character.BYTES && (start[0] == (byte) 0xFE || start[0] == 0)) {
            charset = StandardCharsets.UTF_16BE;
        } else if (start.length == Character.BYTES && (start[0] == (byte) 0xFF || start[1] == 0)) {
            charset = StandardCharsets.UTF_16LE;
        }
        return new InputStreamReader(bytes, charset.newDecoder());
    }

    /** Null at the end. */
    public @Nullable Line next() throws CallLogException {
        for (String text = readLine(); text != null; text = readLine()) {
            String call = text.startsWith(CallLine.COMMENT) ? "" : Spelling.standard(text);
            if (call.isEmpty()) {
                recognised = isHeader(text) || recognised;
            } else {
                if (!recognised && !isKnownCall(call)) {
                    String why = text.contains(TERMINAL_CODE) ? " has a terminal's colour codes" : " is not a call";
                    throw new CallLogException(file, "not a call log: line " + number + why);
                }
                recognised = true;
                return new Line(number, call);
            }
        }
        if (!recognised) {
            throw new CallLogException(file, number == 0 ? "the file is empty" : "not a call log: it holds no calls");
        }
        return null;
    }

    @Override
    public void close() throws CallLogException {
        try {
            in.close();
        } catch (IOException e) {
            throw new CallLogException(file, HostFiles.cause(e));
        }
    }

    /** Any two capitalised words have the form of a call, so outside the VDI the name must be a real one. */
    private static boolean isKnownCall(String text) {
        return CallLine.parse(text)
                .filter(line -> line.isVdi() || Bindings.named(line.function()) != null)
                .isPresent();
    }

    private boolean isHeader(String comment) throws CallLogException {
        Matcher header = HEADER.matcher(comment);
        if (!header.matches()) {
            return false;
        }
        if (!header.group(1).equals(Integer.toString(CallLine.VERSION))) {
            throw new CallLogException(
                    file,
                    "this is a call log of version " + header.group(1) + "; this Facet reads version "
                            + CallLine.VERSION);
        }
        return true;
    }

    /** Unlike a BufferedReader's, this gives up on a line without end. */
    private @Nullable String readLine() throws CallLogException {
        StringBuilder line = new StringBuilder();
        while (position < limit || refill()) {
            char character = buffer[position++];
            boolean endsPair = afterReturn && character == '\n';
            afterReturn = character == '\r';
            if (endsPair
                    || (character == BYTE_ORDER_MARK && line.isEmpty())
                    || (character == CONTROL_Z && line.isEmpty())) {
                continue;
            }
            if (character == '\r' || character == '\n') {
                return counted(line);
            }
            if (line.append(character).length() > MAX_LINE) {
                throw new CallLogException(file, "not a call log: line " + (number + 1) + " is longer than any call");
            }
        }
        return line.isEmpty() ? null : counted(line);
    }

    private String counted(StringBuilder line) {
        number++;
        return line.toString().strip();
    }

    private boolean refill() throws CallLogException {
        try {
            position = 0;
            limit = in.read(buffer);
            return limit > 0;
        } catch (CharacterCodingException e) {
            throw new CallLogException(file, "not a call log: it is not UTF-8 text");
        } catch (IOException e) {
            throw new CallLogException(file, HostFiles.cause(e));
        }
    }
}
