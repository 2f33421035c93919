package facet.automation.script;

import static facet.text.Escapes.quote;

import facet.automation.locate.Target;
import facet.automation.locate.WindowGadget;
import facet.automation.outline.Element;
import facet.automation.outline.Menu;
import facet.automation.outline.Outline;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Point;
import facet.text.Escapes;
import java.util.Optional;
import java.util.stream.Stream;

/** Names a pixel as a person would in a script. */
final class PlaceNames {
    private PlaceNames() {}

    static Optional<String> of(Outline outline, Point place) {
        return menuEntry(outline, place)
                .or(() -> control(outline.dialog().stream().flatMap(dialog -> dialog.elements().stream()), place))
                .or(() -> inWindow(outline, place))
                .or(() -> control(outline.elements(), place));
    }

    /** A title stays selected while the program acts on the choice, so the entry must also be on the screen. */
    private static Optional<String> menuEntry(Outline outline, Point place) {
        return outline.menus().stream()
                .filter(Menu::selected)
                .flatMap(menu -> menu.entries().stream()
                        .filter(entry -> entry.bounds().contains(place))
                        .filter(entry -> outline.spans().stream()
                                .anyMatch(span -> span.cells().intersects(entry.bounds())
                                        && span.text().contains(entry.text())))
                        .map(entry -> "menu " + quote(menu.title()) + " " + quote(entry.text())))
                .findFirst();
    }

    private static Optional<String> control(Stream<Element> elements, Point place) {
        return elements.filter(
                        element -> element.isControl() && element.bounds().contains(place))
                .map(element -> element.isField() ? element.caption() : element.name())
                .filter(name -> !name.isBlank())
                .map(Escapes::quote)
                .findFirst();
    }

    private static Optional<String> inWindow(Outline outline, Point place) {
        return outline.windows().stream()
                .filter(window -> window.bounds().contains(place))
                .findFirst()
                .map(window -> {
                    Stream<Element> inside = outline.elements()
                            .filter(element -> window.workArea().contains(element.spot()));
                    String title = window.title().strip();
                    return control(inside, place).orElseGet(() -> Targets.spell(partOf(window, outline, place)))
                            + (title.isEmpty() ? "" : " in " + quote(title));
                });
    }

    private static Target partOf(WindowView window, Outline outline, Point place) {
        for (WindowGadget gadget : WindowGadget.values()) {
            if (gadget.areaOn(window, outline.resolution()).contains(place)) {
                return Target.gadget(gadget);
            }
        }
        return Target.at(
                place.x() - window.workArea().x(), place.y() - window.workArea().y());
    }
}
