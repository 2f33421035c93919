package facet.automation.outline;

import facet.gem.aes.object.GemObject;
import facet.gem.aes.object.ObjectType;
import facet.gem.memory.GuestStrings;
import facet.text.AtariCharset;

/** What an object holds in the way of text, according to its tree. See {@link Element} for the parts. */
record Contents(String text, String value, String prompt) {
    private static final int TE_PTMPLT = 4;
    private static final int IB_LETTER = 13;
    private static final char BLANK = '_';
    /** The text of a field that starts with this counts as empty. */
    private static final String EMPTY_MARK = "@";

    static Contents of(GemObject object, ObjectType type) {
        return switch (type) {
            case FTEXT, FBOXTEXT ->
                field(
                        GuestStrings.read(object.memory(), object.memory().readLong(object.spec() + TE_PTMPLT)),
                        object.label());
            case BOXCHAR -> new Contents(letter(object.spec() >>> 24), "", "");
            case ICON -> new Contents(object.label(), letter(object.memory().readByte(object.spec() + IB_LETTER)), "");
            default -> new Contents(object.label(), "", "");
        };
    }

    private static Contents field(String template, String typed) {
        String value = typed.startsWith(EMPTY_MARK) ? "" : typed;
        StringBuilder text = new StringBuilder(template);
        int first = template.indexOf(BLANK);
        int at = first;
        for (int i = 0; i < value.length() && at >= 0; i++) {
            text.setCharAt(at, value.charAt(i));
            at = template.indexOf(BLANK, at + 1);
        }
        return new Contents(
                text.toString(),
                value,
                template.substring(0, Math.max(first, 0)).strip());
    }

    private static String letter(int code) {
        return code == 0 ? "" : String.valueOf(AtariCharset.toUnicode(code));
    }
}
