package facet.automation.log;

import static facet.gem.vdi.VdiFunction.VRQ_CHOICE;
import static facet.gem.vdi.VdiFunction.VRQ_LOCATOR;
import static facet.gem.vdi.VdiFunction.VRQ_STRING;
import static facet.gem.vdi.VdiFunction.VRQ_VALUATOR;
import static facet.gem.vdi.VdiFunction.VSIN_MODE;
import static facet.gem.vdi.VdiFunction.V_CLSVWK;
import static facet.gem.vdi.VdiFunction.V_CLSWK;
import static facet.gem.vdi.VdiFunction.V_OPNVWK;
import static facet.gem.vdi.VdiFunction.V_OPNWK;

import facet.automation.log.Entry.Role;
import facet.automation.trap.SystemCall;
import facet.gem.gemdos.LoadedProgram;
import facet.gem.vdi.VdiCall;
import facet.gem.vdi.VdiFunction;
import facet.hardware.memory.Memory;
import facet.m68k.BusError;
import facet.state.State;
import facet.state.Stateful;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words VDI calls as lines, keeping track of the workstations that they open and the input modes that they set. */
final class VdiLines implements Stateful {
    /** In the order of vsin_mode's device numbers, which start at 1. */
    private static final List<VdiFunction> DEVICES = List.of(VRQ_LOCATOR, VRQ_VALUATOR, VRQ_CHOICE, VRQ_STRING);

    private static final int SAMPLE_MODE = 2;

    private final Memory memory;
    private final Workstations workstations = new Workstations();

    VdiLines(Memory memory) {
        this.memory = memory;
    }

    /** The line as far as it is known at the trap. */
    Entry begin(SystemCall trap) {
        VdiCall call = new VdiCall(memory, trap.arguments());
        try {
            return begin(trap.program(), call);
        } catch (BusError wildPointer) {
            String name = "vdi_" + trap.opcode();
            return new Entry(
                    new CallLine(CallLine.nameOf(trap.program()), Field.UNKNOWN, name, List.of(), List.of()),
                    Role.ACTS);
        }
    }

    private Entry begin(LoadedProgram program, VdiCall call) {
        VdiFunction function = call.function();
        int handle = call.handle();
        int device = function == null ? 0 : DEVICES.indexOf(function) + 1;
        boolean sampled = device > 0 && workstations.isSampled(program, handle, device);
        CallLine line = new CallLine(
                CallLine.nameOf(program),
                opens(function) ? Field.UNKNOWN : workstations.label(program, handle),
                function == null ? numberOf(call) : sampled ? function.sampleBindingName() : function.bindingName(),
                new VdiFields(memory, call, function).inputs(),
                List.of());
        if (function == V_CLSVWK || function == V_CLSWK) {
            workstations.closed(handle);
        }
        if (function == VSIN_MODE && call.intin(0) >= 1 && call.intin(0) <= DEVICES.size()) {
            workstations.setSampled(program, handle, call.intin(0), call.intin(1) == SAMPLE_MODE);
        }
        boolean waitsForInput = device > 0 && !sampled;
        return new Entry(line, function == null || waitsForInput ? Role.ACTS : roleOf(function));
    }

    /** The whole line, once the call has returned. */
    Entry finish(SystemCall trap, Entry begun) {
        VdiCall call = new VdiCall(memory, trap.arguments());
        try {
            return finish(trap.program(), call, begun);
        } catch (BusError wildPointer) {
            return begun;
        }
    }

    private Entry finish(LoadedProgram program, VdiCall call, Entry begun) {
        VdiFunction function = call.function();
        CallLine line = begun.line().withOutputs(new VdiFields(memory, call, function).outputs());
        if (opens(function)) {
            workstations.opened(program, call.handle());
            String opened = workstations.label(program, call.handle());
            line = new CallLine(line.program(), opened, line.function(), line.inputs(), line.outputs());
        }
        boolean tookKeys = function == VRQ_STRING && !line.outputs().isEmpty();
        return new Entry(line, tookKeys ? Role.ACTS : begun.role());
    }

    @Override
    public void exchange(State state) {
        workstations.exchange(state);
    }

    private static boolean opens(@Nullable VdiFunction function) {
        return function == V_OPNVWK || function == V_OPNWK;
    }

    private static Role roleOf(VdiFunction function) {
        return switch (function.kind()) {
            case DRAWS -> Role.ACTS;
            case POLLS -> Role.POLLS;
            case OTHER -> Role.OTHER;
        };
    }

    private static String numberOf(VdiCall call) {
        String name = "vdi_" + (call.opcode() & 0xFFFF);
        return VdiFunction.hasSubOpcodes(call.opcode()) ? name + "_" + (call.subOpcode() & 0xFFFF) : name;
    }
}
