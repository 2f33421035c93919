package facet.disk.name;

import facet.text.AtariCharset;

/** Names of up to eight characters, with an extension of up to three. */
public final class DosName {
    public static final int STEM_LENGTH = 8;
    public static final int EXTENSION_LENGTH = 3;

    /** A folder's entry for itself. */
    public static final String SELF = ".";

    /** A folder's entry for the folder that holds it. */
    public static final String PARENT = "..";

    private DosName() {}

    /** The name as TOS would store it: a to z in upper case, and over-long parts cut. */
    public static String normalise(String name) {
        return isPlain(name) ? name : unpad(pad(name));
    }

    /** The eleven characters that stand for the name in a directory entry. */
    public static String pad(String name) {
        if (name.equals(SELF) || name.equals(PARENT)) {
            return field(name, STEM_LENGTH + EXTENSION_LENGTH);
        }
        String[] parts = name.split("\\.", -1);
        return field(parts[0], STEM_LENGTH) + field(parts.length > 1 ? parts[1] : "", EXTENSION_LENGTH);
    }

    /** The name for the eleven characters of a directory entry. */
    public static String unpad(String padded) {
        String stem = withoutPadding(padded.substring(0, STEM_LENGTH));
        String extension = withoutPadding(padded.substring(STEM_LENGTH));
        return extension.isEmpty() ? stem : stem + "." + extension;
    }

    /** Whether a new entry may have this normalised name: Atari characters, with no wildcard, separator or control. */
    public static boolean isValid(String name) {
        return !name.isEmpty()
                && !name.startsWith(".")
                && name.chars().allMatch(c -> AtariCharset.fromUnicode((char) c) >= ' ' && "*?:\\".indexOf(c) < 0);
    }

    public static boolean hasWildcards(String pattern) {
        return pattern.contains("*") || pattern.contains("?");
    }

    /** Whether Fsfirst would match: {@code ?} is any character or none, and {@code *} is the rest of its part. */
    public static boolean matches(String pattern, String name) {
        String wanted = pad(pattern);
        String actual = pad(name);
        boolean afterStar = false;
        for (int i = 0; i < wanted.length(); i++) {
            char character = wanted.charAt(i);
            afterStar = character == '*' || (afterStar && i != STEM_LENGTH);
            if (!afterStar && character != '?' && character != actual.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** As TOS makes them: of a to z only, so an accented letter in either case names a different file. */
    public static String inCapitals(String text) {
        StringBuilder capitals = new StringBuilder();
        text.chars().forEach(character -> capitals.append(capital((char) character)));
        return capitals.toString();
    }

    /** Whether it is plainly normal. Each step along a path asks this of all the names before it. */
    private static boolean isPlain(String name) {
        int dot = name.indexOf('.');
        int extension = name.length() - dot - 1;
        boolean fits = dot < 0
                ? name.length() <= STEM_LENGTH
                : dot <= STEM_LENGTH && extension >= 1 && extension <= EXTENSION_LENGTH;
        for (int i = 0; fits && i < name.length(); i++) {
            char character = name.charAt(i);
            fits = i == dot || (character != '.' && character != ' ' && character == capital(character));
        }
        return fits;
    }

    private static char capital(char character) {
        return character >= 'a' && character <= 'z' ? Character.toUpperCase(character) : character;
    }

    private static String field(String part, int length) {
        char[] field = new char[length];
        for (int i = 0; i < length; i++) {
            field[i] = i < part.length() ? capital(part.charAt(i)) : ' ';
        }
        return new String(field);
    }

    private static String withoutPadding(String field) {
        int end = field.length();
        while (end > 0 && field.charAt(end - 1) == ' ') {
            end--;
        }
        return field.substring(0, end);
    }
}
