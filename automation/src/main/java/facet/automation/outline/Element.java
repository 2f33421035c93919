package facet.automation.outline;

import facet.automation.screen.Span;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.object.ObjectType;
import facet.gem.geometry.Rect;
import java.util.Collections;
import java.util.Set;

/**
 * One object of a tree that is on the screen.
 *
 * @param index its number in the tree
 * @param text what it shows; for a field, its template filled in
 * @param value what has been typed into a field; the letter of an icon; otherwise empty
 * @param caption the prompt of a field, or the text beside a control that shows none
 * @param textCells where its text is; empty if it shows none
 */
public record Element(
        int index,
        ObjectType type,
        String text,
        String value,
        String caption,
        Set<ObjectFlag> flags,
        Set<ObjectState> states,
        Rect bounds,
        Rect textCells) {
    private static final Set<ObjectFlag> REACTING =
            Set.of(ObjectFlag.SELECTABLE, ObjectFlag.EXIT, ObjectFlag.EDITABLE, ObjectFlag.TOUCHEXIT);

    /** Whether it is there to be clicked, and not only to be read. */
    public boolean isControl() {
        return type == ObjectType.ICON || !Collections.disjoint(flags, REACTING);
    }

    public boolean isField() {
        return flags.contains(ObjectFlag.EDITABLE);
    }

    /** Its text, or else its caption. */
    public String name() {
        return text.isEmpty() ? caption : text;
    }

    /** The part to click: its text, which is known to be uncovered, if it has any. */
    public Rect spot() {
        return textCells.intersects(bounds) ? textCells.intersect(bounds) : bounds;
    }

    /** What a person would call its kind. */
    public String role() {
        if (type == ObjectType.ICON) {
            return "icon";
        }
        if (!isControl()) {
            return "text";
        }
        return isField() ? "field" : flags.contains(ObjectFlag.RBUTTON) ? "radio button" : "button";
    }

    /** Whether that is the letter on this icon. */
    boolean hasLetter(Span span) {
        return type == ObjectType.ICON && value.equals(span.text()) && bounds.contains(span.cells());
    }
}
