package facet.automation.log;

import facet.automation.log.Slots.Width;
import facet.hardware.memory.Memory;
import facet.text.AtariCharset;
import facet.text.Escapes;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How an argument or a result is passed, and how the log shows it. {@link Signatures} spells these in lower case. */
enum ValueType {
    WORD(Width.WORD),
    UWORD(Width.WORD),
    CHAR(Width.WORD),
    LONG(Width.LONG),
    /** A returned address: only whether there is one. */
    ADDR(Width.LONG),
    /** Left out. */
    PTR(Width.POINTER),
    /** Ends at a zero. */
    STR(Width.POINTER),
    /** The same, with its address in two words of int_in. */
    INTSTR(Width.LONG),
    /** As many characters as the number before it says. */
    TEXT(Width.POINTER),
    /** One character more than the number before it says. */
    BYTES(Width.POINTER),
    /** A command line, which starts with its length. */
    TAIL(Width.POINTER),
    /** Cconrs's buffer: its size, and then a length and the text. */
    LINE(Width.POINTER),
    /** Dfree's four longs. */
    DISKINFO(Width.POINTER),
    /** An AES message. */
    MSG(Width.POINTER);

    /** Keeps a line within what {@link LogReader} takes, whatever a string's pointer or count. */
    private static final int MAX_TEXT = 1 << 16;

    private static final int LOWEST_ERROR = -128;
    private static final int DISKINFO_LONGS = 4;

    private final Width width;

    ValueType(Width width) {
        this.width = width;
    }

    Width width() {
        return width;
    }

    /** Null for what the log leaves out. {@code before} is the value that precedes this one. */
    @Nullable
    String show(int value, int before, Memory memory) {
        if (value == 0 && (width == Width.POINTER || this == INTSTR)) {
            return null;
        }
        return switch (this) {
            case WORD, LONG -> Integer.toString(value);
            case UWORD -> Integer.toString(value & 0xFFFF);
            case CHAR -> Escapes.quote(String.valueOf(AtariCharset.toUnicode(value & 0xFF)));
            case ADDR -> value < 0 && value >= LOWEST_ERROR ? Integer.toString(value) : value == 0 ? "failed" : "ok";
            case PTR -> null;
            case STR, INTSTR -> string(memory, value, MAX_TEXT);
            case TEXT -> text(memory, value, before);
            case BYTES -> text(memory, value, before + 1);
            case TAIL -> string(memory, value + 1, memory.readByte(value));
            case LINE -> text(memory, value + 2, memory.readByte(value + 1));
            case DISKINFO -> numbers(DISKINFO_LONGS, i -> memory.readLong(value + i * Integer.BYTES));
            case MSG ->
                numbers(wordsOfMessage(memory.readShort(value)), i -> memory.readShort(value + i * Short.BYTES));
        };
    }

    static String string(Memory memory, int address, int longest) {
        int length = 0;
        while (length < longest && memory.readByte(address + length) != 0) {
            length++;
        }
        return text(memory, address, length);
    }

    private static String text(Memory memory, int address, int length) {
        return Escapes.quote(AtariCharset.decode(memory.readBytes(address, Math.max(0, Math.min(length, MAX_TEXT)))));
    }

    private static String numbers(int count, IntUnaryOperator array) {
        return IntStream.range(0, count).map(array).mapToObj(Integer::toString).collect(Collectors.joining(","));
    }

    /** The system leaves leftovers and addresses in the words that a message does not define. */
    private static int wordsOfMessage(int type) {
        return switch (type) {
            case 21, 22, 23, 41 -> 4; // WM_TOPPED, WM_CLOSED, WM_FULLED, AC_CLOSE
            case 10, 24, 25, 26, 40 -> 5; // MN_SELECTED, WM_ARROWED, WM_HSLID, WM_VSLID, AC_OPEN
            default -> 8;
        };
    }
}
