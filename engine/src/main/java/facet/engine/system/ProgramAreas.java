package facet.engine.system;

import facet.engine.trap.SystemCall;
import facet.engine.trap.TrapListener;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.StateValue;
import facet.state.Stateful;
import facet.tos.call.AesCall;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.object.GemObject;
import facet.tos.program.Basepage;
import facet.tos.program.LoadedProgram;
import facet.tos.window.Metrics;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where the programs' own windows and dialogs are, from their calls. It is the same on every system. */
public final class ProgramAreas implements TrapListener, Stateful {
    // What form_dial is asked to do.
    private static final int FMD_START = 0;
    private static final int FMD_FINISH = 3;

    /** In form_dial's int_in. */
    private static final int LARGE_BOX = 5;

    /** Far more than nest; a program need not say when one has gone. */
    private static final int MOST_DIALOGS = 16;

    private static final int MOST_TREES = 64;
    /** {@code reserved} by form_dial, or else only for the length of a form_do. */
    private record Dialog(int programSerial, Rect bounds, boolean reserved) implements StateValue<Dialog> {
        @Override
        public Dialog exchange(State state) {
            return new Dialog(
                    state.int32("program-serial", programSerial),
                    state.value("bounds", bounds),
                    state.bool("reserved", reserved));
        }
    }

    private final Memory memory;
    private final WindowTracker windows;
    private final List<Dialog> dialogs = new ArrayList<>();

    /** The addresses of the trees that programs have drawn, the latest last. */
    private final Set<Integer> trees = new LinkedHashSet<>();
    /** The serials of the programs that have ended but stay in memory. */
    private final Set<Integer> residents = new LinkedHashSet<>();

    private boolean inAlert;

    public ProgramAreas(Memory memory) {
        this.memory = memory;
        windows = new WindowTracker(memory);
    }

    /** Without what the desktop's windows cover. */
    public List<Rect> visibleOn(GuestSystem system) {
        List<Rect> own = windows.views(Metrics.of(system.board().resolution())).stream()
                .map(WindowView::bounds)
                .toList();
        List<Rect> areas = new ArrayList<>();
        List<WindowView> open = system.windows();
        for (int i = open.size() - 1; i >= 0; i--) {
            Rect bounds = open.get(i).bounds();
            if (own.contains(bounds)) {
                areas.add(bounds);
            } else {
                areas = new ArrayList<>(areas.stream()
                        .flatMap(area -> area.minus(bounds).stream())
                        .toList());
            }
        }
        for (Dialog dialog : dialogs) {
            if (system.programs().stream().anyMatch(program -> program.serial() == dialog.programSerial())) {
                areas.add(dialog.bounds());
            }
        }
        return areas;
    }

    /** A running program other than an accessory. While there is one, the desktop is off the screen. */
    public Optional<LoadedProgram> application(GuestSystem system) {
        return system.programs().stream()
                .filter(program ->
                        !residents.contains(program.serial()) && new Basepage(memory, program.basepage()).hasParent())
                .findFirst();
    }

    /** Whether a program is waiting for the answer to its form_alert. */
    public boolean isInAlert() {
        return inAlert;
    }

    /** Whether a program drew the object tree at that address, and not the system. */
    public boolean isProgramsTree(int tree) {
        return trees.contains(tree);
    }

    @Override
    public void called(SystemCall call) {
        AesCall in = new AesCall(memory, call.arguments());
        if (call.is(GemdosFunction.PTERMRES)) {
            residents.add(call.program().serial());
        } else if (call.is(AesFunction.FORM_ALERT)) {
            inAlert = true;
        } else if (call.is(AesFunction.OBJC_DRAW)) {
            noteTree(in.addrin(0));
        } else if (call.is(AesFunction.FORM_DO)) {
            open(call, GemObject.root(memory, in.addrin(0)).bounds(), false);
        } else if (call.is(AesFunction.FORM_DIAL) && in.intin(0) == FMD_START) {
            open(call, in.rect(LARGE_BOX), true);
        } else if (call.is(AesFunction.FORM_DIAL) && in.intin(0) == FMD_FINISH) {
            Rect freed = in.rect(LARGE_BOX);
            dialogs.removeIf(dialog -> dialog.bounds().intersects(freed));
        }
    }

    @Override
    public void returned(SystemCall call) {
        windows.returned(call);
        inAlert &= !call.is(AesFunction.FORM_ALERT);
        if (call.is(AesFunction.FORM_DO)) {
            dialogs.removeIf(dialog -> !dialog.reserved()
                    && dialog.programSerial() == call.program().serial());
        }
    }

    @Override
    public void exchange(State state) {
        state.part("windows", windows);
        state.values("dialogs", dialogs, new Dialog(0, Rect.EMPTY, false));
        inAlert = state.bool("in-alert", inAlert);
        state.numbers("trees", trees);
        state.numbers("residents", residents);
    }

    private void noteTree(int tree) {
        trees.remove(tree);
        trees.add(tree);
        if (trees.size() > MOST_TREES) {
            trees.remove(trees.iterator().next());
        }
    }

    private void open(SystemCall call, Rect bounds, boolean reserved) {
        Dialog dialog = new Dialog(call.program().serial(), bounds, reserved);
        dialogs.remove(dialog);
        dialogs.add(dialog);
        if (dialogs.size() > MOST_DIALOGS) {
            dialogs.remove(0);
        }
    }
}
