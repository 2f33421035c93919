package facet.survey;

import facet.automation.error.ExpectationFailedException;
import facet.automation.error.FacetException;
import facet.automation.screen.Picture;
import facet.automation.script.Step;
import facet.automation.steps.Driver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives both systems a move, lets the slower one catch up, and notes how they differ. */
final class Judge {
    /** Waits, in seconds, for as long as the systems differ and one of them is at work. */
    private static final List<Integer> PATIENCE = List.of(1, 2, 4, 8);

    private static final Duration CRASH_LAG = Duration.ofSeconds(5);

    /** So many times the systems may fail to catch up with each other before the program counts as an animation. */
    private static final int HOPES = 2;

    /** The same for the search for an equal frame, which is slow. A blinking cursor is always worth it. */
    private static final int PHASE_HOPES = 10;

    private static final int CURSOR_PIXELS = 256;
    private static final int ANIMATION_FRAMES = 120;
    private static final int REPORT_LINES = 2;

    private final Twins twins;
    private final Findings findings = new Findings();
    private int looks;
    private boolean hasMissedMenu;
    private int hopes = HOPES;
    private int phaseHopes = PHASE_HOPES;
    private String action = "start";
    private @Nullable Look latest;

    /** What the last move has left, if the machines went on from there. */
    private @Nullable Look before;

    private @Nullable Look desktop;

    Judge(Twins twins) {
        this.twins = twins;
    }

    /** From now on, what is drawn over this desktop counts as an accessory's. */
    void compareWith(@Nullable Look bareDesktop) {
        desktop = bareDesktop;
    }

    void goBackTo(Twins.Moment moment, Look look) {
        twins.goBackTo(moment);
        before = look;
    }

    /** Returns null if the machines cannot go on from here, as after a crash on either. */
    @Nullable
    Look play(List<Step> steps) {
        action = steps.stream().map(step -> step.spell(Path.of(""))).collect(Collectors.joining("; "));
        for (Step step : steps) {
            if (!accept(twins.run(step))) {
                return null;
            }
        }
        Look look = look();
        int waits = 0;
        while (look != null && hasNews(look)) {
            boolean isWorking = !look.rom().isAtRest() || !look.builtIn().isAtRest();
            boolean isInStep = look.stateDifferences().isEmpty();
            if (phaseHopes > 0
                    && isInStep
                    && !findings.hasNews(look, words(look), new BitSet())
                    && (isWorking || waits > 0)) {
                if (isOnlyBehind(look)) {
                    break;
                }
                phaseHopes -= isWorking || look.pixelDifferences(desktop).cardinality() > CURSOR_PIXELS ? 1 : 0;
            }
            boolean isHopeless = hopes == 0 && isInStep;
            if (waits == PATIENCE.size() || (waits > 0 && !isWorking) || isHopeless) {
                hopes -= waits == PATIENCE.size() && hopes > 0 ? 1 : 0;
                findings.add(looks, action, look, words(look), look.pixelDifferences(desktop));
                break;
            }
            look = accept(twins.run(new Step.WaitTime(Duration.ofSeconds(PATIENCE.get(waits++))))) ? look() : null;
        }
        if (look != null) {
            findings.excuse(look, look.layoutDifferences());
        }
        before = look;
        return look;
    }

    int findingCount() {
        return findings.count();
    }

    /** Whether the last move failed because a menu of the ROM's would not drop. */
    boolean hasMissedMenu() {
        return hasMissedMenu;
    }

    List<Finding> findings() {
        return findings.all();
    }

    private @Nullable Look look() {
        Look look = accept(twins.look(++looks, taken -> latest = taken)) ? latest : null;
        Look earlier = before;
        if (look != null && earlier != null && look.hasScreensOf(earlier)) {
            findings.excuse(look, earlier.selectorControls());
        }
        return look;
    }

    private boolean hasNews(Look look) {
        boolean wereInStep = before == null || before.stateDifferences().isEmpty();
        return (wereInStep && !look.stateDifferences().isEmpty())
                || findings.hasNews(look, words(look), look.pixelDifferences(desktop));
    }

    private List<String> words(Look look) {
        List<String> words = new ArrayList<>(look.stateDifferences());
        words.addAll(look.wordDifferences(before));
        return words;
    }

    /** An animation is in another phase on each system, so it is equal if either soon shows the other's picture. */
    private boolean isOnlyBehind(Look look) {
        return catchesUp(twins.forkRom(), view -> new Look(view, look.builtIn()))
                || catchesUp(twins.forkBuiltIn(), view -> new Look(look.rom(), view));
    }

    private boolean catchesUp(Driver copy, Function<View, Look> pairing) {
        try {
            View first = View.of(copy);
            Picture last = first.picture();
            for (int frame = 0; frame < ANIMATION_FRAMES; frame++) {
                Picture next = Picture.of(copy.screenshot());
                if (frame == 0 || !next.looksLike(last)) {
                    Look later = pairing.apply(first.with(next));
                    if (!findings.hasNews(later, List.of(), later.pixelDifferences(desktop))) {
                        return true;
                    }
                }
                last = next;
            }
            return false;
        } catch (FacetException crash) {
            // The machine itself is about to meet it.
            return false;
        }
    }

    private boolean accept(Twins.Mishaps mishaps) {
        RuntimeException onRom = mishaps.rom();
        hasMissedMenu = onRom != null && describe(onRom).matches(".*(does not drop|does not follow).*");
        RuntimeException mishap = mishaps.builtIn();
        if (mishap != null && !twins.romCrashesWithin(CRASH_LAG)) {
            String words = describe(mishap);
            Look earlier = before;
            boolean wereInStep = earlier == null
                    || (earlier.stateDifferences().isEmpty()
                            && earlier.pixelDifferences(desktop).isEmpty());
            Look look = Twins.isMiss(mishap) ? lookAfterMiss() : null;
            if (look != null && !(wereInStep && mishap instanceof ExpectationFailedException)) {
                findings.add(looks, action, look, List.of(words), look.pixelDifferences(desktop));
            } else {
                findings.addFailure(looks, action, words, look == null ? List.of() : look.pictures());
            }
        }
        return !mishaps.any();
    }

    private @Nullable Look lookAfterMiss() {
        return twins.look(++looks, look -> latest = look).any() ? null : latest;
    }

    static String describe(RuntimeException mishap) {
        String report = mishap instanceof FacetException
                ? String.valueOf(mishap.getMessage())
                : mishap + " at "
                        + List.of(mishap.getStackTrace()).stream()
                                .findFirst()
                                .map(String::valueOf)
                                .orElse("");
        return report.lines().limit(REPORT_LINES).map(String::strip).collect(Collectors.joining(" "));
    }
}
