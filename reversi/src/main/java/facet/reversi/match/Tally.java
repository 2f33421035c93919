package facet.reversi.match;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A match's results so far, and their table. A game that the referee stopped counts for nobody. */
public final class Tally {
    private static final String ROW = "%-10s %6s %6s %6s  %-24s %s";
    private static final int WIDEST_MARGIN = 64;

    private final Match match;
    private final Set<String> differentGames = new HashSet<>();
    private int wins;
    private int draws;
    private int losses;
    private int fouls;
    private long margins;
    private long squaredMargins;

    public Tally(Match match) {
        this.match = match;
    }

    public void add(Played played) {
        differentGames.add(played.game().moves().toString());
        if (played.foul() != null) {
            fouls++;
            return;
        }
        int margin = played.margin();
        wins += margin > 0 ? 1 : 0;
        draws += margin == 0 ? 1 : 0;
        losses += margin < 0 ? 1 : 0;
        margins += margin;
        squaredMargins += (long) margin * margin;
    }

    public boolean hasFouls() {
        return fouls > 0;
    }

    /** One short line, for showing progress. */
    public String standing() {
        return match.first().name() + " " + wins + ", " + match.second().name() + " " + losses + ", drawn " + draws;
    }

    public List<String> table() {
        String summary = "Games: " + (counted() + fouls) + ", of which different: " + differentGames.size() + ".";
        if (match.first().ownsBoard() || match.second().ownsBoard()) {
            summary += " Stopped by the referee: " + fouls + ".";
        }
        return List.of(
                format(ROW, "Player", "Wins", "Draws", "Losses", "Score (95% interval)", "Disc margin (95% interval)"),
                row(match.first(), wins, losses, margins),
                row(match.second(), losses, wins, -margins),
                summary);
    }

    private int counted() {
        return wins + draws + losses;
    }

    private String row(Entrant entrant, int won, int lost, long marginSum) {
        return format(ROW, entrant.name(), won, draws, lost, score(won), margin(marginSum));
    }

    private String score(int won) {
        if (counted() == 0) {
            return "-";
        }
        double share = (won + draws / 2.0) / counted();
        Interval interval = Interval.ofShare(share, counted());
        return format("%.1f%% (%.1f to %.1f)", 100 * share, 100 * interval.low(), 100 * interval.high());
    }

    private String margin(long sum) {
        if (counted() < 2) {
            return counted() == 0 ? "-" : format("%+d", sum);
        }
        double mean = (double) sum / counted();
        double variance = Math.max(0, squaredMargins - mean * (double) sum) / (counted() - 1);
        Interval interval = Interval.ofMean(mean, variance, counted()).within(WIDEST_MARGIN);
        return format("%+.1f (%+.1f to %+.1f)", mean, interval.low(), interval.high());
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation is Error Prone's, which is no dependency
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
