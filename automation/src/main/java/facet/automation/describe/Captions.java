package facet.automation.describe;

import facet.automation.outline.Element;
import facet.gem.geometry.Rect;
import java.util.List;

/** Names each control that has no words of its own after the text beside it, as a reader would. */
final class Captions {
    private Captions() {}

    static List<Element> given(List<Element> elements) {
        return elements.stream().map(element -> captioned(element, elements)).toList();
    }

    private static Element captioned(Element control, List<Element> elements) {
        boolean lacksWords =
                control.isField() ? control.caption().isEmpty() : control.text().isEmpty();
        if (!control.isControl() || !lacksWords) {
            return control;
        }
        Rect box = control.bounds();
        int reach = 2 * box.height();
        // A field's prompt is before it or above it; a check box's words follow it.
        List<Rect> places = control.isField()
                ? List.of(
                        new Rect(box.x() - 2 * reach, box.centre().y(), 2 * reach, 1),
                        new Rect(box.x(), box.y() - box.height(), reach, box.height()))
                : List.of(new Rect(box.right(), box.centre().y(), reach, 1));
        return places.stream()
                .flatMap(place -> elements.stream()
                        .filter(other -> !other.isControl() && other.textCells().intersects(place)))
                .findFirst()
                .map(beside -> withCaption(control, beside.text()))
                .orElse(control);
    }

    private static Element withCaption(Element control, String caption) {
        return new Element(
                control.index(),
                control.type(),
                control.text(),
                control.value(),
                caption,
                control.flags(),
                control.states(),
                control.bounds(),
                control.textCells());
    }
}
