package facet.engine.log;

import facet.automation.log.CallLine;
import facet.automation.log.Field;
import facet.engine.log.Bindings.Binding;
import facet.engine.log.Entry.Polling;
import facet.engine.trap.SystemCall;
import facet.hardware.bus.Memory;
import facet.m68k.BusError;
import facet.tos.call.AesFunction;
import facet.tos.call.Events;
import facet.tos.call.GemdosFunction;
import facet.tos.call.SystemFunction;
import facet.tos.call.ValueType.Width;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;

/** Words calls to the AES, GEMDOS, the BIOS and the XBIOS as lines with named arguments. */
final class NamedLines {

    private static final int NEWS = Events.MU_KEYBD | Events.MU_MESAG;

    private final Memory memory;
    private final IntSupplier d0;

    NamedLines(Memory memory, IntSupplier d0) {
        this.memory = memory;
        this.d0 = d0;
    }

    /** The line as far as it is known at the trap. */
    Entry begin(SystemCall call) {
        List<Field> inputs = fieldsOf(call).inputs(Slots.arguments(call, memory), memory);
        return new Entry(
                new CallLine(
                        LogSyntax.nameOf(call.program()), LogSyntax.NO_WORKSTATION, nameOf(call), inputs, List.of()),
                pollingOf(call, memory));
    }

    /** For a crash report, which keeps no data to make them from. */
    CallLine withoutChecksums(SystemCall call) {
        return fieldsOf(call).sharedOf(begin(call).line(), name -> false);
    }

    boolean hasResults(SystemCall call) {
        return !fieldsOf(call).signature().results().isEmpty();
    }

    /** The whole line, once the call has returned. */
    Entry finish(SystemCall call, Entry begun, AesArguments atTrap) {
        Slots results = Slots.results(call, memory, d0.getAsInt());
        List<Field> outputs = new ArrayList<>(outputs(call, atTrap.over(Slots.arguments(call, memory)), results));
        SystemFunction function = call.function();
        if ((function == GemdosFunction.FSFIRST || function == GemdosFunction.FSNEXT) && (short) d0.getAsInt() == 0) {
            outputs.addAll(FoundFile.fields(memory));
        }
        return new Entry(begun.line().withOutputs(outputs), tookInput(call, results) ? Polling.ACTS : begun.polling());
    }

    List<Field> outputs(SystemCall call, Slots given, Slots results) {
        return NamedFields.of(nameOf(call), given).outputs(given, results, memory);
    }

    private NamedFields fieldsOf(SystemCall call) {
        return NamedFields.of(nameOf(call), Slots.arguments(call, memory));
    }

    /** How a finished line bore on polling, as far as the line shows it. */
    static Polling pollingOf(Binding binding, CallLine line) {
        SystemCall call = new SystemCall(binding.kind(), binding.opcode(), SystemCall.BLANK.program(), 0, 0);
        String result = Objects.requireNonNullElse(Fields.valueOf(line.outputs(), "ret"), "");
        if (call.is(AesFunction.EVNT_MULTI)) {
            return result.matches("\\d{1,5}") && (Integer.parseInt(result) & NEWS) == 0 ? Polling.POLLS : Polling.ACTS;
        }
        if (call.is(AesFunction.EVNT_TIMER) || (call.is(GemdosFunction.CRAWIO) && result.equals("0"))) {
            return Polling.POLLS;
        }
        return pollingOf(call, new Excerpt());
    }

    private static Polling pollingOf(SystemCall call, Memory memory) {
        try {
            return Polling.of(call.role(memory));
        } catch (BusError wildPointer) {
            return Polling.ACTS;
        }
    }

    /** A key or a message is news, however like the last one it is. */
    private static boolean tookInput(SystemCall call, Slots results) {
        SystemFunction function = call.function();
        try {
            return (function == GemdosFunction.CRAWIO && results.read(Width.LONG, 0, 0) != 0)
                    || (function == AesFunction.EVNT_MULTI && (results.read(Width.WORD, 0, 0) & NEWS) != 0);
        } catch (BusError wildPointer) {
            return false;
        }
    }

    private static String nameOf(SystemCall call) {
        SystemFunction function = call.function();
        return function == null ? Bindings.spell(call.kind()) + "_" + call.opcode() : function.binding();
    }
}
