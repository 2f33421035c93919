package facet.engine.log;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import facet.automation.log.CallLogException;
import facet.engine.log.LogReader.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the lines of two logs of any length in bounded memory. Where they part it finds the nearest place at which they
 * run together again, and only the gap before that goes to Myers's algorithm, whose cost is quadratic.
 */
final class Alignment {
    /** Logs repeat themselves, so a shorter run of equal lines is often chance. */
    static final int ANCHOR_LINES = 16;

    /** How far ahead an anchor is sought, and so the longest insertion that is certain to be seen as one. */
    private static final int MAX_GAP = 20_000;

    /** A longer gap is aligned piece by piece. */
    private static final int PIECE_LINES = 128;

    /** What pairs lines, in order of preference: all of the text, then the function's name. */
    private static final List<UnaryOperator<String>> KEYS = List.of(text -> text, Spelling::functionOf);

    /** How many lines of each log come before they run together again. */
    private record Gap(int left, int right) {}

    private final Lookahead left;
    private final Lookahead right;
    private final BiConsumer<@Nullable Line, @Nullable Line> pairs;

    /** {@code pairs} gets every line once and in order: with its counterpart, equal or not, or with null. */
    Alignment(Lookahead left, Lookahead right, BiConsumer<@Nullable Line, @Nullable Line> pairs) {
        this.left = left;
        this.right = right;
        this.pairs = pairs;
    }

    void run() throws CallLogException {
        while (left.peek(0) != null || right.peek(0) != null) {
            if (Objects.equals(left.peek(0), right.peek(0))) {
                pairInOrder(left.take(1), right.take(1));
                continue;
            }
            Gap gap = findGap();
            List<Line> lefts = left.take(gap.left());
            List<Line> rights = right.take(gap.right());
            for (int from = 0; from < Math.max(lefts.size(), rights.size()); from += PIECE_LINES) {
                align(piece(lefts, from), piece(rights, from), 0);
            }
        }
    }

    /** Both logs end in endless nulls, so their ends are an anchor too. */
    private Gap findGap() throws CallLogException {
        Map<Integer, Integer> leftAnchors = new HashMap<>();
        Map<Integer, Integer> rightAnchors = new HashMap<>();
        for (int reach = 0; reach <= MAX_GAP; reach++) {
            if (reach > 0 && (left.isFullAt(reach) || right.isFullAt(reach))) {
                return new Gap(reach, reach);
            }
            int leftHash = anchorHash(left, reach);
            int rightHash = anchorHash(right, reach);
            List<Gap> candidates = new ArrayList<>();
            if (leftHash == rightHash) {
                candidates.add(new Gap(reach, reach));
            }
            if (leftAnchors.containsKey(rightHash)) {
                candidates.add(new Gap(leftAnchors.get(rightHash), reach));
            }
            if (rightAnchors.containsKey(leftHash)) {
                candidates.add(new Gap(reach, rightAnchors.get(leftHash)));
            }
            Gap best = longestRunning(candidates);
            if (best != null) {
                return best;
            }
            leftAnchors.putIfAbsent(leftHash, reach);
            rightAnchors.putIfAbsent(rightHash, reach);
        }
        return new Gap(MAX_GAP, MAX_GAP);
    }

    /** Amid equal lines a change and an insertion look alike at first; the one that holds for longer is right. */
    private @Nullable Gap longestRunning(List<Gap> candidates) throws CallLogException {
        Gap best = null;
        int bestRun = ANCHOR_LINES - 1;
        for (Gap gap : candidates) {
            int run = 0;
            while (run < MAX_GAP
                    && (run < ANCHOR_LINES || !left.isFullAt(gap.left() + run))
                    && Objects.equals(left.peek(gap.left() + run), right.peek(gap.right() + run))) {
                run++;
            }
            if (run > bestRun) {
                best = gap;
                bestRun = run;
            }
        }
        return best;
    }

    private static int anchorHash(Lookahead log, int from) throws CallLogException {
        int hash = 0;
        for (int i = 0; i < ANCHOR_LINES; i++) {
            // Not String's own multiplier, under which a change in one line is easily undone by one in the next.
            hash = hash * 1_000_003 + Objects.hashCode(log.peek(from + i));
        }
        return hash;
    }

    private void align(List<Line> lefts, List<Line> rights, int key) {
        if (key == KEYS.size() || lefts.isEmpty() || rights.isEmpty()) {
            pairInOrder(lefts, rights);
            return;
        }
        List<String> leftKeys = keys(lefts, key);
        List<String> rightKeys = keys(rights, key);
        if (Collections.disjoint(new HashSet<>(leftKeys), rightKeys)) {
            // Myers's algorithm would take longest of all to find that out.
            align(lefts, rights, key + 1);
            return;
        }
        int leftDone = 0;
        int rightDone = 0;
        for (AbstractDelta<String> delta : DiffUtils.diff(leftKeys, rightKeys).getDeltas()) {
            int leftStart = delta.getSource().getPosition();
            int rightStart = delta.getTarget().getPosition();
            pairInOrder(lefts.subList(leftDone, leftStart), rights.subList(rightDone, rightStart));
            leftDone = leftStart + delta.getSource().size();
            rightDone = rightStart + delta.getTarget().size();
            align(lefts.subList(leftStart, leftDone), rights.subList(rightStart, rightDone), key + 1);
        }
        pairInOrder(lefts.subList(leftDone, lefts.size()), rights.subList(rightDone, rights.size()));
    }

    private void pairInOrder(List<Line> lefts, List<Line> rights) {
        for (int i = 0; i < Math.max(lefts.size(), rights.size()); i++) {
            pairs.accept(i < lefts.size() ? lefts.get(i) : null, i < rights.size() ? rights.get(i) : null);
        }
    }

    private static List<String> keys(List<Line> lines, int key) {
        return lines.stream().map(Line::text).map(KEYS.get(key)).toList();
    }

    private static List<Line> piece(List<Line> lines, int from) {
        return lines.subList(Math.min(from, lines.size()), Math.min(from + PIECE_LINES, lines.size()));
    }
}
