package facet.engine.log;

import facet.automation.log.CallLine;
import facet.automation.log.Field;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Says what changed between two lines of the same function, as in {@code v_ellipse: pts[1] (y) 217 became 237}. */
final class Change {
    private static final int MAX_PARTS = 4;
    private static final String ABSENT = "nothing";

    private final String function;
    private final List<String> parts = new ArrayList<>();

    private Change(String function) {
        this.function = function;
    }

    static String between(String leftText, String rightText) {
        Optional<CallLine> left = CallLine.parse(leftText);
        Optional<CallLine> right = CallLine.parse(rightText);
        return left.isEmpty() || right.isEmpty() ? "a line is not a valid call" : between(left.get(), right.get());
    }

    private static String between(CallLine left, CallLine right) {
        if (!left.function().equals(right.function())) {
            return left.function() + " became " + right.function();
        }
        Change change = new Change(left.function());
        change.value("program", left.program(), right.program());
        change.value("ws", left.workstation(), right.workstation());
        change.fields(left.inputs(), right.inputs(), false);
        change.fields(left.outputs(), right.outputs(), true);
        return change.toString();
    }

    private void fields(List<Field> lefts, List<Field> rights, boolean output) {
        Set<String> names = new LinkedHashSet<>();
        lefts.forEach(field -> names.add(field.name()));
        rights.forEach(field -> names.add(field.name()));
        for (String name : names) {
            String label = output ? "returned " + name : name;
            String left = valueOf(lefts, name);
            String right = valueOf(rights, name);
            if (name.equals(Field.POINTS) || name.equals(Field.INTS)) {
                array(label, VdiFields.arrayOf(function, name, output).names(), left, right);
            } else {
                value(label, left, right);
            }
        }
    }

    private void array(String label, List<String> names, String left, String right) {
        String[] lefts = left.split(",", -1);
        String[] rights = right.split(",", -1);
        for (int i = 0; i < Math.max(lefts.length, rights.length); i++) {
            value(
                    label + "[" + i + "]" + (i < names.size() ? " (" + names.get(i) + ")" : ""),
                    i < lefts.length ? lefts[i] : ABSENT,
                    i < rights.length ? rights[i] : ABSENT);
        }
    }

    private void value(String label, String left, String right) {
        if (!left.equals(right)) {
            parts.add(label + " " + left + " became " + right + (left.equalsIgnoreCase(right) ? " (letter case)" : ""));
        }
    }

    private static String valueOf(List<Field> fields, String name) {
        return Objects.requireNonNullElse(Fields.valueOf(fields, name), ABSENT);
    }

    @Override
    public String toString() {
        if (parts.isEmpty()) {
            return function + ": the order of the fields differs";
        }
        String more = parts.size() > MAX_PARTS ? ", and " + (parts.size() - MAX_PARTS) + " more" : "";
        return function + ": " + String.join(", ", parts.subList(0, Math.min(parts.size(), MAX_PARTS))) + more;
    }
}
