package facet.automation.system;

import facet.automation.screen.ScreenPixels;
import facet.gem.aes.menu.MenuTree;
import facet.gem.aes.window.WindowView;
import facet.gem.gemdos.LoadedProgram;
import facet.gem.geometry.Point;
import facet.hardware.Board;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operating system on a board, seen from outside. Nothing here changes the machine. */
public interface GuestSystem {
    Board board();

    List<LoadedProgram> programs();

    @Nullable
    LoadedProgram programAt(int address);

    /** Whether it is booting, or has work of its own that needs no further input. */
    boolean isBusy();

    Point pointer();

    /** The menu bar that is showing, if any. */
    @Nullable
    MenuTree menu();

    /** The open ones, the top one first. */
    List<WindowView> windows();

    Duration doubleClickTime();

    /** The screen that it draws on. */
    ScreenPixels screen();
}
