package facet.text;

import java.util.HexFormat;

/** The spelling of a string that scripts, logs and descriptions of the screen share. */
public final class Escapes {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Escapes() {}

    public static String quote(String text) {
        return '"' + escape(text, "") + '"';
    }

    /** Escapes quotes and backslashes, and gives the codes of controls and of the ASCII characters {@code byCode}. */
    public static String escape(String text, String byCode) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (Character.isISOControl(character) || byCode.indexOf(character) >= 0) {
                escaped.append("\\x").append(HEX.toHexDigits((byte) character));
            } else {
                escaped.append(character == '"' || character == '\\' ? "\\" : "")
                        .append(character);
            }
        }
        return escaped.toString();
    }
}
