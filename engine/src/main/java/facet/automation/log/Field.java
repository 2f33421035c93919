package facet.automation.log;

import java.util.Arrays;
import java.util.HexFormat;

/** One {@code name=value} of a call's line, with the value as it is written. */
public record Field(String name, String value) {
    public static final String POINTS = "pts";
    public static final String INTS = "int";
    public static final String TEXT = "text";
    public static final String SOURCE = "src";
    public static final String DESTINATION = "dst";

    /** The value of an invalid handle, and of whatever lies behind a wild pointer. */
    public static final String UNKNOWN = "?";

    /** The numbers of an array; an {@link IllegalArgumentException} if this is none. */
    public int[] words() {
        return Arrays.stream(value.split(",", -1)).mapToInt(Integer::parseInt).toArray();
    }

    /** A string without its quotes and escapes; an {@link IllegalArgumentException} if this is none. */
    public String text() {
        int end = value.length() - 1;
        if (end < 1 || value.charAt(0) != '"' || value.charAt(end) != '"') {
            throw new IllegalArgumentException(this + " is not a string");
        }
        StringBuilder text = new StringBuilder();
        for (int at = 1; at < end; ) {
            char character = value.charAt(at++);
            if (character != '\\') {
                text.append(character);
            } else if (value.charAt(at) == 'x' && at + 2 < end) {
                text.append((char) HexFormat.fromHexDigits(value, at + 1, at + 3));
                at += 3;
            } else {
                text.append(value.charAt(at++));
            }
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return name + "=" + value;
    }
}
