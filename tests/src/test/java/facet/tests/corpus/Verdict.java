package facet.tests.corpus;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How a script went.
 *
 * @param failure what stopped it on the built-in system, or null
 * @param differences the evidence for each aspect that is not as on the ROM
 */
record Verdict(CorpusScript script, String failure, Map<String, String> differences) {
    /** What happened that the script does not declare. */
    List<String> surprises() {
        List<String> surprises = new ArrayList<>();
        if (failure != null) {
            surprises.add(failure);
        }
        differences.forEach((aspect, evidence) -> {
            if (!script.declaredDifferences().containsKey(aspect)) {
                surprises.add("differs in " + aspect + ":\n" + evidence);
            }
        });
        return surprises;
    }

    /** What the script declares that did not happen. */
    List<String> outdated() {
        if (failure != null) {
            return List.of();
        }
        List<String> outdated = new ArrayList<>(script.declaredDifferences().keySet());
        outdated.removeAll(differences.keySet());
        return outdated;
    }

    /** A row of a Markdown table. */
    String row() {
        return "| " + script.name() + " | " + result() + " | " + causes() + " |";
    }

    private String result() {
        if (failure != null) {
            return "Fails";
        }
        if (differences.containsKey(CorpusScript.EVERYTHING)) {
            return "Works; the ROM does not run it";
        }
        return differences.isEmpty() ? "Equal" : "Works; differs in " + String.join(", ", differences.keySet());
    }

    private String causes() {
        if (!surprises().isEmpty()) {
            return "Not declared";
        }
        return differences.keySet().stream()
                .map(script.declaredDifferences()::get)
                .distinct()
                .collect(Collectors.joining("; "));
    }
}
