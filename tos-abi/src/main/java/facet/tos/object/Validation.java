package facet.tos.object;

import facet.text.AtariCharset;

/** te_pvalid: one letter for each character of a field, saying what may be typed there. The last one repeats. */
public record Validation(String rules) {
    public static final int REFUSED = -1;

    private static final int FIRST_FOREIGN = 0x80;

    /** The capitals of the Atari character set beyond ASCII, apart from the Hebrew letters, which count as such. */
    private static final String FOREIGN_CAPITALS = "ÇÄÅÉÆÖÜßÑŒÀÃÕ";

    private static final int FIRST_HEBREW = 0xC2;
    private static final int LAST_HEBREW = 0xDC;

    /** The code that enters the text when {@code code} is typed at {@code index}, or {@link #REFUSED}. */
    public int admit(int code, int index) {
        char rule = rules.isEmpty() ? ' ' : rules.charAt(Math.min(index, rules.length() - 1));
        if (!allows(rule, code)) {
            return REFUSED;
        }
        return "FfPpx".indexOf(rule) >= 0 && isBetween(code, 'a', 'z') ? code - 'a' + 'A' : code;
    }

    private static boolean allows(char rule, int code) {
        boolean digit = isBetween(code, '0', '9');
        boolean letter = isBetween(code, 'A', 'Z') || isBetween(code, 'a', 'z') || code >= FIRST_FOREIGN;
        boolean inName = digit || letter || code == '_';
        return switch (rule) {
            case '9' -> digit;
            case 'A' -> isCapital(code) || code == ' ';
            case 'N' -> isCapital(code) || code == ' ' || digit;
            case 'a' -> letter || code == ' ';
            case 'n' -> letter || code == ' ' || digit;
            case 'f' -> inName;
            case 'F' -> inName || ":?*".indexOf(code) >= 0;
            case 'p' -> inName || "\\:".indexOf(code) >= 0;
            case 'P' -> inName || "\\:.?*".indexOf(code) >= 0;
            case 'X', 'x' -> true;
            default -> false;
        };
    }

    private static boolean isCapital(int code) {
        return isBetween(code, 'A', 'Z')
                || isBetween(code, FIRST_HEBREW, LAST_HEBREW)
                || FOREIGN_CAPITALS.indexOf(AtariCharset.toUnicode(code)) >= 0;
    }

    private static boolean isBetween(int code, int first, int last) {
        return code >= first && code <= last;
    }
}
