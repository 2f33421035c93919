package facet.automation.log;

import facet.automation.log.Slots.Width;
import facet.hardware.memory.Memory;
import facet.m68k.BusError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of {@link Signatures}: what a function takes and gives, and so the fields of its line. */
record Signature(List<Parameter> arguments, List<Parameter> results) {
    private static final Pattern PARAMETER =
            Pattern.compile("(\\w+)(?::(\\w+))?(?:=([-\\d,]+))?(?:&(\\d+))?(?:\\?(\\w+))?");
    private static final String UNUSED = "_";

    /**
     * @param cases the values for which the row holds; empty for any
     * @param events the bits of which the list's first value must have one for this to mean anything; 0 for always
     * @param needs the name of a value without which, or with which 0, this means nothing
     */
    record Parameter(
            String name,
            ValueType type,
            List<Integer> cases,
            int events,
            @Nullable String needs) {}

    /** From the words of a row that follow the function's name. */
    static Signature parse(List<String> words) {
        int arrow = words.contains(CallLine.ARROW) ? words.indexOf(CallLine.ARROW) : words.size();
        return new Signature(
                words.stream().limit(arrow).map(Signature::parameter).toList(),
                words.stream().skip(arrow + 1L).map(Signature::parameter).toList());
    }

    private static Parameter parameter(String word) {
        Matcher parts = PARAMETER.matcher(word);
        if (!parts.matches()) {
            throw new IllegalArgumentException(word + " is not a parameter");
        }
        String type = parts.group(2);
        String cases = parts.group(3);
        String events = parts.group(4);
        return new Parameter(
                parts.group(1),
                type == null ? ValueType.WORD : ValueType.valueOf(type.toUpperCase(Locale.ROOT)),
                cases == null
                        ? List.of()
                        : Stream.of(cases.split(",", -1)).map(Integer::valueOf).toList(),
                events == null ? 0 : Integer.parseInt(events),
                parts.group(5));
    }

    boolean fits(Slots given) {
        Map<String, Integer> values = read(arguments, given);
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
        return fields(results, values, memory);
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
        int events =
                parameters.isEmpty() ? 0 : values.getOrDefault(parameters.get(0).name(), 0);
        int before = 0;
        for (Parameter parameter : parameters) {
            boolean matters = !parameter.name().equals(UNUSED)
                    && parameter.type() != ValueType.PTR
                    && (parameter.events() == 0 || (parameter.events() & events) != 0)
                    && (parameter.needs() == null || values.getOrDefault(parameter.needs(), 0) != 0);
            String shown = matters ? show(parameter.type(), values.get(parameter.name()), before, memory) : null;
            if (shown != null) {
                fields.add(new Field(parameter.name(), shown));
            }
            before = values.getOrDefault(parameter.name(), 0);
        }
        return fields;
    }

    private static @Nullable String show(ValueType type, @Nullable Integer value, int before, Memory memory) {
        try {
            return value == null ? Field.UNKNOWN : type.show(value, before, memory);
        } catch (BusError wildPointer) {
            return Field.UNKNOWN;
        }
    }
}
