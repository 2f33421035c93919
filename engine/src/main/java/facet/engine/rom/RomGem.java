package facet.engine.rom;

import facet.engine.system.WindowTracker;
import facet.engine.trap.SystemCall;
import facet.engine.trap.TrapListener;
import facet.gem.aes.window.WindowView;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.AesCall;
import facet.tos.call.AesFunction;
import facet.tos.call.DoubleClick;
import facet.tos.object.MenuTree;
import facet.tos.window.Metrics;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of the ROM's AES, as far as the calls to it tell: the menu, the windows and the double-click speed. */
final class RomGem implements TrapListener, Stateful {
    private static final int DEFAULT_SPEED = 3;

    private final Memory memory;
    private final RomPrograms programs;
    private final WindowTracker windows;
    private int menuTree;
    private boolean desktopUsesTraps;
    private int doubleClickSpeed = DEFAULT_SPEED;

    RomGem(Memory memory, RomPrograms programs) {
        this.memory = memory;
        this.programs = programs;
        windows = new WindowTracker(memory);
    }

    @Nullable
    MenuTree menu() {
        if (menuTree != 0) {
            return new MenuTree(memory, menuTree);
        }
        return desktopUsesTraps || programs.running() != null ? null : MenuSearch.find(memory);
    }

    List<WindowView> windows(Metrics metrics) {
        return windows.views(metrics);
    }

    Duration doubleClickTime() {
        return Duration.ofMillis(DoubleClick.millis(doubleClickSpeed));
    }

    /** As the AES does between one application and the next. */
    void clear() {
        menuTree = 0;
        windows.clear();
    }

    @Override
    public void called(SystemCall call) {
        clearIfShellRunsProgram(call);
    }

    @Override
    public void returned(SystemCall call) {
        clearIfShellRunsProgram(call);
        if (call.kind() != SystemCall.Kind.AES) {
            return;
        }
        windows.returned(call);
        desktopUsesTraps |= Calls.isFromSystem(call);
        AesCall in = new AesCall(memory, call.arguments());
        if (call.is(AesFunction.MENU_BAR)) {
            menuTree = in.flag(0) ? in.addrin(0) : 0;
        } else if (call.is(AesFunction.EVNT_DCLICK)) {
            doubleClickSpeed = in.intout(0);
        }
    }

    @Override
    public void exchange(State state) {
        state.part("windows", windows);
        menuTree = state.int32("menu-tree", menuTree);
        desktopUsesTraps = state.bool("desktop-uses-traps", desktopUsesTraps);
        doubleClickSpeed = state.int32("double-click-speed", doubleClickSpeed);
    }

    private void clearIfShellRunsProgram(SystemCall call) {
        if (Calls.isFromSystem(call) && programs.runsChild(call)) {
            clear();
        }
    }
}
