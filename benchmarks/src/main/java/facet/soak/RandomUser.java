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
 * Its jobs come in shuffled rounds, so that a short run has each.
 */
final class RandomUser {
    private static final List<String> KEYS =
            List.of("Return", "Esc", "Space", "Q", "Backspace", "Delete", "Tab", "Up", "Down", "Left", "Ctrl+C");

    private static final String DRIVE_C = "DISK C";
    private static final String TRASH = "TRASH";

    private final Gestures gestures;
    private final AtariSt st;
    private final Random dice;
    private final DesktopRecovery recovery;
    private final List<Runnable> jobs = new ArrayList<>();
    private final List<Runnable> round = new ArrayList<>();

    /** The screen at the last look. */
    private Outline seen;

    RandomUser(Gestures gestures, List<DeskAccessory> accessories) {
        this.gestures = gestures;
        st = gestures.st();
        seen = st.outline();
        dice = gestures.dice();
        recovery = new DesktopRecovery(gestures);
        accessories.forEach(accessory -> jobs.add(() -> use(accessory)));
        jobs.addAll(Collections.nCopies(3, this::chooseFromMenu));
        jobs.addAll(Collections.nCopies(3, this::workWindow));
        jobs.addAll(Collections.nCopies(3, this::dragFile));
        jobs.addAll(Collections.nCopies(2, this::openFile));
        jobs.addAll(Collections.nCopies(2, () -> fiddle(gestures.screen())));
        jobs.add(this::askAboutFile);
        jobs.add(gestures::flail);
    }

    void runErrand() {
        if (round.isEmpty()) {
            round.addAll(jobs);
            Collections.shuffle(round, dice);
        }
        look();
        if (!recovery.isAtDesktop(seen)) {
            recovery.leave(seen);
            look();
        }
        round.remove(round.size() - 1).run();
        for (int left = 6; left > 0 && dialogIn(look()).isPresent(); left--) {
            answer(dialogIn(seen).orElseThrow());
        }
    }

    private void use(DeskAccessory accessory) {
        gestures.sightings().countIfOpenedBy(accessory, () -> gestures.choose("Desk", accessory.entry()));
        look();
        for (int left = dice.nextInt(4); left > 0 && dialogIn(seen).isEmpty(); left--) {
            fiddle(
                    seen.windows().isEmpty()
                            ? gestures.screen()
                            : seen.windows().get(0).workArea());
        }
    }

    private void chooseFromMenu() {
        if (seen.menus().isEmpty()) {
            return;
        }
        Menu menu = gestures.any(seen.menus());
        List<Menu.Entry> entries =
                menu.entries().stream().filter(Menu.Entry::enabled).toList();
        if (!entries.isEmpty()) {
            gestures.choose(menu.title(), gestures.any(entries).text());
        }
    }

    private void workWindow() {
        if (seen.windows().isEmpty()) {
            openDrive();
            return;
        }
        WindowView window = dice.nextInt(4) == 0
                ? gestures.any(seen.windows())
                : seen.windows().get(0);
        for (Gadget gadget :
                List.of(gestures.any(List.of(Gadget.MOVER, Gadget.SIZER)), gestures.any(List.of(Gadget.values())))) {
            Point place = gadgetOf(window, gadget);
            switch (gadget) {
                case MOVER, SIZER, VSLIDE, HSLIDE -> gestures.drag(place, gestures.anywhere());
                default -> gestures.click(place);
            }
            window = st.windows().stream().findFirst().orElse(window);
        }
    }

    private void openFile() {
        gestures.doubleClick(file());
    }

    private void askAboutFile() {
        gestures.click(dice.nextInt(3) == 0 ? drive() : file());
        look().menus().stream()
                .filter(menu -> menu.title().equals("File"))
                .flatMap(menu -> menu.entries().stream())
                .filter(entry -> entry.enabled() && entry.text().endsWith("..."))
                .map(Menu.Entry::text)
                .reduce((one, other) -> dice.nextBoolean() ? one : other)
                .ifPresent(entry -> gestures.choose("File", entry));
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
            gestures.holding(Key.CONTROL, () -> gestures.drag(from, to));
        } else {
            gestures.drag(from, to);
        }
    }

    /** An item in the top window, which is first made to show a folder. */
    private Point file() {
        if (!showsFolder() || hidesIcons() || dice.nextInt(4) == 0) {
            openDrive();
        }
        Rect area = showsFolder() ? seen.windows().get(0).workArea() : gestures.screen();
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
                gestures.click(gadgetOf(st.windows().get(0), Gadget.CLOSER));
            }
            look();
        }
        gestures.doubleClick(drive());
        look();
    }

    private Point gadgetOf(WindowView window, Gadget gadget) {
        return gestures.within(
                FrameLayout.of(window, Metrics.of(st.resolution())).area(gadget));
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
            gestures.key(gestures.any(KEYS.subList(1, KEYS.size())));
            gestures.typeAnything();
        }
        switch (controls.isEmpty() ? 0 : dice.nextInt(8)) {
            case 0 -> fiddle(dialog.bounds());
            case 1, 2, 3 -> gestures.key("Return");
            default -> {
                Element control = gestures.any(controls);
                gestures.click(gestures.within(control.spot()));
                if (!control.flags().contains(ObjectFlag.EXIT)) {
                    gestures.click(gestures.within(gestures.any(controls).spot()));
                }
            }
        }
    }

    private void fiddle(Rect area) {
        Point place = dice.nextBoolean() ? gestures.within(area) : onText(span -> area.intersects(span.cells()));
        switch (dice.nextInt(10)) {
            case 0 -> gestures.key(gestures.any(KEYS));
            case 1 -> gestures.typeAnything();
            case 2 -> gestures.doubleClick(place);
            case 3 -> gestures.rightClick(place);
            case 4 -> gestures.drag(place, gestures.anywhere());
            case 5 -> gestures.holding(Key.LEFT_SHIFT, () -> gestures.click(place));
            case 6 -> gestures.flail();
            default -> gestures.click(place);
        }
    }

    /** Anywhere, if no such text shows. */
    private Point onText(Predicate<Span> wanted) {
        List<Span> spans = seen.spans().stream()
                .flatMap(span -> span.phrases().stream())
                .filter(wanted)
                .toList();
        return spans.isEmpty()
                ? gestures.anywhere()
                : gestures.within(gestures.any(spans).cells());
    }

    private Outline look() {
        seen = gestures.sightings().look();
        return seen;
    }
}
