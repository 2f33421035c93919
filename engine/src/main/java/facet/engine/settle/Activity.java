package facet.engine.settle;

import facet.engine.trap.SystemCall;
import facet.engine.trap.TrapListener;
import facet.hardware.bus.Memory;
import facet.m68k.BusError;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.GemdosFunction;
import facet.tos.call.Role;
import facet.tos.program.LoadedProgram;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;

/**
 * Says whether the guest is at rest: the system has no work, and every program either blocks or has polled twice
 * with no effect, its own or another's, in between.
 */
public final class Activity implements TrapListener, Stateful {
    /** A program that is inside a waiting call may have been woken already, and be about to run. */
    private static final int FRAMES_AT_REST = 2;

    private final Memory memory;
    private final IntSupplier d0;
    private final List<ProgramActivity> programs = new ArrayList<>();
    private int framesWithoutEffect;
    private boolean atRest;
    private long framesAtRest;

    /** {@code d0} reads the register in which calls return their results. */
    public Activity(Memory memory, IntSupplier d0) {
        this.memory = memory;
        this.d0 = d0;
    }

    /** Starts counting afresh, because the input is different now. */
    public void restart() {
        programs.forEach(ProgramActivity::forgetButtons);
        disturb();
    }

    /** A crashed accessory stays in memory, but nothing more is expected of it unless it is heard from again. */
    public void faulted(LoadedProgram program) {
        activityOf(program).setStopped(true);
        disturb();
    }

    public void frameEnded(List<LoadedProgram> loaded, boolean systemBusy) {
        programs.removeIf(program -> !isAmong(loaded, program));
        if (systemBusy) {
            disturb();
            return;
        }
        framesWithoutEffect = Math.min(framesWithoutEffect + 1, FRAMES_AT_REST);
        atRest = framesWithoutEffect == FRAMES_AT_REST;
        for (LoadedProgram program : loaded) {
            atRest &= activityOf(program).countFrame(FRAMES_AT_REST) == FRAMES_AT_REST;
        }
        framesAtRest += atRest ? 1 : 0;
    }

    /** A program that waits in the file selector, say, is not at rest while that reads a folder. */
    public boolean awaitsWork(IntPredicate isWorkingOnCall) {
        for (ProgramActivity program : programs) {
            if (program.dialogCall() != 0 && isWorkingOnCall.test(program.dialogCall())) {
                return true;
            }
        }
        return false;
    }

    public boolean isAtRest() {
        return atRest;
    }

    /** How many frames have ever ended at rest. */
    public long framesAtRest() {
        return framesAtRest;
    }

    @Override
    public void called(SystemCall call) {
        Role role = roleOf(call);
        ProgramActivity program = activityOf(call.program());
        program.setStopped(false);
        if (role.isEffect()) {
            disturb();
        }
        if (role.mayBlock()) {
            program.block();
        }
        if (call.is(GemdosFunction.PTERMRES)) {
            program.stayResident();
        }
        if (isDialog(call, role)) {
            program.setDialogCall(call.address());
        }
    }

    @Override
    public void returned(SystemCall call) {
        Role role = roleOf(call);
        ProgramActivity program = activityOf(call.program());
        program.setStopped(false);
        if (role.isEffect() || (role.isPoll() && program.polled(deliveryOf(call)))) {
            disturb();
        }
        if (role.mayBlock()) {
            program.wake();
        }
        if (isDialog(call, role)) {
            program.setDialogCall(0);
        }
    }

    @Override
    public void exchange(State state) {
        state.parts("programs", programs, () -> new ProgramActivity(0));
        framesWithoutEffect = state.int32("frames-without-effect", framesWithoutEffect);
        atRest = state.bool("at-rest", atRest);
        framesAtRest = state.int64("frames-at-rest", framesAtRest);
    }

    private static boolean isDialog(SystemCall call, Role role) {
        return role == Role.WAIT && call.kind() == SystemCall.Kind.AES;
    }

    private void disturb() {
        programs.forEach(ProgramActivity::disturb);
        framesWithoutEffect = 0;
        atRest = false;
    }

    private ProgramActivity activityOf(LoadedProgram program) {
        for (ProgramActivity known : programs) {
            if (known.serial() == program.serial()) {
                return known;
            }
        }
        ProgramActivity added = new ProgramActivity(program.serial());
        programs.add(added);
        return added;
    }

    private static boolean isAmong(List<LoadedProgram> loaded, ProgramActivity program) {
        for (LoadedProgram candidate : loaded) {
            if (candidate.serial() == program.serial()) {
                return true;
            }
        }
        return false;
    }

    private Role roleOf(SystemCall call) {
        try {
            return call.role(memory);
        } catch (BusError e) {
            // A wild pointer, which the system will trip over too.
            return Role.EFFECT;
        }
    }

    private Delivery deliveryOf(SystemCall call) {
        try {
            return Delivery.of(call, memory, d0.getAsInt());
        } catch (BusError e) {
            return Delivery.NOTHING;
        }
    }
}
