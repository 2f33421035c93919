package facet.launcher.overlay;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Notices waiting for the status bar, which shows them in turn, a long one in several parts. */
public final class NoticeQueue {
    static final long ALONE_NANOS = TimeUnit.SECONDS.toNanos(8);
    static final long IN_TURN_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** A flood, such as a crash report, has all its lines on standard error. */
    private static final int MOST_WAITING = 6;

    private final Deque<List<String>> waiting = new ArrayDeque<>();
    private List<String> shown = List.of();
    private long shownSince;

    public void post(String notice) {
        List<String> lines = wrap(notice);
        for (int i = 0; i < lines.size() && waiting.size() < MOST_WAITING; i += StatusBar.NOTICE_LINES) {
            waiting.add(List.copyOf(lines.subList(i, Math.min(lines.size(), i + StatusBar.NOTICE_LINES))));
        }
    }

    /** The user has acted, and is to see the answer at once. */
    public void clear() {
        waiting.clear();
        shown = List.of();
    }

    /** The lines to show at that host time. */
    public List<String> at(long nanos) {
        if (shown.isEmpty() || nanos - shownSince >= (waiting.isEmpty() ? ALONE_NANOS : IN_TURN_NANOS)) {
            shown = waiting.isEmpty() ? List.of() : waiting.remove();
            shownSince = nanos;
        }
        return shown;
    }

    private static List<String> wrap(String notice) {
        List<String> lines = new ArrayList<>();
        String rest = notice.strip();
        while (rest.length() > StatusBar.NOTICE_COLUMNS) {
            int space = rest.lastIndexOf(' ', StatusBar.NOTICE_COLUMNS);
            // A path that must be broken anyway may as well start on this line.
            boolean nextWordFits = rest.substring(space + 1).split(" ", 2)[0].length() <= StatusBar.NOTICE_COLUMNS;
            int end = space > 0 && nextWordFits ? space : StatusBar.NOTICE_COLUMNS;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).strip();
        }
        lines.add(rest);
        return lines;
    }
}
