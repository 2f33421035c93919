package facet.automation.outline;

import facet.automation.screen.Span;
import facet.automation.system.GuestSystem;
import facet.gem.aes.menu.MenuTree;
import facet.gem.aes.screen.Metrics;
import facet.gem.aes.window.Gadget;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is on the screen.
 *
 * @param windows the top one first
 * @param panels the one that was drawn last first
 * @param spans every string that can be read, from the top left, those of menus and panels too
 */
public record Outline(
        Resolution resolution, List<Menu> menus, List<WindowView> windows, List<Panel> panels, List<Span> spans) {
    public Outline {
        menus = List.copyOf(menus);
        windows = List.copyOf(windows);
        panels = List.copyOf(panels);
        spans = List.copyOf(spans);
    }

    public static Outline of(GuestSystem system, List<Span> spans) {
        MenuTree menu = system.menu();
        List<WindowView> windows = system.windows();
        List<TreeReading> readings = TreeSearch.roots(system.board().memory()).stream()
                .filter(root -> menu == null || root.tree() != menu.tree())
                .map(root -> new TreeReading(root, spans))
                .toList();
        Rect menuBar = Metrics.of(system.board().resolution()).menuBar();
        List<Panel> panels = showing(readings).stream()
                .map(reading -> reading.panel(system.screen().bounds()))
                .filter(panel -> !panel.elements().stream().allMatch(element -> menuBar.contains(element.bounds())))
                .filter(panel -> windows.stream().noneMatch(window -> isFrame(panel, window)))
                .toList();
        return new Outline(
                system.board().resolution(), menu == null ? List.of() : Menu.allOf(menu), windows, panels, spans);
    }

    /** Those of every panel. */
    public Stream<Element> elements() {
        return panels.stream().flatMap(panel -> panel.elements().stream());
    }

    /** The dialog that was drawn last, which is the one that has the mouse. */
    public Optional<Panel> dialog() {
        return panels.stream()
                .filter(panel -> panel.kind() == Panel.Kind.DIALOG)
                .findFirst();
    }

    /** The strings that are not a panel's, a title or a gadget's symbol. */
    public List<Span> looseText() {
        List<Rect> taken = elements().map(Element::textCells).toList();
        Metrics metrics = Metrics.of(resolution);
        return spans.stream()
                .flatMap(span -> span.without(taken).stream())
                .filter(span -> menus.isEmpty()
                        || !metrics.menuBar().contains(span.cells())
                        || menus.stream().noneMatch(menu -> span.text().contains(menu.title())))
                .filter(span -> windows.stream()
                        .noneMatch(window -> window.area(Gadget.NAME, metrics).contains(span.cells())))
                .filter(span -> elements().noneMatch(element -> element.hasLetter(span)))
                .filter(span -> !span.text().chars().allMatch(Character::isISOControl))
                .toList();
    }

    /** One thing a line. */
    public String toText() {
        return OutlineText.of(this);
    }

    public String toJson() {
        return OutlineJson.of(this);
    }

    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** The topmost window with that title, or else with that in its title. */
    public static Optional<WindowView> window(List<WindowView> windows, String title) {
        return Stream.concat(
                        windows.stream().filter(window -> window.title().strip().equals(title.strip())),
                        windows.stream().filter(window -> window.title().contains(title)))
                .findFirst();
    }

    /** A tree that is not in use may well have its "OK" where another shows one. The text is the better match's. */
    private static List<TreeReading> showing(List<TreeReading> readings) {
        List<TreeReading> bestFirst = new ArrayList<>(readings);
        bestFirst.sort(Comparator.comparingInt(
                        (TreeReading reading) -> -reading.confirmed().size())
                .thenComparingInt(TreeReading::missing));
        List<TreeReading> showing = new ArrayList<>();
        List<Rect> taken = new ArrayList<>();
        for (TreeReading reading : bestFirst) {
            List<Rect> places =
                    reading.confirmed().stream().map(Element::textCells).toList();
            if (!places.isEmpty()
                    && places.stream().noneMatch(place -> taken.stream().anyMatch(place::intersects))) {
                showing.add(reading);
                taken.addAll(places);
            }
        }
        showing.sort(Comparator.comparingInt(TreeReading::order).reversed());
        return showing;
    }

    /** A ROM draws a window's frame from a tree. */
    private static boolean isFrame(Panel panel, WindowView window) {
        return panel.bounds().origin().equals(window.bounds().origin())
                && !window.workArea().inset(-1).contains(panel.bounds())
                && window.bounds().inset(-2).contains(panel.bounds());
    }
}
