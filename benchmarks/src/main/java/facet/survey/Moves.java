package facet.survey;

import facet.automation.Click;
import facet.automation.keyboard.Chord;
import facet.automation.locate.Target;
import facet.automation.locate.WindowGadget;
import facet.automation.outline.Element;
import facet.automation.outline.Menu;
import facet.automation.outline.Panel;
import facet.automation.screen.Span;
import facet.automation.script.Step;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.object.ObjectType;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.ikbd.MouseButton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a person would try in each part of a screen, the most likely first. */
final class Moves {
    private static final Pattern QUIT =
            Pattern.compile("(?i)\\b(quit\\w*|exit|ende|beenden|programmende|verlassen|fin|sortir|sluta)\\b");
    private static final Pattern FILE = Pattern.compile("(\\p{Alnum}[\\w-]{0,7}) *[ .](\\p{Alnum}{1,3})");
    private static final Pattern NO_DOCUMENT = Pattern.compile(".*\\.(PRG|APP|TOS|TTP|ACC|RSC|INF)");
    private static final int MOST_FIELDS = 2;
    private static final int MOST_SWITCHES = 3;
    private static final int MOST_BUTTONS = 10;
    private static final int MOST_WORDS = 4;
    private static final int NUDGE = 16;

    private Moves() {}

    /** Each button of an alert; or a file and Cancel in the selector. These are found by their labels. */
    static List<Move> inSystemDialog(String place, View view, Panel dialog) {
        if (view.hasSelector()) {
            return List.of(
                    Move.of(place, key("Esc"), new Step.Type(fileIn(view, dialog) + "\n")),
                    Move.of(place, click(Target.label("Cancel"))));
        }
        if (!view.isInAlert()) {
            return List.of(Move.of(place, key("Return")));
        }
        return Stream.concat(
                        dialog.elements().stream()
                                .filter(element ->
                                        element.isControl() && !element.text().isBlank())
                                .sorted(Comparator.comparing(Moves::isNotDefault))
                                .map(button -> Move.of(
                                        place, click(Target.label(button.text().strip())))),
                        Stream.of(Move.of(place, key("Return")))
                                .filter(move -> dialog.elements().stream()
                                        .anyMatch(element -> element.isControl()
                                                && element.text().isBlank())))
                .toList();
    }

    /** Fields and switches first, and then the buttons that may end it. */
    static List<Move> inPanel(String place, Panel panel) {
        List<Element> controls = panel.elements().stream()
                .filter(element -> element.isControl() && !element.states().contains(ObjectState.DISABLED))
                .toList();
        List<Move> moves = new ArrayList<>();
        spread(controls.stream().filter(Element::isField), MOST_FIELDS)
                .forEach(field -> moves.add(onElement(place, field, click(field), new Step.Type("12"))));
        spread(controls.stream().filter(element -> !element.isField() && !ends(element)), MOST_SWITCHES)
                .forEach(control -> moves.add(onElement(place, control, click(control))));
        Stream.concat(
                        spread(controls.stream().filter(each -> ends(each) && isNotDefault(each)), MOST_BUTTONS),
                        controls.stream().filter(each -> !isNotDefault(each)))
                .sorted(Comparator.comparing((Element each) -> each.flags().contains(ObjectFlag.EXIT))
                        .thenComparing(Moves::isNotDefault))
                .forEach(button -> moves.add(onElement(place, button, click(button))));
        spread(controls.stream().filter(element -> element.type() == ObjectType.ICON), MOST_SWITCHES)
                .forEach(icon -> moves.add(Move.of(
                        place, new Step.ClickOn(Click.DOUBLE, at(icon.bounds().centre())))));
        if (panel.kind() == Panel.Kind.DIALOG) {
            // It may be only a picture, or what is left of a dialog that has ended.
            moves.add(new Move(
                    place + " corner",
                    Move.Kind.PLAIN,
                    List.of(click(at(panel.bounds().origin())))));
            if (controls.stream().noneMatch(Moves::ends)) {
                moves.add(Move.of(place, key("Return")));
            }
        }
        return moves;
    }

    /** An accessory is opened from the desktop's first menu, whose first entry is the desktop's own. */
    static List<Move> inMenus(View view) {
        List<Move> moves = new ArrayList<>();
        List<Menu> menus = view.outline().menus();
        for (Menu menu : view.hasApplication() ? menus : menus.stream().limit(1).toList()) {
            String title = menu.equals(menus.get(0)) ? "Desk" : menu.title();
            menu.entries().stream()
                    .skip(view.hasApplication() ? 0 : 1)
                    .filter(entry ->
                            menu.enabled() && entry.enabled() && !entry.text().isBlank())
                    .forEach(entry -> moves.add(new Move(
                            title + entry.bounds(),
                            view.hasApplication() && QUIT.matcher(entry.text()).find()
                                    ? Move.Kind.QUIT
                                    : Move.Kind.MENU,
                            List.of(new Step.Menu(title, entry.text())))));
        }
        return moves;
    }

    /** The moves' keys hold no positions, as the window does not keep its place. */
    static List<Move> inWindow(String place, View view, WindowView window) {
        Rect work = window.workArea().intersect(view.screen());
        List<Step> steps = new ArrayList<>(List.of(
                click(at(part(work, 1, 1))),
                new Step.Type("Abc 12\n"),
                new Step.Drag(at(part(work, 1, 2)), at(part(work, 3, 3))),
                new Step.ClickOn(Click.DOUBLE, at(new Point(work.x() + NUDGE * 2, work.y() + NUDGE / 2))),
                new Step.ClickOn(Click.RIGHT, at(work.centre()))));
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < steps.size() && !work.isEmpty(); i++) {
            moves.add(new Move(place + i, Move.Kind.PLAIN, List.of(steps.get(i))));
        }
        moves.addAll(onWords(place, view, work));
        for (WindowGadget arrow : List.of(WindowGadget.DOWN, WindowGadget.RIGHT)) {
            Point spot = arrow.areaOn(window, view.outline().resolution()).centre();
            if (has(view, window, arrow) && view.screen().contains(spot)) {
                // EmuTOS repeats an arrow from the first moment.
                List<Step> tap = new ArrayList<>(List.of(new Step.Move(spot.x(), spot.y()), new Step.Settle()));
                tap.addAll(press(1));
                moves.add(new Move(place + arrow, Move.Kind.PLAIN, tap));
            }
        }
        if (has(view, window, WindowGadget.FULL)) {
            moves.add(Move.of(place, click(Target.gadget(WindowGadget.FULL))));
        }
        if (has(view, window, WindowGadget.SIZE)) {
            moves.add(Move.of(place, new Step.DragBy(Target.gadget(WindowGadget.SIZE), -3 * NUDGE, -2 * NUDGE)));
        }
        if (has(view, window, WindowGadget.MOVE)) {
            moves.add(Move.of(place, new Step.DragBy(Target.gadget(WindowGadget.MOVE), NUDGE, NUDGE)));
        }
        return moves;
    }

    static List<Move> closing(String place, View view, WindowView window) {
        return has(view, window, WindowGadget.CLOSE)
                ? List.of(Move.of(place, click(Target.gadget(WindowGadget.CLOSE))))
                : List.of();
    }

    /** The work of a program that has a menu bar and no window. */
    static List<Move> onBackground(View view) {
        Rect screen = view.screen();
        return List.of(
                Move.of("background", click(at(part(screen, 2, 2)))),
                Move.of("background", new Step.Drag(at(part(screen, 1, 1)), at(part(screen, 3, 3)))),
                Move.of("background", new Step.Type("Abc 12\n")));
    }

    /** For a screen without GEM's parts. {@code place} tells its pages apart, each of which may want a key. */
    static List<Move> onBareScreen(String place, View view) {
        List<Move> moves = new ArrayList<>();
        if (!view.isAtRest()) {
            moves.add(Move.of(place, new Step.WaitTime(Duration.ofSeconds(3))));
        }
        moves.add(Move.of(place, key("Return")));
        moves.add(new Move(place + " press", Move.Kind.PLAIN, press(10)));
        moves.add(Move.of(place, key("Space")));
        Stream.of("1\n", "y", "2\n", "dir\n", "a", "n").forEach(text -> moves.add(Move.of("", new Step.Type(text))));
        Stream.of("F1", "Down", "Right", "Help").forEach(name -> moves.add(Move.of("", key(name))));
        moves.addAll(onBackground(view));
        moves.add(Move.of("", new Step.ClickOn(Click.RIGHT, at(view.screen().centre()))));
        moves.addAll(onWords("", view, view.screen()));
        Stream.of("Esc", "q", "F10", "Undo", "Ctrl+C").forEach(name -> moves.add(Move.of("", key(name))));
        return moves;
    }

    /** A program may draw its buttons itself. */
    private static List<Move> onWords(String place, View view, Rect area) {
        Stream<Rect> phrases = view.programsText().stream()
                .flatMap(span -> span.phrases().stream())
                .map(Span::cells)
                .filter(area::contains);
        List<Move> moves = new ArrayList<>();
        spread(phrases, MOST_WORDS)
                .forEach(cells -> moves.add(new Move(
                        place + " word " + moves.size(), Move.Kind.PLAIN, List.of(click(at(cells.centre()))))));
        return moves;
    }

    /** A document that the selector lists, or else a new name that fits its pattern. */
    private static String fileIn(View view, Panel selector) {
        String path = view.systemDialogWords().get(0);
        String extension = path.replaceFirst(".*\\.(\\w{1,3})$|.*", "$1");
        return selector.elements().stream()
                .filter(element -> !element.isField() && element.isControl())
                .map(element -> FILE.matcher(element.text().strip()))
                .filter(name -> name.matches())
                .map(name -> name.group(1) + "." + name.group(2))
                .min(Comparator.comparing(name -> NO_DOCUMENT.matcher(name).matches()))
                .filter(name ->
                        !extension.isEmpty() || !NO_DOCUMENT.matcher(name).matches())
                .orElse("NEW." + extension);
    }

    private static boolean has(View view, WindowView window, WindowGadget gadget) {
        return gadget.areaOn(window, view.outline().resolution()).intersects(view.screen());
    }

    /** At most that many, from the first to the last. */
    private static <T> Stream<T> spread(Stream<T> stream, int most) {
        List<T> all = stream.toList();
        return all.size() <= most
                ? all.stream()
                : Stream.iterate(0, i -> i < most, i -> i + 1).map(i -> all.get(i * (all.size() - 1) / (most - 1)));
    }

    private static Move onElement(String place, Element element, Step... steps) {
        return new Move(place + "#" + element.index(), Move.Kind.PLAIN, List.of(steps));
    }

    private static boolean ends(Element element) {
        return element.flags().contains(ObjectFlag.EXIT) || element.flags().contains(ObjectFlag.TOUCHEXIT);
    }

    private static boolean isNotDefault(Element element) {
        return !element.flags().contains(ObjectFlag.DEFAULT);
    }

    private static Point part(Rect area, int quartersAcross, int quartersDown) {
        return new Point(area.x() + area.width() * quartersAcross / 4, area.y() + area.height() * quartersDown / 4);
    }

    private static Target at(Point point) {
        return Target.at(point.x(), point.y());
    }

    private static Step click(Element element) {
        return click(at(element.spot().centre()));
    }

    private static Step click(Target target) {
        return new Step.ClickOn(Click.SINGLE, target);
    }

    /** It needs no pointer. */
    private static List<Step> press(int frames) {
        return List.of(
                new Step.ButtonChange(MouseButton.LEFT, true),
                new Step.WaitFrames(frames),
                new Step.ButtonChange(MouseButton.LEFT, false),
                new Step.Settle());
    }

    private static Step key(String name) {
        return new Step.KeyStroke(Chord.parse(name));
    }
}
