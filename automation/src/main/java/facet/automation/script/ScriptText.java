package facet.automation.script;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import facet.automation.error.BadInputException;
import facet.automation.media.UserFiles;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** Reads a script's file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
final class ScriptText {
    private static final int LARGEST_MEGABYTES = 64;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Ends the text files of ST and DOS editors. */
    private static final String CONTROL_Z = "\u001A";

    private ScriptText() {}

    static String read(Path file) {
        byte[] bytes = UserFiles.read(file, LARGEST_MEGABYTES, "a script");
        Charset charset = charsetOf(bytes);
        if (new String(bytes, charset).indexOf('\0') >= 0) {
            throw BadInputException.about(file, "a binary file, not a script");
        }
        CharBuffer decoded = CharBuffer.allocate(bytes.length);
        boolean malformed = charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes), decoded, true)
                .isError();
        String text = decoded.flip().toString();
        if (malformed) {
            throw new BadInputException("not " + charset + " text; save the script as UTF-8")
                    .at(file + ":" + (text + "?").lines().count());
        }
        // Files that were joined together have a mark at the start of each.
        text = text.replace(BYTE_ORDER_MARK, "").replace(CONTROL_Z, "");
        if (text.isBlank()) {
            throw BadInputException.about(file, "the file is empty");
        }
        return text;
    }

    /** A script starts with a mark or an ASCII character, and in UTF-16 either shows the byte order. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < 2) {
            return UTF_8;
        }
        char first = ByteBuffer.wrap(bytes).getChar();
        return startsUtf16(first) ? UTF_16BE : startsUtf16(Character.reverseBytes(first)) ? UTF_16LE : UTF_8;
    }

    private static boolean startsUtf16(char first) {
        return first == BYTE_ORDER_MARK.charAt(0) || first < 0x80;
    }
}
