package facet.automation.log;

import facet.automation.log.Bindings.Binding;
import facet.automation.log.Entry.Role;
import facet.automation.settle.Roles;
import facet.automation.trap.SystemCall;
import facet.gem.aes.AesFunction;
import facet.gem.aes.event.Events;
import facet.gem.bios.BiosFunction;
import facet.gem.gemdos.GemdosFunction;
import facet.gem.kernel.SystemFunction;
import facet.gem.xbios.XbiosFunction;
import facet.hardware.memory.Memory;
import facet.m68k.BusError;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Words calls to the AES, GEMDOS, the BIOS and the XBIOS as lines with named arguments. */
final class NamedLines {
    private static final Signature UNKNOWN = new Signature(List.of(), List.of());

    /** Programs spin on the time and on a busy port as they do on input. */
    private static final Set<SystemFunction> SPUN_ON = Set.of(
            GemdosFunction.TGETTIME,
            GemdosFunction.CCONOS,
            GemdosFunction.CPRNOS,
            GemdosFunction.CAUXOS,
            BiosFunction.BCOSTAT,
            XbiosFunction.GETTIME,
            XbiosFunction.VSYNC);

    private static final int NEWS = Events.MU_KEYBD | Events.MU_MESAG;

    private final Memory memory;
    private final IntSupplier d0;

    NamedLines(Memory memory, IntSupplier d0) {
        this.memory = memory;
        this.d0 = d0;
    }

    /** The line as far as it is known at the trap. */
    Entry begin(SystemCall call) {
        List<Field> inputs = signatureOf(call).inputs(Slots.arguments(call, memory), memory);
        return new Entry(
                new CallLine(CallLine.nameOf(call.program()), CallLine.NO_WORKSTATION, nameOf(call), inputs, List.of()),
                roleOf(call, memory));
    }

    /** For a crash report, which keeps no data to make them from. */
    CallLine withoutChecksums(SystemCall call) {
        return signatureOf(call).sharedOf(begin(call).line(), name -> false);
    }

    boolean hasResults(SystemCall call) {
        return !signatureOf(call).results().isEmpty();
    }

    /** The whole line, once the call has returned. */
    Entry finish(SystemCall call, Entry begun) {
        Slots results = Slots.results(call, memory, d0.getAsInt());
        List<Field> outputs = new ArrayList<>(outputs(call, results));
        SystemFunction function = functionOf(call);
        if ((function == GemdosFunction.FSFIRST || function == GemdosFunction.FSNEXT) && (short) d0.getAsInt() == 0) {
            outputs.addAll(FoundFile.fields(memory));
        }
        return new Entry(begun.line().withOutputs(outputs), tookInput(call, results) ? Role.ACTS : begun.role());
    }

    List<Field> outputs(SystemCall call, Slots results) {
        return signatureOf(call).outputs(Slots.arguments(call, memory), results, memory);
    }

    private Signature signatureOf(SystemCall call) {
        Slots given = Slots.arguments(call, memory);
        return Signatures.of(nameOf(call)).stream()
                .filter(signature -> signature.fits(given))
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** The role that a finished line had, as far as the line shows it. */
    static Role roleOf(Binding binding, CallLine line) {
        SystemCall call = new SystemCall(binding.kind(), binding.opcode(), SystemCall.BLANK.program(), 0, 0);
        String result = Objects.requireNonNullElse(Field.valueOf(line.outputs(), "ret"), "");
        if (call.is(AesFunction.EVNT_MULTI)) {
            return result.matches("\\d{1,5}") && (Integer.parseInt(result) & NEWS) == 0 ? Role.POLLS : Role.ACTS;
        }
        if (call.is(AesFunction.EVNT_TIMER) || (call.is(GemdosFunction.CRAWIO) && result.equals("0"))) {
            return Role.POLLS;
        }
        return roleOf(call, new Excerpt());
    }

    private static Role roleOf(SystemCall call, Memory memory) {
        SystemFunction function = functionOf(call);
        if (function != null && SPUN_ON.contains(function)) {
            return Role.POLLS;
        }
        try {
            return switch (Roles.of(call, memory)) {
                case POLL, PAUSE -> Role.POLLS;
                case EFFECT, WAIT -> Role.ACTS;
                case NEUTRAL, YIELD -> Role.OTHER;
            };
        } catch (BusError wildPointer) {
            return Role.ACTS;
        }
    }

    /** A key or a message is news, however like the last one it is. */
    private static boolean tookInput(SystemCall call, Slots results) {
        SystemFunction function = functionOf(call);
        try {
            return (function == GemdosFunction.CRAWIO && results.read(Slots.Width.LONG, 0, 0) != 0)
                    || (function == AesFunction.EVNT_MULTI && (results.read(Slots.Width.WORD, 0, 0) & NEWS) != 0);
        } catch (BusError wildPointer) {
            return false;
        }
    }

    private static String nameOf(SystemCall call) {
        SystemFunction function = functionOf(call);
        return function == null ? Bindings.spell(call.kind()) + "_" + call.opcode() : function.binding();
    }

    private static @Nullable SystemFunction functionOf(SystemCall call) {
        return switch (call.kind()) {
            case AES -> AesFunction.of(call.opcode());
            case GEMDOS -> GemdosFunction.of(call.opcode());
            case BIOS -> BiosFunction.of(call.opcode());
            case XBIOS -> XbiosFunction.of(call.opcode());
            case VDI, LINEA -> null;
        };
    }
}
