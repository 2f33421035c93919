package facet.tos.object;

import java.util.stream.IntStream;

/** A field's template, in which each underscore is a blank for one character of the entry. */
public record Template(String text) {
    private static final char BLANK = '_';

    /** The columns of the blanks. */
    public int[] blanks() {
        return IntStream.range(0, text.length())
                .filter(column -> text.charAt(column) == BLANK)
                .toArray();
    }

    String fill(String entry, boolean fromRight) {
        int[] blanks = blanks();
        int shift = fromRight ? blanks.length - entry.length() : 0;
        char[] filled = text.toCharArray();
        for (int blank = 0; blank < blanks.length; blank++) {
            int index = blank - shift;
            if (index >= 0 && index < entry.length()) {
                filled[blanks[blank]] = entry.charAt(index);
            }
        }
        return new String(filled);
    }

    /** Where the entry's character {@code index} stands; after the template if there is no blank for it. */
    public int columnOf(int index) {
        int[] blanks = blanks();
        return index < blanks.length ? blanks[index] : text.length();
    }

    /** The first blank after the next {@code separator} from blank {@code index} on; -1 if there is no separator. */
    public int indexAfter(char separator, int index) {
        int column = text.indexOf(separator, columnOf(index));
        return column < 0 ? -1 : new Template(text.substring(0, column)).blanks().length;
    }
}
