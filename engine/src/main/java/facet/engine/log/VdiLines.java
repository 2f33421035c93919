package facet.engine.log;

import static facet.tos.call.VdiFunction.VRO_CPYFM;
import static facet.tos.call.VdiFunction.VRQ_CHOICE;
import static facet.tos.call.VdiFunction.VRQ_LOCATOR;
import static facet.tos.call.VdiFunction.VRQ_STRING;
import static facet.tos.call.VdiFunction.VRQ_VALUATOR;
import static facet.tos.call.VdiFunction.VRT_CPYFM;
import static facet.tos.call.VdiFunction.VR_TRNFM;
import static facet.tos.call.VdiFunction.VSIN_MODE;
import static facet.tos.call.VdiFunction.V_CLSVWK;
import static facet.tos.call.VdiFunction.V_CLSWK;
import static facet.tos.call.VdiFunction.V_OPNVWK;
import static facet.tos.call.VdiFunction.V_OPNWK;

import facet.automation.log.CallLine;
import facet.automation.log.Field;
import facet.engine.log.Entry.Polling;
import facet.engine.trap.SystemCall;
import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.m68k.BusError;
import facet.m68k.Cpu;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.VdiCall;
import facet.tos.call.VdiFunction;
import facet.tos.program.LoadedProgram;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words VDI calls as lines, keeping track of the workstations that they open and the input modes that they set. */
final class VdiLines implements Stateful {
    /** In the order of vsin_mode's device numbers, which start at 1. */
    private static final List<VdiFunction> DEVICES = List.of(VRQ_LOCATOR, VRQ_VALUATOR, VRQ_CHOICE, VRQ_STRING);

    private static final int SAMPLE_MODE = 2;
    private static final int COPY_COORDINATES = 8;

    private final Memory memory;
    private final Rasters rasters;
    private final Workstations workstations = new Workstations();

    VdiLines(Memory memory) {
        this.memory = memory;
        rasters = new Rasters(memory);
    }

    Rasters rasters() {
        return rasters;
    }

    /** Line-A stands on the same variables and rasters. */
    Entry ofLineA(SystemCall call, Cpu cpu) {
        return LineALines.of(call, cpu, memory, rasters);
    }

    /** The line as far as it is known at the trap. */
    Entry begin(SystemCall trap) {
        VdiCall call = new VdiCall(memory, trap.arguments());
        try {
            return begin(trap.program(), call);
        } catch (BusError wildPointer) {
            String name = "vdi_" + trap.opcode();
            return new Entry(
                    new CallLine(LogSyntax.nameOf(trap.program()), Field.UNKNOWN, name, List.of(), List.of()),
                    Polling.ACTS);
        }
    }

    private Entry begin(LoadedProgram program, VdiCall call) {
        VdiFunction function = call.function();
        int handle = call.handle();
        int device = function == null ? 0 : DEVICES.indexOf(function) + 1;
        boolean sampled = device > 0 && workstations.isSampled(program, handle, device);
        String name = function == null ? numberOf(call) : sampled ? function.sampleBinding() : function.binding();
        List<Field> inputs = new ArrayList<>(VdiFields.inputs(name, call));
        if (function == VR_TRNFM) {
            inputs.addAll(rasters.transformed(program.serial(), call));
        } else if (copies(function)) {
            inputs.addAll(rasters.forms(call));
            if (!isToScreen(inputs)) {
                inputs.addAll(rasters.copied(program.serial(), call, function == VRT_CPYFM));
            }
        }
        CallLine line = new CallLine(
                LogSyntax.nameOf(program),
                opens(function) ? Field.UNKNOWN : workstations.label(program, handle),
                name,
                inputs,
                List.of());
        if (function == V_CLSVWK || function == V_CLSWK) {
            workstations.closed(handle);
        }
        if (function == VSIN_MODE && call.intin(0) >= 1 && call.intin(0) <= DEVICES.size()) {
            workstations.setSampled(program, handle, call.intin(0), call.intin(1) == SAMPLE_MODE);
        }
        boolean waitsForInput = device > 0 && !sampled;
        return new Entry(line, function == null || waitsForInput ? Polling.ACTS : Polling.of(function.role()));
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
        CallLine line = begun.line().withOutputs(VdiFields.outputs(begun.line(), call));
        if (copies(function) && isToScreen(line.inputs())) {
            line = withBits(program, call, line, function == VRT_CPYFM);
        }
        if (opens(function)) {
            workstations.opened(program, call.handle());
            String opened = workstations.label(program, call.handle());
            line = new CallLine(line.program(), opened, line.function(), line.inputs(), line.outputs());
        }
        boolean tookKeys = function == VRQ_STRING && !line.outputs().isEmpty();
        return new Entry(line, tookKeys ? Polling.ACTS : begun.polling());
    }

    /** Only now does the clip show which pixels were copied. The VDI may have changed ptsin, so the line is asked. */
    private CallLine withBits(LoadedProgram program, VdiCall call, CallLine line, boolean transparent) {
        if (line.inputs().stream().anyMatch(field -> field.value().equals(Field.UNKNOWN))) {
            return line;
        }
        // A call that was under way in a snapshot of version 1 may lack words.
        int[] points = Arrays.copyOf(line.ptsin(), COPY_COORDINATES);
        int mode = Arrays.copyOf(line.intin(), 1)[0];
        Rect from = Rect.ofCorners(points[0], points[1], points[2], points[3]);
        Rect to = Rect.ofCorners(points[4], points[5], points[6], points[7]);
        List<Field> inputs = new ArrayList<>(line.inputs());
        inputs.addAll(rasters.copied(program.serial(), call, from, to, mode, transparent));
        return line.withInputs(inputs);
    }

    @Override
    public void exchange(State state) {
        state.part("workstations", workstations);
        rasters.copies().exchange(state);
    }

    private static boolean copies(@Nullable VdiFunction function) {
        return function == VRO_CPYFM || function == VRT_CPYFM;
    }

    private static boolean isToScreen(List<Field> inputs) {
        return Rasters.SCREEN.equals(Fields.valueOf(inputs, Field.DESTINATION));
    }

    private static boolean opens(@Nullable VdiFunction function) {
        return function == V_OPNVWK || function == V_OPNWK;
    }

    private static String numberOf(VdiCall call) {
        String name = "vdi_" + (call.opcode() & 0xFFFF);
        return VdiFunction.hasSubOpcodes(call.opcode()) ? name + "_" + (call.subOpcode() & 0xFFFF) : name;
    }
}
