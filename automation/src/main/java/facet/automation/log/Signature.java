package facet.automation.log;

import facet.automation.log.Slots.Width;
import facet.hardware.memory.Memory;
import facet.m68k.BusError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of {@link Signatures}: what a function takes and gives, and so the fields of its line. */
record Signature(List<Parameter> arguments, List<Parameter> results) {
    /** The checksum of a text that is too long to be shown whole. */
    static final String ALL_OF_TEXT = "all";

    private static final Pattern PARAMETER = Pattern.compile("(?<new>\\+)?(?<name>\\w+)(?::(?<type>\\w+))?"
            + "(?:\\[(?<operands>[\\w,]+)])?(?:=(?<cases>[-\\d,]+))?(?:&(?<events>\\d+))?(?<conditions>\\?.*)?");
    private static final Pattern CONDITION = Pattern.compile("\\?(!)?(\\w+)(?:&(\\d+))?");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");
    private static final String UNUSED = "_";

    /**
     * @param isNew whether logs of version 1 lack it
     * @param operands the names, or the numbers, that its type needs; empty for the value before it
     * @param cases the values for which the row holds; empty for any
     * @param conditions without all of which it means nothing
     */
    record Parameter(
            String name,
            boolean isNew,
            ValueType type,
            List<String> operands,
            List<Integer> cases,
            List<Condition> conditions) {
        boolean matters(Map<String, Integer> values) {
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
    record Condition(String name, int bits, boolean wantsZero) {}

    /** From the words of a row that follow the function's name. */
    static Signature parse(List<String> words) {
        int arrow = words.contains(CallLine.ARROW) ? words.indexOf(CallLine.ARROW) : words.size();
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

    boolean fits(Slots given) {
        return fits(read(arguments, given));
    }

    boolean fits(CallLine line) {
        return fits(numbers(line.inputs()));
    }

    private boolean fits(Map<String, Integer> values) {
        return arguments.stream()
                .filter(argument -> !argument.cases().isEmpty())
                .allMatch(argument ->
                        values.containsKey(argument.name()) && argument.cases().contains(values.get(argument.name())));
    }

    List<Field> inputs(Slots given, Memory memory) {
        return fields(arguments, read(arguments, given), memory);
    }

    /** A result that lies behind a pointer has the name of the argument that points at it. */
    List<Field> outputs(Slots given, Slots answered, Memory memory) {
        Map<String, Integer> values = read(arguments, given);
        List<Parameter> direct = results.stream()
                .filter(result -> result.type().width() != Width.POINTER)
                .toList();
        direct.forEach(result -> values.remove(result.name()));
        values.putAll(read(direct, answered));
        return fields(written(answered), values, memory);
    }

    /** The line with only the fields that matter and that version 1 has, and the foreign ones. */
    CallLine sharedOf(CallLine line, Predicate<String> isForeign) {
        Map<String, Integer> values = numbers(line.inputs());
        List<Field> inputs = shared(line.inputs(), arguments, values, isForeign);
        values.putAll(numbers(line.outputs()));
        return line.withInputs(inputs).withOutputs(shared(line.outputs(), results, values, isForeign));
    }

    Stream<String> names() {
        return Stream.concat(arguments.stream(), results.stream()).map(Parameter::name);
    }

    private static List<Field> shared(
            List<Field> fields, List<Parameter> parameters, Map<String, Integer> values, Predicate<String> isForeign) {
        return fields.stream()
                .filter(field -> isForeign.test(field.name())
                        || parameters.stream()
                                .anyMatch(each ->
                                        each.name().equals(field.name()) && !each.isNew() && each.matters(values)))
                .toList();
    }

    private static Map<String, Integer> numbers(List<Field> fields) {
        Map<String, Integer> values = new HashMap<>();
        for (Field field : fields) {
            if (NUMBER.matcher(field.value()).matches()) {
                values.put(field.name(), Integer.valueOf(field.value()));
            }
        }
        return values;
    }

    /** Only the AES has several results that are words, and they come first. */
    private List<Parameter> written(Slots answered) {
        List<Parameter> written = new ArrayList<>();
        try {
            for (int i = 0; i < results.size(); i++) {
                if (results.get(i).type().width() == Width.POINTER || answered.has(i)) {
                    written.add(results.get(i));
                }
            }
            return written;
        } catch (BusError wildPointer) {
            return results;
        }
    }

    private static Map<String, Integer> read(List<Parameter> parameters, Slots slots) {
        Map<String, Integer> values = new HashMap<>();
        int words = 0;
        int pointers = 0;
        for (Parameter parameter : parameters) {
            Width width = parameter.type().width();
            try {
                values.put(parameter.name(), slots.read(width, words, pointers));
            } catch (BusError wildPointer) {
                // It stays without a value, and is shown as unknown.
            }
            switch (width) {
                case WORD -> words++;
                case LONG -> words += 2;
                case POINTER -> pointers++;
            }
        }
        return values;
    }

    private static List<Field> fields(List<Parameter> parameters, Map<String, Integer> values, Memory memory) {
        List<Field> fields = new ArrayList<>();
        int before = 0;
        for (Parameter parameter : parameters) {
            Integer value = values.get(parameter.name());
            if (parameter.matters(values)) {
                int[] operands = operands(parameter, values, before);
                addShown(fields, parameter.name(), parameter.type(), value, operands, memory);
                if (parameter.type() == ValueType.TEXT && operands[0] > ValueType.MAX_TEXT) {
                    addShown(fields, ALL_OF_TEXT, ValueType.DATA, value, operands, memory);
                }
            }
            before = value == null ? 0 : value;
        }
        return fields;
    }

    private static int[] operands(Parameter parameter, Map<String, Integer> values, int before) {
        if (parameter.operands().isEmpty()) {
            return new int[] {before};
        }
        return parameter.operands().stream()
                .mapToInt(name ->
                        Character.isDigit(name.charAt(0)) ? Integer.parseInt(name) : values.getOrDefault(name, 0))
                .toArray();
    }

    private static void addShown(
            List<Field> fields, String name, ValueType type, @Nullable Integer value, int[] operands, Memory memory) {
        String shown;
        try {
            shown = value == null ? Field.UNKNOWN : type.show(value, operands, memory);
        } catch (BusError wildPointer) {
            shown = Field.UNKNOWN;
        }
        if (shown != null) {
            fields.add(new Field(name, shown));
        }
    }
}
