package facet.engine.log;

import facet.automation.log.CallLine;
import facet.automation.log.Field;
import facet.hardware.bus.Memory;
import facet.m68k.BusError;
import facet.tos.call.Signature;
import facet.tos.call.Signature.Parameter;
import facet.tos.call.ValueType;
import facet.tos.call.ValueType.Width;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Words the values that a {@link Signature} names as the fields of a line. */
record NamedFields(Signature signature) {
    /** The checksum of a text that is too long to be shown whole. */
    private static final String ALL_OF_TEXT = "all";

    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");

    /** For the signature that holds for a call with these arguments. */
    static NamedFields of(String binding, Slots given) {
        for (Signature signature : Signatures.of(binding)) {
            if (signature.holdsFor(read(signature.arguments(), given))) {
                return new NamedFields(signature);
            }
        }
        return new NamedFields(Signature.UNKNOWN);
    }

    /** The line with only what versions 1 and 2 both hold. */
    static CallLine sharedOf(CallLine line) {
        List<Signature> signatures = Signatures.of(line.function());
        Predicate<String> isForeign = name -> !name.equals(ALL_OF_TEXT)
                && signatures.stream().flatMap(Signature::names).noneMatch(name::equals);
        return signatures.stream()
                .filter(signature -> signature.holdsFor(numbers(line.inputs())))
                .findFirst()
                .map(signature -> new NamedFields(signature).sharedOf(line, isForeign))
                .orElse(line);
    }

    List<Field> inputs(Slots given, Memory memory) {
        return fields(signature.arguments(), read(signature.arguments(), given), memory);
    }

    /** A result that lies behind a pointer has the name of the argument that points at it. */
    List<Field> outputs(Slots given, Slots answered, Memory memory) {
        Map<String, Integer> values = read(signature.arguments(), given);
        List<Parameter> direct = signature.results().stream()
                .filter(result -> result.type().width() != Width.POINTER)
                .toList();
        direct.forEach(result -> values.remove(result.name()));
        values.putAll(read(direct, answered));
        return fields(written(answered), values, memory);
    }

    /** The line with only the fields that matter and that version 1 has, and the foreign ones. */
    CallLine sharedOf(CallLine line, Predicate<String> isForeign) {
        Map<String, Integer> values = numbers(line.inputs());
        List<Field> inputs = shared(line.inputs(), signature.arguments(), values, isForeign);
        values.putAll(numbers(line.outputs()));
        return line.withInputs(inputs).withOutputs(shared(line.outputs(), signature.results(), values, isForeign));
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
        List<Parameter> results = signature.results();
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
                if (parameter.type() == ValueType.TEXT && operands[0] > ValueText.MAX_TEXT) {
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
            shown = value == null ? Field.UNKNOWN : ValueText.of(type, value, operands, memory);
        } catch (BusError wildPointer) {
            shown = Field.UNKNOWN;
        }
        if (shown != null) {
            fields.add(new Field(name, shown));
        }
    }
}
