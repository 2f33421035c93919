package facet.hardware.glue;

import facet.hardware.signal.Scheduler;
import facet.hardware.signal.Slot;
import facet.hardware.signal.Wire;
import facet.state.State;
import facet.state.Stateful;
import java.util.function.IntConsumer;

/** Sweeps the beam and ranks the three interrupts. A frame keeps the timing that was selected at its VBL. */
public final class Glue implements Stateful {
    public static final int HBL_LEVEL = 2;
    public static final int VBL_LEVEL = 4;
    public static final int MFP_LEVEL = 6;

    /** The position in the frame at which the VBL is raised. */
    private static final int VBL_POSITION = 64;

    /** How long the MFP takes to respond to display enable. */
    private static final int DISPLAY_ENABLE_DELAY = 24;

    private static final int SYNC_BITS = 0x03;
    private static final int SYNC_50_HZ = 0x02;

    private final Scheduler scheduler;
    private final Scheduler.Alarm vbl;
    private final Scheduler.Alarm hbl;
    private final Scheduler.Alarm displayEdge;
    private final IntConsumer interruptLevel;
    private final Wire displayEnable;
    private final Runnable frameEnds;

    private int syncMode;
    private boolean highResolution;
    private FrameTiming timing = FrameTiming.HZ_60;
    private long frameStart;
    private long frames;
    private boolean displayEnableWanted;

    /** One bit for each level that is requesting. VBL and HBL stay until they are acknowledged. */
    private int requests;

    /** {@code frameEnds} runs at each VBL, while {@link #timing} and {@link #position} are still the old frame's. */
    public Glue(Scheduler scheduler, IntConsumer interruptLevel, Wire displayEnable, Runnable frameEnds) {
        this.scheduler = scheduler;
        this.interruptLevel = interruptLevel;
        this.displayEnable = displayEnable;
        this.frameEnds = frameEnds;
        vbl = scheduler.claim(Slot.VBL, this::startFrame);
        hbl = scheduler.claim(Slot.HBL, () -> setRequest(HBL_LEVEL, true));
        displayEdge = scheduler.claim(Slot.DISPLAY_ENABLE, this::driveDisplayEnable);
        vbl.set(nextVbl());
        planHbl();
    }

    /** Clears the registers and the video interrupts. The beam sweeps on. */
    public void reset() {
        syncMode = 0;
        highResolution = false;
        acknowledge(VBL_LEVEL);
        acknowledge(HBL_LEVEL);
    }

    /** The bits that the register lacks read as ones. */
    public int readSyncMode() {
        return syncMode | (0xFF & ~SYNC_BITS);
    }

    public void writeSyncMode(int value) {
        syncMode = value & SYNC_BITS;
    }

    /** The GLUE's own copy of bit 1 of the shifter's mode. */
    public void setHighResolution(boolean high) {
        highResolution = high;
    }

    public void setMfpRequest(boolean requesting) {
        setRequest(MFP_LEVEL, requesting);
    }

    /** The CPU has taken the VBL or the HBL. */
    public void acknowledge(int level) {
        setRequest(level, false);
        planHbl();
    }

    /** Display enable has 400 or 800 edges in a frame, so it is driven only while something counts them. */
    public void setDisplayEnableWanted(boolean wanted) {
        displayEnableWanted = wanted;
        driveDisplayEnable();
    }

    public FrameTiming timing() {
        return timing;
    }

    /** Where the beam is in the present frame. */
    public long position() {
        return scheduler.now() - frameStart;
    }

    /** The number of VBLs since power-on. */
    public long frames() {
        return frames;
    }

    /** The cycle of the next VBL. */
    public long nextVbl() {
        return frameStart + timing.cyclesPerFrame() + VBL_POSITION;
    }

    /** The cycle at which the present line ends. */
    public long nextLine() {
        return frameStart + timing.nextLine(position());
    }

    private void startFrame() {
        frameEnds.run();
        frames++;
        frameStart += timing.cyclesPerFrame();
        timing = selectedTiming();
        vbl.set(nextVbl());
        setRequest(VBL_LEVEL, true);
        planHbl();
        driveDisplayEnable();
    }

    private FrameTiming selectedTiming() {
        if (highResolution) {
            return FrameTiming.HZ_71;
        }
        return (syncMode & SYNC_50_HZ) != 0 ? FrameTiming.HZ_50 : FrameTiming.HZ_60;
    }

    /** TOS masks the HBL, which then stays pending; further lines would change nothing. */
    private void planHbl() {
        boolean pending = (requests & 1 << HBL_LEVEL) != 0;
        hbl.set(pending ? Scheduler.NEVER : nextLine());
    }

    private void driveDisplayEnable() {
        long delayed = position() - DISPLAY_ENABLE_DELAY;
        boolean edgeFollows = displayEnableWanted && !timing.isDisplayOver(delayed);
        displayEdge.set(
                edgeFollows ? frameStart + timing.nextDisplayEdge(delayed) + DISPLAY_ENABLE_DELAY : Scheduler.NEVER);
        if (displayEnableWanted) {
            displayEnable.set(timing.isDisplayEnabled(delayed));
        }
    }

    private void setRequest(int level, boolean requesting) {
        int changed = requesting ? requests | 1 << level : requests & ~(1 << level);
        if (changed != requests) {
            requests = changed;
            interruptLevel.accept(requests == 0 ? 0 : Integer.numberOfTrailingZeros(Integer.highestOneBit(requests)));
        }
    }

    @Override
    public void exchange(State state) {
        syncMode = state.int32("sync-mode", syncMode);
        highResolution = state.bool("high-resolution", highResolution);
        timing = state.choice("timing", timing);
        frameStart = state.int64("frame-start", frameStart);
        frames = state.int64("frames", frames);
        displayEnableWanted = state.bool("display-enable-wanted", displayEnableWanted);
        requests = state.int32("requests", requests);
    }
}
