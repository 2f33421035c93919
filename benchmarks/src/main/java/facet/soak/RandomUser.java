package facet.soak;

import static facet.soak.Sightings.dialogIn;

import facet.automation.AtariSt;
import facet.automation.outline.Element;
import facet.automation.outline.Menu;
import facet.automation.outline.Outline;
import facet.automation.outline.Panel;
import facet.automation.screen.Span;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.ikbd.Key;
import facet.tos.window.FrameLayout;
import facet.tos.window.Gadget;
import facet.tos.window.Metrics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Chooses what to do next. Blind input alone seldom gets past a menu, so this user also aims at what the screen shows.
 * Errands are dealt from a shuffled pack, so that a short run has each.
 */
final class RandomUser {
    private static final List<String> KEYS =
            List.of("Return", "Esc", "Space", "Q", "Backspace", "Delete", "Tab", "Up", "Down", "Left", "Ctrl+C");

    private static final String DRIVE_C = "DISK C";
    private static final String TRASH = "TRASH";

    private final Hands hands;
    private final AtariSt st;
    private final Random dice;
    private final WayOut wayOut;
    private final List<Runnable> errands = new ArrayList<>();
    private final List<Runnable> pack = new ArrayList<>();

    /** The screen at the last look. */
    private Outline seen;

    RandomUser(Hands hands, List<DeskAccessory> accessories) {
        this.hands = hands;
        st = hands.st();
        seen = st.outline();
        dice = hands.dice();
        wayOut = new WayOut(hands);
        accessories.forEach(accessory -> errands.add(() -> use(accessory)));
        errands.addAll(Collections.nCopies(3, this::chooseFromMenu));
        errands.addAll(Collections.nCopies(3, this::workWindow));
        errands.addAll(Collections.nCopies(3, this::dragFile));
        errands.addAll(Collections.nCopies(2, this::openFile));
        errands.addAll(Collections.nCopies(2, () -> fiddle(hands.screen())));
        errands.add(this::askAboutFile);
        errands.add(hands::flail);
    }

    void runErrand() {
        if (pack.isEmpty()) {
            pack.addAll(errands);
            Collections.shuffle(pack, dice);
        }
        look();
        if (!wayOut.isAtDesktop(seen)) {
            wayOut.leave(seen);
            look();
        }
        pack.remove(pack.size() - 1).run();
        for (int left = 6; left > 0 && dialogIn(look()).isPresent(); left--) {
            answer(dialogIn(seen).orElseThrow());
        }
    }

    private void use(DeskAccessory accessory) {
        hands.sightings().countIfOpenedBy(accessory, () -> hands.choose("Desk", accessory.entry()));
        look();
        for (int left = dice.nextInt(4); left > 0 && dialogIn(seen).isEmpty(); left--) {
            fiddle(
                    seen.windows().isEmpty()
                            ? hands.screen()
                            : seen.windows().get(0).workArea());
        }
    }

    private void chooseFromMenu() {
        if (seen.menus().isEmpty()) {
            return;
        }
        Menu menu = hands.any(seen.menus());
        List<Menu.Entry> entries =
                menu.entries().stream().filter(Menu.Entry::enabled).toList();
        if (!entries.isEmpty()) {
            hands.choose(menu.title(), hands.any(entries).text());
        }
    }

    private void workWindow() {
        if (seen.windows().isEmpty()) {
            openDrive();
            return;
        }
        WindowView window = dice.nextInt(4) == 0
                ? hands.any(seen.windows())
                : seen.windows().get(0);
        for (Gadget gadget :
                List.of(hands.any(List.of(Gadget.MOVER, Gadget.SIZER)), hands.any(List.of(Gadget.values())))) {
            Point place = gadgetOf(window, gadget);
            switch (gadget) {
                case MOVER, SIZER, VSLIDE, HSLIDE -> hands.drag(place, hands.anywhere());
                default -> hands.click(place);
            }
            window = st.windows().stream().findFirst().orElse(window);
        }
    }

    private void openFile() {
        hands.doubleClick(file());
    }

    private void askAboutFile() {
        hands.click(dice.nextInt(3) == 0 ? drive() : file());
        look().menus().stream()
                .filter(menu -> menu.title().equals("File"))
                .flatMap(menu -> menu.entries().stream())
                .filter(entry -> entry.enabled() && entry.text().endsWith("..."))
                .map(Menu.Entry::text)
                .reduce((one, other) -> dice.nextBoolean() ? one : other)
                .ifPresent(entry -> hands.choose("File", entry));
    }

    private void dragFile() {
        Point from = file();
        Point to =
                switch (dice.nextInt(4)) {
                    case 0 -> onText(span -> span.text().contains(TRASH));
                    case 1 -> onText(span -> true);
                    default -> drive();
                };
        if (dice.nextInt(3) == 0) {
            hands.holding(Key.CONTROL, () -> hands.drag(from, to));
        } else {
            hands.drag(from, to);
        }
    }

    /** An item in the top window, which is first made to show a folder. */
    private Point file() {
        if (!showsFolder() || hidesIcons() || dice.nextInt(4) == 0) {
            openDrive();
        }
        Rect area = showsFolder() ? seen.windows().get(0).workArea() : hands.screen();
        return onText(span -> area.contains(span.cells().centre()));
    }

    private boolean showsFolder() {
        return !seen.windows().isEmpty() && seen.windows().get(0).title().matches(" [A-P]:\\\\[^.]* ");
    }

    private boolean hidesIcons() {
        return Stream.of(DRIVE_C, TRASH)
                .anyMatch(label ->
                        seen.spans().stream().noneMatch(span -> span.text().contains(label)));
    }

    private void openDrive() {
        if (hidesIcons()) {
            for (int left = 8; left > 0 && !st.windows().isEmpty(); left--) {
                hands.click(gadgetOf(st.windows().get(0), Gadget.CLOSER));
            }
            look();
        }
        hands.doubleClick(drive());
        look();
    }

    private Point gadgetOf(WindowView window, Gadget gadget) {
        return hands.within(FrameLayout.of(window, Metrics.of(st.resolution())).area(gadget));
    }

    /** Mostly drive C, whose changes can be counted. */
    private Point drive() {
        String label = dice.nextInt(3) == 0 ? "DISK " : DRIVE_C;
        return onText(span -> span.text().contains(label));
    }

    private void answer(Panel dialog) {
        List<Element> controls =
                dialog.elements().stream().filter(Element::isControl).toList();
        if (controls.stream().anyMatch(Element::isField) && dice.nextBoolean()) {
            hands.key(hands.any(KEYS.subList(1, KEYS.size())));
            hands.typeAnything();
        }
        switch (controls.isEmpty() ? 0 : dice.nextInt(8)) {
            case 0 -> fiddle(dialog.bounds());
            case 1, 2, 3 -> hands.key("Return");
            default -> {
                Element control = hands.any(controls);
                hands.click(hands.within(control.spot()));
                if (!control.flags().contains(ObjectFlag.EXIT)) {
                    hands.click(hands.within(hands.any(controls).spot()));
                }
            }
        }
    }

    private void fiddle(Rect area) {
        Point place = dice.nextBoolean() ? hands.within(area) : onText(span -> area.intersects(span.cells()));
        switch (dice.nextInt(10)) {
            case 0 -> hands.key(hands.any(KEYS));
            case 1 -> hands.typeAnything();
            case 2 -> hands.doubleClick(place);
            case 3 -> hands.rightClick(place);
            case 4 -> hands.drag(place, hands.anywhere());
            case 5 -> hands.holding(Key.LEFT_SHIFT, () -> hands.click(place));
            case 6 -> hands.flail();
            default -> hands.click(place);
        }
    }

    /** Anywhere, if no such text shows. */
    private Point onText(Predicate<Span> wanted) {
        List<Span> spans = seen.spans().stream()
                .flatMap(span -> span.phrases().stream())
                .filter(wanted)
                .toList();
        return spans.isEmpty()
                ? hands.anywhere()
                : hands.within(hands.any(spans).cells());
    }

    private Outline look() {
        seen = hands.sightings().look();
        return seen;
    }
}
