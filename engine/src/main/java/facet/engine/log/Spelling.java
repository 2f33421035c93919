package facet.engine.log;

import facet.engine.log.Bindings.Binding;
import java.util.Locale;

/**
 * Gives a line back as Facet writes it, whatever an editor has done to its blanks, letter case, quotes and dashes.
 * Within a string only what the ST has no character for is changed, so no two calls become one.
 */
final class Spelling {
    private static final String WORKSTATION = "ws=";
    private static final int HEX_ESCAPE = 4;

    private Spelling() {}

    static String standard(String line) {
        String text = plainCharacters(line);
        StringBuilder standard = new StringBuilder(text.length());
        boolean hasFunction = false;
        for (int at = skipBlanks(text, 0); at < text.length(); ) {
            int end = endOfWord(text, at);
            String word = text.substring(at, end);
            if (standard.isEmpty()) {
                standard.append(withEscapes(upper(word)));
            } else if (hasFunction || word.regionMatches(true, 0, WORKSTATION, 0, WORKSTATION.length())) {
                standard.append(' ').append(field(word));
            } else {
                Binding binding = Bindings.named(word);
                standard.append(' ').append(binding == null ? word : binding.name());
                hasFunction = true;
            }
            at = skipBlanks(text, end);
        }
        return standard.toString();
    }

    /** Of a standard line; empty if it has too few words. */
    static String functionOf(String line) {
        int start = line.indexOf(' ') + 1;
        start = line.startsWith(WORKSTATION, start) ? line.indexOf(' ', start) + 1 : start;
        int end = line.indexOf(' ', start);
        return start == 0 ? "" : line.substring(start, end < 0 ? line.length() : end);
    }

    private static String plainCharacters(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) > '~') {
                return line.replaceAll("[“”„]", "\"")
                        .replaceAll("[‘’]", "'")
                        .replaceAll("[−–]", "-")
                        .replaceAll("[\u00A0\u202F]", " ")
                        .replace("→", LogSyntax.ARROW);
            }
        }
        return line;
    }

    /** GEMDOS makes only ASCII letters capitals. */
    private static String upper(String program) {
        char[] letters = program.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] <= 'z' ? Character.toUpperCase(letters[i]) : letters[i];
        }
        return new String(letters);
    }

    private static String field(String word) {
        int quote = word.indexOf('"');
        return quote < 0
                ? word.toLowerCase(Locale.ROOT)
                : word.substring(0, quote).toLowerCase(Locale.ROOT) + withEscapes(word.substring(quote));
    }

    private static String withEscapes(String text) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        char[] letters = text.toCharArray();
        for (int at = text.indexOf('\\');
                at >= 0 && at + HEX_ESCAPE <= letters.length;
                at = text.indexOf('\\', at + 2)) {
            if (Character.toLowerCase(letters[at + 1]) == 'x') {
                letters[at + 1] = 'x';
                letters[at + 2] = Character.toUpperCase(letters[at + 2]);
                letters[at + 3] = Character.toUpperCase(letters[at + 3]);
            }
        }
        return new String(letters);
    }

    private static int skipBlanks(String text, int from) {
        int at = from;
        while (at < text.length() && isBlank(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static int endOfWord(String text, int start) {
        boolean quoted = false;
        int at = start;
        while (at < text.length() && (quoted || !isBlank(text.charAt(at)))) {
            quoted ^= text.charAt(at) == '"';
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length());
    }

    private static boolean isBlank(char character) {
        return character == ' ' || character == '\t';
    }
}
