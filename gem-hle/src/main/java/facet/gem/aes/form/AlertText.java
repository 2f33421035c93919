package facet.gem.aes.form;

import facet.gem.art.Icon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The three parts of form_alert's string, "[sign][line|line][button|button]". Any string gives some alert. */
record AlertText(@Nullable Icon sign, List<String> lines, List<String> buttons) {
    private static final int MAX_LINES = 5;
    private static final int MAX_LINE_LENGTH = 40;
    private static final int MAX_BUTTONS = 3;
    private static final int MAX_BUTTON_LENGTH = 20;
    private static final int SIGN = 1;
    private static final int LINES = 3;

    static AlertText parse(String source) {
        List<String> lines = new ArrayList<>();
        List<String> buttons = new ArrayList<>();
        split(source, split(source, LINES, lines), buttons);
        Icon sign =
                switch (source.length() > SIGN ? source.charAt(SIGN) : '0') {
                    case '0' -> null;
                    case '1' -> Icon.NOTE;
                    case '2' -> Icon.WAIT;
                    default -> Icon.STOP;
                };
        return new AlertText(
                sign, cut(lines, MAX_LINES, MAX_LINE_LENGTH), cut(buttons, MAX_BUTTONS, MAX_BUTTON_LENGTH));
    }

    /** Reads the bracket at {@code start} and returns where the next begins. A doubled "|" or "]" stands for one. */
    private static int split(String source, int start, List<String> pieces) {
        StringBuilder piece = new StringBuilder();
        int next = source.startsWith("[", start) ? start + 1 : start;
        while (next < source.length()) {
            char character = source.charAt(next++);
            if (character != '|' && character != ']') {
                piece.append(character);
            } else if (source.startsWith(String.valueOf(character), next)) {
                piece.append(source.charAt(next++));
            } else if (character == '|') {
                pieces.add(piece.toString());
                piece.setLength(0);
            } else {
                break;
            }
        }
        pieces.add(piece.toString());
        return next;
    }

    private static List<String> cut(List<String> pieces, int count, int length) {
        return pieces.stream()
                .limit(count)
                .map(piece -> piece.substring(0, Math.min(piece.length(), length)))
                .toList();
    }
}
