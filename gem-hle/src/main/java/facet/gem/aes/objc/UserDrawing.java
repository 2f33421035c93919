package facet.gem.aes.objc;

import facet.gem.aes.screen.Screen;
import facet.gem.geometry.Rect;
import facet.gem.kernel.GuestCall;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.gem.memory.SystemRam;
import facet.hardware.bus.Memory;
import facet.m68k.Registers;
import facet.state.State;
import facet.tos.object.GemObject;
import facet.tos.raster.WritingMode;

/**
 * Calls the routine of a G_USERDEF object, in supervisor mode and with the pointer hidden. Asked to draw the whole
 * object, the routine returns the states that it leaves to the AES; asked for a change of state, it does all itself.
 */
final class UserDrawing implements Task {
    private static final int UB_CODE = 0;
    private static final int UB_PARM = 4;

    private static final int PB_OBJ = 4;
    private static final int PB_X = 10;
    private static final int PB_XC = 18;
    private static final int PB_PARM = 26;

    private final Kernel kernel;
    private final Memory memory;
    private final Screen screen;
    private final ObjectShapes shapes;

    /** An AES call keeps all its caller's registers, and the routine need not. */
    private final Registers registers = new Registers();

    private GemObject object;
    private Rect bounds;
    private Rect clip;
    private int formerState;
    private boolean whole;

    /** The process's PARMBLK as it was, since one routine may have another called. Empty until the call. */
    private byte[] outerBlock = {};

    UserDrawing(
            Kernel kernel, Screen screen, ObjectShapes shapes, GemObject object, Rect bounds, Rect clip, int former) {
        this.kernel = kernel;
        this.screen = screen;
        this.shapes = shapes;
        this.object = object;
        this.bounds = bounds;
        this.clip = clip;
        formerState = former;
        memory = kernel.memory();
    }

    @Override
    public boolean step() {
        int block = kernel.address(SystemRam.PARMBLKS) + kernel.currentProcess() * SystemRam.PARMBLK_BYTES;
        if (outerBlock.length == 0) {
            call(block);
            return false;
        }
        int leftOver = kernel.cpu().d(0);
        registers.giveTo(kernel.cpu());
        memory.writeBytes(block, outerBlock);
        screen.takeBack();
        if (whole) {
            screen.draw(clip, () -> shapes.drawState(object, bounds, leftOver));
        }
        return true;
    }

    private void call(int block) {
        int userBlock = object.spec();
        int routine = memory.readLong(userBlock + UB_CODE);
        whole = formerState == object.state();
        outerBlock = memory.readBytes(block, SystemRam.PARMBLK_BYTES);
        memory.writeLong(block, object.tree());
        memory.writeWords(block + PB_OBJ, object.index(), formerState, object.state());
        memory.writeWords(block + PB_X, bounds.x(), bounds.y(), bounds.width(), bounds.height());
        memory.writeWords(block + PB_XC, clip.x(), clip.y(), clip.width(), clip.height());
        memory.writeLong(block + PB_PARM, memory.readLong(userBlock + UB_PARM));
        registers.takeFrom(kernel.cpu());
        screen.lend(clip);
        if (whole) {
            screen.workstation().text(Screen.BLACK, WritingMode.REPLACE);
        }
        kernel.start(new GuestCall(kernel, routine, block >>> Short.SIZE, block));
    }

    @Override
    public void exchange(State state) {
        state.part("registers", registers);
        object = state.value("object", object);
        bounds = state.value("bounds", bounds);
        clip = state.value("clip", clip);
        formerState = state.int32("former-state", formerState);
        whole = state.bool("whole", whole);
        outerBlock = state.blob("outer-block", outerBlock);
    }
}
