package facet.hardware.shifter;

import facet.hardware.bus.MemoryMap;
import facet.hardware.bus.Mmu;
import facet.hardware.bus.Ram;
import facet.hardware.glue.FrameTiming;
import facet.hardware.glue.Glue;
import facet.hardware.video.Frame;
import facet.hardware.video.Monitor;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.state.Stateful;
import org.jspecify.annotations.Nullable;

/**
 * The path from RAM to the monitor. Nothing is drawn unless a frame is being captured, and then only when something
 * is about to change that the beam has already shown: a colour, the mode, or the screen's memory.
 */
public final class Video implements Stateful {
    private static final int CYCLES_PER_WORD = 4;
    static final int SCREEN_BYTES = FrameTiming.DISPLAY_CYCLES / CYCLES_PER_WORD * 2;
    private static final int ADDRESS_BITS = MemoryMap.RAM_SPACE_END - 1;

    /** How long after display enable the counter is seen to move. */
    private static final int COUNTER_DELAY = 4;

    /** How long after display enable a word has passed through the shifter and reaches the palette. */
    private static final int SHIFTER_DELAY = 23;

    private final Ram ram;
    private final Glue glue;
    private final Monitor monitor;
    private final Shifter shifter = new Shifter();
    private final FrameCache camera;

    private int base;

    /** What the counter was last loaded with. */
    private int frameBase;

    private boolean reloadedForNextFrame;
    private @Nullable Frame captured;

    public Video(Ram ram, Mmu mmu, Glue glue, Monitor monitor) {
        this.ram = ram;
        this.glue = glue;
        this.monitor = monitor;
        camera = new FrameCache(mmu, shifter, monitor);
    }

    public Resolution resolution() {
        return shifter.resolution();
    }

    public int base() {
        return base;
    }

    /** Takes effect at the next vertical sync, which comes just before the VBL. */
    public void setBase(int address) {
        reloadIfDue();
        base = address & ADDRESS_BITS;
    }

    /** The address of the next word to be fetched. */
    public int counter() {
        reloadIfDue();
        int cycles = reloadedForNextFrame ? 0 : glue.timing().displayCyclesBefore(glue.position() - COUNTER_DELAY);
        return (frameBase + cycles / CYCLES_PER_WORD * 2) & ADDRESS_BITS;
    }

    public int readColour(int index) {
        return shifter.readColour(index);
    }

    public void writeColour(int index, int value) {
        drawUpToBeam();
        shifter.writeColour(index, value);
    }

    public int readMode() {
        return shifter.readMode();
    }

    public void writeMode(int value) {
        drawUpToBeam();
        shifter.writeMode(value);
        glue.setHighResolution(resolution() == Resolution.HIGH);
    }

    /** Draws the present frame, which {@code runToVbl} must complete. */
    public Frame capture(Runnable runToVbl) {
        camera.open(frameBase, glue.timing());
        ram.watch(frameBase, SCREEN_BYTES, this::drawUpToBeam);
        runToVbl.run();
        Frame frame = captured;
        captured = null;
        if (frame == null) {
            throw new IllegalStateException("the frame has not ended");
        }
        return frame;
    }

    /** The GLUE is about to start the next frame. */
    public void endFrame() {
        Frame frame = camera.close();
        if (frame != null) {
            captured = frame;
            ram.stopWatching();
        }
        reloadIfDue();
        reloadedForNextFrame = false;
    }

    private void reloadIfDue() {
        if (!reloadedForNextFrame && glue.position() >= glue.timing().verticalSync()) {
            frameBase = base;
            reloadedForNextFrame = true;
        }
    }

    private void drawUpToBeam() {
        camera.drawUpTo(glue.position() - SHIFTER_DELAY);
    }

    @Override
    public void exchange(State state) {
        if (state.choice("monitor", monitor) != monitor) {
            throw new IllegalArgumentException("the saved machine has the other kind of monitor");
        }
        state.part("shifter", shifter);
        base = state.int32("base", base);
        frameBase = state.int32("frame-base", frameBase);
        reloadedForNextFrame = state.bool("reloaded-for-next-frame", reloadedForNextFrame);
    }
}
