package facet.engine.log;

import facet.automation.log.CallLine;
import facet.automation.log.CallLogException;
import facet.automation.log.Field;
import facet.engine.log.Bindings.Binding;
import facet.engine.log.Entry.Polling;
import facet.engine.log.LogReader.Line;
import facet.engine.trap.SystemCall.Kind;
import facet.tos.call.LineAFunction;
import facet.tos.call.VdiFunction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A log cut down to what versions 1 and 2 both hold: without the unused words of the one, and without the checksums and
 * the Line-A calls of the other. Those can part two rounds of polling, so repeated rounds are left out once more.
 */
final class SharedCalls implements Lookahead.Source {
    private record Held(CallLine call, int number) {}

    private final LogReader reader;
    private final Deque<Held> held = new ArrayDeque<>();
    private final Deque<Line> ready = new ArrayDeque<>();
    private final PollingRounds rounds = new PollingRounds(this::passOn);

    SharedCalls(LogReader reader) {
        this.reader = reader;
    }

    /** Whether two of its lines tell of the same call, though they are not the same text. */
    static boolean agree(String olderText, String newerText) {
        CallLine older = CallLine.parse(olderText).orElse(null);
        CallLine newer = CallLine.parse(newerText).orElse(null);
        if (older == null
                || newer == null
                || !older.withInputs(newer.inputs())
                        .withOutputs(newer.outputs())
                        .equals(newer)) {
            return false;
        }
        if (older.isVdi()) {
            return older.outputs().equals(newer.outputs()) && lacksOnlyUncounted(older, newer);
        }
        return older.outputs().isEmpty() == newer.outputs().isEmpty()
                && holdsAll(older.inputs(), newer.inputs())
                && holdsAll(older.outputs(), newer.outputs());
    }

    @Override
    public @Nullable Line next() throws CallLogException {
        while (ready.isEmpty()) {
            Line line = reader.next();
            if (line == null) {
                rounds.release();
                break;
            }
            Optional<CallLine> call = CallLine.parse(line.text());
            if (call.isEmpty()) {
                rounds.release();
                ready.add(line);
            } else if (!call.get().function().startsWith(LineAFunction.PREFIX)) {
                add(call.get(), line.number());
            }
        }
        return ready.poll();
    }

    private void add(CallLine call, int number) {
        CallLine shared;
        try {
            shared = call.isVdi() ? sharedOfVdi(call) : NamedFields.sharedOf(call);
        } catch (IllegalArgumentException damaged) {
            shared = call;
        }
        held.add(new Held(shared, number));
        rounds.add(new Entry(shared, pollingOf(shared)));
    }

    @SuppressWarnings("ReferenceEquality") // Equal lines before it are those that were left out.
    private void passOn(CallLine call) {
        while (held.element().call() != call) {
            held.remove();
        }
        ready.add(new Line(held.remove().number(), call.toString()));
    }

    /** Version 1 has a raster's width and height, which no copy reads, and so only its planes are left. */
    private static CallLine sharedOfVdi(CallLine call) {
        CallLine used = VdiFields.usedOf(call);
        List<Field> inputs = new ArrayList<>(used.inputs());
        boolean transforms = call.function().equals(VdiFunction.VR_TRNFM.binding());
        for (String name : transforms ? List.of(Field.SOURCE) : List.of(Field.SOURCE, Field.DESTINATION)) {
            String form = Fields.valueOf(call.inputs(), name);
            if (form != null) {
                int planes = form.lastIndexOf('x');
                inputs.add(new Field(name, planes < 0 ? form : Rasters.MEMORY + ":" + form.substring(planes)));
            }
        }
        return used.withInputs(inputs);
    }

    /** A VDI log does not show the polls outside the VDI, so any call there that draws nothing may stand for one. */
    private static Polling pollingOf(CallLine call) {
        Binding binding = Bindings.named(call.function());
        if (binding == null || binding.kind() != Kind.VDI) {
            return binding == null ? Polling.ACTS : NamedLines.pollingOf(binding, call);
        }
        boolean takesInput = call.function().startsWith("vrq_")
                || (call.function().equals("vsm_string") && !call.outputs().isEmpty());
        return takesInput || binding.draws() ? Polling.ACTS : Polling.POLLS;
    }

    /** Version 1 has only as many words as contrl counted, even where a function reads more. */
    private static boolean lacksOnlyUncounted(CallLine older, CallLine newer) {

        for (Field field : newer.inputs()) {
            String value = Fields.valueOf(older.inputs(), field.name());
            boolean isFixed = (field.name().equals(Field.POINTS) || field.name().equals(Field.INTS))
                    && !VdiFields.arrayOf(older.function(), field.name(), false).isCounted();
            if (!field.value().equals(value) && !(isFixed && (value == null || startsList(value, field.value())))) {
                return false;
            }
        }
        return older.inputs().stream().allMatch(field -> Fields.valueOf(newer.inputs(), field.name()) != null);
    }

    /** Version 1 has some words that only the call's memory shows to be unused, and longer messages. */
    private static boolean holdsAll(List<Field> older, List<Field> newer) {
        return newer.stream().allMatch(field -> {
            String value = Fields.valueOf(older, field.name());
            return value != null && (value.equals(field.value()) || startsList(field.value(), value));
        });
    }

    private static boolean startsList(String start, String list) {
        return list.startsWith(start + ",");
    }
}
