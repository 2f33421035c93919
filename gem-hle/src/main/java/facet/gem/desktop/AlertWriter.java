package facet.gem.desktop;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a sentence into form_alert's notation. */
final class AlertWriter {
    static final int NOTE = 1;
    static final int QUESTION = 2;

    private static final int MAX_LINES = 5;
    private static final Pattern LINE = Pattern.compile("\\S.{0,29}(?= |$)|\\S{30}");

    private AlertWriter() {}

    /** File names may hold the notation's own signs, which are replaced. */
    static String write(int sign, String sentence, String... buttons) {
        String lines = LINE.matcher(sentence.replaceAll("[\\[\\]|]", "_"))
                .results()
                .limit(MAX_LINES)
                .map(MatchResult::group)
                .collect(Collectors.joining("|"));
        return "[" + sign + "][" + lines + "]["
                + Stream.of(buttons)
                        .map(text -> text.length() < 4 ? "  " + text + "  " : text)
                        .collect(Collectors.joining("|"))
                + "]";
    }
}
