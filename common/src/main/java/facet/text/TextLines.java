package facet.text;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The lines of a text as editors save it: UTF-8, or UTF-16 with its byte-order mark, and any line ends. */
public final class TextLines implements Closeable {
    /** A longer line is cut off soon after this length, since it may have no end. */
    public static final int MAX_LENGTH = 2 << 20;

    private static final int BUFFER_CHARS = 8192;

    /** Stands for bytes that are not text: no text decodes to half a surrogate pair. */
    private static final char MALFORMED = Character.MAX_LOW_SURROGATE;

    /** Files that were joined together have one at the start of each. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Ends the text files of ST and DOS editors. */
    private static final char CONTROL_Z = '\u001A';

    private final Charset charset;
    private final Reader in;
    private final char[] buffer = new char[BUFFER_CHARS];
    private final StringBuilder line = new StringBuilder();
    private int position;
    private int limit;
    private boolean afterReturn;
    private int number;

    public TextLines(InputStream text) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(text)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16BE, ByteOrderMark.UTF_16LE)
                .get();
        charset = Charset.forName(Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8"));
        in = new InputStreamReader(
                bytes,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(MALFORMED)));
    }

    /** Whether some of the line's bytes were not text. */
    public static boolean isMalformed(String line) {
        return line.indexOf(MALFORMED) >= 0 && line.codePoints().anyMatch(point -> point == MALFORMED);
    }

    public Charset charset() {
        return charset;
    }

    /** Of the latest line, from 1. */
    public int number() {
        return number;
    }

    /** Null at the end. */
    public @Nullable String next() throws IOException {
        line.setLength(0);
        while (line.length() <= MAX_LENGTH && (position < limit || refill())) {
            int start = position;
            while (position < limit && !isSpecial(buffer[position])) {
                position++;
            }
            line.append(buffer, start, position - start);
            afterReturn &= position == start;
            if (position < limit && endsLine(buffer[position++])) {
                return counted();
            }
        }
        return line.isEmpty() ? null : counted();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private static boolean isSpecial(char character) {
        return character == '\n' || character == '\r' || character == CONTROL_Z || character == BYTE_ORDER_MARK;
    }

    private boolean endsLine(char special) {
        boolean ends = special == '\r' || (special == '\n' && !afterReturn);
        afterReturn = special == '\r';
        return ends;
    }

    private String counted() {
        number++;
        return line.toString();
    }

    private boolean refill() throws IOException {
        position = 0;
        limit = in.read(buffer);
        return limit > 0;
    }
}
