package facet.automation.describe;

import facet.gem.aes.object.ObjectType;
import facet.text.AtariCharset;
import facet.tos.object.GemObject;
import facet.tos.object.IconBlock;
import facet.tos.object.TedInfo;

/** What an object holds in the way of text, according to its tree. See {@link Element} for the parts. */
record Contents(String text, String value, String prompt) {
    static Contents of(GemObject object, ObjectType type) {
        return switch (type) {
            case FTEXT, FBOXTEXT -> field(object.tedInfo());
            case BOXCHAR -> new Contents(letter(object.spec() >>> 24), "", "");
            case ICON ->
                new Contents(object.label(), letter(new IconBlock(object.memory(), object.spec()).letter()), "");
            default -> new Contents(object.label(), "", "");
        };
    }

    private static Contents field(TedInfo field) {
        return new Contents(field.formatted(), field.entry(), field.prompt().strip());
    }

    private static String letter(int code) {
        return code == 0 ? "" : String.valueOf(AtariCharset.toUnicode(code));
    }
}
