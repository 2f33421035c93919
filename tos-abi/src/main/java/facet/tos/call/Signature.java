package facet.tos.call;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The arguments and results of a function of the BIOS, the XBIOS, GEMDOS or the AES. They are written by their names in
 * tos.hyp and in the order in which they are passed, with {@code ->} before the results.
 *
 * <ul>
 *   <li>{@code name:type} has that {@link ValueType}; without one it is a word. {@code _} is unused.
 *   <li>{@code name=1,2}: the signature holds only for those values.
 *   <li>{@code name&4} is shown only if the first value on its side of the arrow has that bit.
 *   <li>{@code name?other} is shown only if that other value is not 0, {@code name?other&4} if it has that bit, and
 *       {@code name?!other} if it is 0.
 *   <li>{@code name:type[other,4]} gives the type these values, in place of the one before it.
 *   <li>{@code +name} came with version 2 of the log.
 * </ul>
 *
 * Times are not listed as results, nor is what a function happens to leave in d0.
 */
public record Signature(List<Parameter> arguments, List<Parameter> results) {
    /** For a function that TOS 1.4 lacks. */
    public static final Signature UNKNOWN = new Signature(List.of(), List.of());

    private static final Pattern PARAMETER = Pattern.compile("(?<new>\\+)?(?<name>\\w+)(?::(?<type>\\w+))?"
            + "(?:\\[(?<operands>[\\w,]+)])?(?:=(?<cases>[-\\d,]+))?(?:&(?<events>\\d+))?(?<conditions>\\?.*)?");
    private static final Pattern CONDITION = Pattern.compile("\\?(!)?(\\w+)(?:&(\\d+))?");

    private static final String UNUSED = "_";
    private static final String ARROW = "->";

    /**
     * An argument or a result.
     *
     * @param isNew whether logs of version 1 lack it
     * @param operands the names, or the numbers, that its type needs; empty for the value before it
     * @param cases the values for which the signature holds; empty for any
     * @param conditions without all of which it means nothing
     */
    public record Parameter(
            String name,
            boolean isNew,
            ValueType type,
            List<String> operands,
            List<Integer> cases,
            List<Condition> conditions) {
        public boolean matters(Map<String, Integer> values) {
            for (Condition condition : conditions) {
                Integer value = values.get(condition.name());
                if (value != null && ((value & condition.bits()) == 0) != condition.wantsZero()) {
                    return false;
                }
            }
            return !name.equals(UNUSED) && type != ValueType.PTR;
        }
    }

    /** That the value of this name has one of the bits, or none. A value that is not known meets it. */
    public record Condition(String name, int bits, boolean wantsZero) {}

    /** Parses the function's signatures, anew each time. */
    public static List<Signature> of(SystemFunction function) {
        return function.row().signatures().stream().map(Signature::parse).toList();
    }

    private static Signature parse(String text) {
        List<String> words = text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
        int arrow = words.contains(ARROW) ? words.indexOf(ARROW) : words.size();
        return new Signature(
                parameters(words.subList(0, arrow)),
                parameters(words.subList(Math.min(arrow + 1, words.size()), words.size())));
    }

    private static List<Parameter> parameters(List<String> words) {
        List<Parameter> parameters = new ArrayList<>();
        for (String word : words) {
            Matcher parts = PARAMETER.matcher(word);
            if (!parts.matches()) {
                throw new IllegalArgumentException(word + " is not a parameter");
            }
            List<Condition> conditions = new ArrayList<>();
            if (parts.group("events") != null) {
                conditions.add(new Condition(parameters.get(0).name(), Integer.parseInt(parts.group("events")), false));
            }
            CONDITION
                    .matcher(Objects.requireNonNullElse(parts.group("conditions"), ""))
                    .results()
                    .forEach(each -> conditions.add(new Condition(
                            each.group(2),
                            each.group(3) == null ? ~0 : Integer.parseInt(each.group(3)),
                            each.group(1) != null)));
            String type = Objects.requireNonNullElse(parts.group("type"), "word");
            parameters.add(new Parameter(
                    parts.group("name"),
                    parts.group("new") != null,
                    ValueType.valueOf(type.toUpperCase(Locale.ROOT)),
                    list(parts.group("operands")),
                    list(parts.group("cases")).stream().map(Integer::valueOf).toList(),
                    conditions));
        }
        return parameters;
    }

    private static List<String> list(@Nullable String commaSeparated) {
        return commaSeparated == null ? List.of() : List.of(commaSeparated.split(",", -1));
    }

    /** Whether it holds for the arguments of these names and values. */
    public boolean holdsFor(Map<String, Integer> values) {
        return arguments.stream()
                .filter(argument -> !argument.cases().isEmpty())
                .allMatch(argument ->
                        values.containsKey(argument.name()) && argument.cases().contains(values.get(argument.name())));
    }

    public Stream<String> names() {
        return Stream.concat(arguments.stream(), results.stream()).map(Parameter::name);
    }
}
