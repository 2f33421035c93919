package facet.survey;

import facet.automation.screen.Picture;
import facet.automation.script.Step;
import facet.survey.Places.Place;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Uses a program on both systems, choosing each move by what the ROM shows. It makes each move once. Where none is
 * left, or the program has ended or failed, it goes back to the last screen that has one.
 */
final class Visit {
    /** A program that shows so many does more than refuse to run. */
    static final int ENOUGH_SCREENS = 4;

    private static final int MOST_MOVES = 120;
    private static final Duration MOST_TIME = Duration.ofMinutes(4);
    private static final int MOVES_TO_QUIT = 4;

    /** Systems that start in different states may yet meet, as when only one has an alert to answer. */
    private static final int MOST_MOVES_APART = 4;

    /** So many changed pixels are more than a clock in a corner. */
    private static final int COVERING_PIXELS = 2000;

    /** A screen, and the machines as they were there. */
    private record Stop(Place place, Look look, Twins.Moment moment) {}

    private final Twins twins;
    private final Judge judge;
    private final boolean isAccessory;
    private final Places places = new Places();
    private final Set<String> made = new HashSet<>();
    private final List<Stop> stops = new ArrayList<>();
    private final Set<String> sights = new LinkedHashSet<>();
    private final List<View> screens = new ArrayList<>();
    private @Nullable Look desktop;
    private @Nullable Stop withMenus;
    private boolean hasTriedDesktop;
    private int moves;
    private int movesApart;

    Visit(Twins twins, boolean isAccessory) {
        this.twins = twins;
        this.isAccessory = isAccessory;
        judge = new Judge(twins);
    }

    void run() {
        Stop here = arrive(judge.play(List.of(new Step.Settle())), null, "", false);
        while (moves < MOST_MOVES && twins.spent().compareTo(MOST_TIME) < 0) {
            Stop from = here != null && next(here, false).isPresent() ? here : goBack(false);
            if (from == null) {
                break;
            }
            here = make(next(from, false).orElseThrow(), from);
        }
        here = goBack(true);
        for (int i = 0; i < MOVES_TO_QUIT && here != null; i++) {
            Optional<Move> move = i == 0 ? next(here, true) : next(here, false);
            here = move.isPresent() ? make(move.get(), here) : null;
        }
    }

    List<Finding> findings() {
        return judge.findings();
    }

    int moves() {
        return moves;
    }

    /** The first few different screens that the program has shown on the ROM. */
    List<Picture> screens() {
        return screens.stream().map(View::picture).toList();
    }

    /** Some of the words on them. */
    String sights() {
        return String.join(" / ", sights);
    }

    private Optional<Move> next(Stop stop, boolean isQuit) {
        return stop.place().moves().stream()
                .filter(move -> (move.kind() == Move.Kind.QUIT) == isQuit && !made.contains(move.key()))
                .findFirst();
    }

    /** The main screen comes first, so that one deep dialog does not use up the moves that are meant for the menus. */
    private @Nullable Stop goBack(boolean isQuit) {
        Optional<Stop> stop = stops.stream()
                .filter(each -> next(each, isQuit).isPresent())
                .reduce((earlier, later) -> isHome(earlier) && !isHome(later) ? earlier : later);
        stop.ifPresent(each -> judge.goBackTo(each.moment(), each.look()));
        return stop.orElse(null);
    }

    private static boolean isHome(Stop stop) {
        return stop.place().name().equals(Places.HOME);
    }

    private @Nullable Stop make(Move move, Stop from) {
        moves++;
        made.add(move.key());
        View before = from.look().rom();
        if (desktop == null && move.kind() == Move.Kind.MENU && !before.hasApplication()) {
            desktop = from.look();
            judge.compareWith(desktop);
        }
        int findings = judge.findingCount();
        Look look = judge.play(move.steps());
        if (look == null && move.kind() != Move.Kind.PLAIN && judge.hasMissedMenu()) {
            made.remove(move.key());
            stops.remove(from);
            remember(new Stop(places.withoutMenus(from.place(), before), from.look(), from.moment()));
            return null;
        }
        withMenus = move.kind() == Move.Kind.MENU ? from : withMenus;
        return arrive(look, from, move.key(), move.kind() == Move.Kind.PLAIN && judge.findingCount() > findings);
    }

    /** Null if this is no screen to go on from. A gesture that {@code hasParted} the systems is taken back. */
    private @Nullable Stop arrive(@Nullable Look look, @Nullable Stop from, String opener, boolean hasParted) {
        if (look == null) {
            return null;
        }
        View view = look.rom();
        boolean isCovered = desktop != null && look.drawnOver(desktop).cardinality() > COVERING_PIXELS;
        note(view, isCovered);
        boolean wereInStep = from != null && from.look().stateDifferences().isEmpty();
        if (!look.stateDifferences().isEmpty() && (wereInStep || ++movesApart > MOST_MOVES_APART)) {
            return null;
        }
        if (!isAccessory && !view.hasApplication() && view.systemDialog().isEmpty()) {
            tryDesktop();
            return null;
        }
        Place place = places.of(view, opener, isCovered);
        if (hasParted && from != null && isAlike(view, place, from)) {
            return null;
        }
        if (place.moves().stream().allMatch(move -> made.contains(move.key()))) {
            return null;
        }
        Stop stop = new Stop(place, look, twins.now());
        remember(stop);
        return stop;
    }

    private static boolean isAlike(View view, Place place, Stop stop) {
        View earlier = stop.look().rom();
        return place.name().equals(stop.place().name())
                && view.windows().size() == earlier.windows().size()
                && view.outline().menus().size() == earlier.outline().menus().size()
                && !(view.windows().isEmpty() && view.dialog().isEmpty());
    }

    /** It displaces the stops that offer nothing else, but for the last one whose menus are known to drop. */
    private void remember(Stop stop) {
        Set<String> offered = new HashSet<>(made);
        stop.place().moves().forEach(move -> offered.add(move.key()));
        stops.removeIf(old -> !old.equals(withMenus)
                && old.place().moves().stream()
                        .allMatch(
                                move -> (old.place().name().equals(stop.place().name()) ? offered : made)
                                        .contains(move.key())));
        stops.add(stop);
    }

    /** A program may leave the system unable to go on. */
    private void tryDesktop() {
        if (!hasTriedDesktop) {
            hasTriedDesktop = true;
            judge.play(List.of(new Step.Move(100, 100), new Step.Settle(), new Step.Move(30, 4), new Step.Settle()));
        }
    }

    private void note(View view, boolean isCovered) {
        List<String> words = new ArrayList<>(view.systemDialogWords());
        view.programsText().forEach(span -> words.add(span.text().strip()));
        if (words.isEmpty() && !view.console().isBlank()) {
            words.add(view.console());
        }
        boolean isVisible =
                !words.isEmpty() || isCovered || !view.programAreas().isEmpty();
        if (isVisible && screens.size() < ENOUGH_SCREENS && screens.stream().allMatch(view::showsOtherThan)) {
            screens.add(view);
        }
        if (!words.isEmpty()) {
            sights.add(String.join(" ", words).replaceAll("\\s+", " "));
        }
    }
}
