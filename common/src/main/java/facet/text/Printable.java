package facet.text;

import java.util.HexFormat;

/** Makes text from a guest, a file or a file's name safe to show on one line of a terminal. */
public final class Printable {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Printable() {}

    /** The text with each control, line-breaking or direction-changing character written as an escape. */
    public static String of(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            switch (Character.getType(character)) {
                case Character.CONTROL -> shown.append("\\x").append(HEX.toHexDigits((byte) character));
                case Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                    shown.append("\\u").append(HEX.toHexDigits(character));
                default -> shown.append(character);
            }
        }
        return shown.toString();
    }
}
