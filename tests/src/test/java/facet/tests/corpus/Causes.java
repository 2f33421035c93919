package facet.tests.corpus;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The differences from the ROM that a script is expected to show. The file is made of paragraphs: comments that state a
 * cause, and then a line for each difference that it explains.
 */
record Causes(List<Cause> causes) {
    /** Sets off the places of a difference in the log. */
    static final String AT = " @";

    /** Either list may be empty, and the test then fails. */
    record Cause(List<String> comments, List<String> differences) {
        boolean isStated() {
            return comments.stream().anyMatch(comment -> comment.matches(".*\\p{L}.*"));
        }
    }

    static Causes parse(List<String> lines) {
        List<Cause> causes = new ArrayList<>();
        Cause open = null;
        for (String line : lines.stream().map(String::strip).toList()) {
            if (line.isEmpty()) {
                open = null;
                continue;
            }
            boolean isComment = line.startsWith("#");
            if (open == null || isComment && !open.differences().isEmpty()) {
                open = new Cause(new ArrayList<>(), new ArrayList<>());
                causes.add(open);
            }
            (isComment ? open.comments() : open.differences()).add(line);
        }
        return new Causes(causes);
    }

    /** Empty if just these differences are expected, and each has a cause. */
    List<String> complaintsAbout(List<String> found) {
        List<String> complaints = new ArrayList<>();
        List<String> unexpected = new ArrayList<>(found);
        for (Cause cause : causes) {
            if (cause.differences().isEmpty()) {
                complaints.add("explains nothing: " + cause.comments().get(0));
            }
            for (String difference : cause.differences()) {
                if (!unexpected.remove(difference)) {
                    complaints.add("gone: " + difference);
                } else if (!cause.isStated()) {
                    complaints.add("no cause: " + difference);
                }
            }
        }
        unexpected.forEach(difference -> complaints.add("new: " + difference));
        return complaints;
    }

    /** A candidate for review. A difference keeps its cause only if nothing but its place has changed. */
    Causes updatedTo(List<String> found) {
        List<String> rest = new ArrayList<>(found);
        List<Cause> updated = new ArrayList<>();
        for (Cause cause : causes.stream().filter(Cause::isStated).toList()) {
            List<String> known =
                    cause.differences().stream().map(Causes::withoutPlace).toList();
            List<String> kept = rest.stream()
                    .filter(difference -> known.contains(withoutPlace(difference)))
                    .toList();
            rest.removeAll(kept);
            updated.add(new Cause(cause.comments(), kept));
        }
        if (!rest.isEmpty()) {
            updated.add(new Cause(List.of("# ?"), rest));
        }
        return new Causes(updated);
    }

    List<String> lines() {
        return causes.stream()
                .flatMap(cause -> Stream.of(List.of(""), cause.comments(), cause.differences()))
                .flatMap(List::stream)
                .skip(1)
                .toList();
    }

    private static String withoutPlace(String difference) {
        return difference.replaceFirst(AT + "[\\d.,]+( x\\d+)?$", "");
    }
}
