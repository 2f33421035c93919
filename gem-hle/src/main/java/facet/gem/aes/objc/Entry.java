package facet.gem.aes.objc;

import facet.text.AtariCharset;
import facet.tos.object.TedInfo;
import facet.tos.object.Validation;

/** The text of a field while it is edited, and the index of the character that the cursor stands before. */
record Entry(String text, int cursor) {
    /** What {@code key} makes of it, under the rules of {@code field}. */
    Entry after(int key, TedInfo field) {
        return switch (key) {
            case Keys.ESCAPE -> new Entry("", 0);
            case Keys.LEFT -> new Entry(text, Math.max(cursor - 1, 0));
            case Keys.RIGHT -> new Entry(text, cursor < text.length() ? cursor + 1 : cursor);
            case Keys.BACKSPACE -> cursor > 0 ? without(cursor - 1) : this;
            case Keys.DELETE -> without(cursor);
            default -> typed(key & 0xFF, field);
        };
    }

    private Entry without(int index) {
        return new Entry(index < text.length() ? text.substring(0, index) + text.substring(index + 1) : text, index);
    }

    /** In a full field the last character is typed over. */
    private Entry typed(int code, TedInfo field) {
        int capacity = field.capacity();
        if (code == 0 || capacity == 0) {
            return this;
        }
        int index = Math.min(Math.min(cursor, text.length()), capacity - 1);
        int admitted = field.validation().admit(code, index);
        if (admitted == Validation.REFUSED) {
            return skippedTo(field.template().indexAfter(AtariCharset.toUnicode(code), cursor), capacity);
        }
        String longer = text.substring(0, index) + AtariCharset.toUnicode(admitted) + text.substring(index);
        return new Entry(longer.substring(0, Math.min(longer.length(), capacity)), index + 1);
    }

    /** Typing a character of the template, such as a file name's dot, ends the text there with spaces. */
    private Entry skippedTo(int index, int capacity) {
        if (index < 0 || index >= capacity - 1) {
            return this;
        }
        String kept = text.substring(0, Math.min(cursor, text.length()));
        return new Entry(kept + " ".repeat(Math.max(index - kept.length(), 0)), index);
    }
}
