package facet.hardware.glue;

import static facet.hardware.glue.FrameTiming.HZ_50;
import static facet.hardware.glue.FrameTiming.HZ_60;
import static facet.hardware.glue.FrameTiming.HZ_71;

import facet.hardware.glue.Check.Action;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The two chips that sweep the beam, and the checks that each makes along a line. The positions are those of Troed's
 * "ST STE Scanlines": a check sees a write whose bus cycle ended by then.
 */
public enum GlueChip {
    /** The ST's, in wake state 3, in which it sees a change of resolution two cycles sooner than one of sync mode. */
    GLUE(false, 54, 50, 502, 55, 64, 2),
    /** The STE's, which has no wake states. */
    GST_MCU(true, 56, 52, 500, 59, 68, 0);

    static final int PRELOAD_WORDS = 4;

    private static final int WORD_CYCLES = 4;
    private static final int SYNC_CYCLES = 40;
    private static final int END_OF_BLANK_60 = 24;
    private static final int END_OF_BLANK_50 = 28;
    private static final int EARLY_SYNC = 28;
    private static final int DISPLAY_END_BEFORE_LINE_END = 48;

    final int lengthLatch;
    final int vblPosition;
    final int resolutionLead;

    private final boolean preloads;
    private final int syncBeforeLineEnd;
    private final int lineCount;
    private final int reload;

    /** By the kind of frame, and then by the length of line. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final Check[][][] checks = new Check[FrameTiming.values().length][FrameTiming.values().length][];

    GlueChip(
            boolean preloads,
            int lengthLatch,
            int syncBeforeLineEnd,
            int lineCount,
            int reload,
            int vblPosition,
            int resolutionLead) {
        this.preloads = preloads;
        this.lengthLatch = lengthLatch;
        this.syncBeforeLineEnd = syncBeforeLineEnd;
        this.lineCount = lineCount;
        this.reload = reload;
        this.vblPosition = vblPosition;
        this.resolutionLead = resolutionLead;
        for (FrameTiming frame : FrameTiming.values()) {
            for (FrameTiming length : FrameTiming.values()) {
                checks[frame.ordinal()][length.ordinal()] = listChecks(frame, length);
            }
        }
    }

    /** In order, while the line has the length of that rate. The last one ends the line. */
    Check[] checks(FrameTiming frame, FrameTiming length) {
        return checks[frame.ordinal()][length.ordinal()];
    }

    private Check[] listChecks(FrameTiming frame, FrameTiming length) {
        List<Check> list = new ArrayList<>();
        addDisplay(list, frame);
        list.add(Check.of(END_OF_BLANK_60, Action.END_BLANK, HZ_60));
        list.add(Check.of(END_OF_BLANK_50, Action.END_BLANK, HZ_50));
        list.add(Check.always(lengthLatch, Action.LATCH_LENGTH));
        list.add(Check.always(reload, Action.RELOAD_COUNTER));
        addSync(list, length);
        int last = length.cyclesPerLine - 1;
        list.add(Check.always(Math.min(lineCount, last), Action.COUNT_LINE));
        list.add(Check.always(last, Action.END_LINE));
        list.removeIf(check -> check.position() > last);
        list.sort(Comparator.comparingInt(Check::position));
        return list.toArray(new Check[0]);
    }

    private void addDisplay(List<Check> list, FrameTiming frame) {
        int preload = PRELOAD_WORDS * WORD_CYCLES;
        if (preloads) {
            for (int at = WORD_CYCLES; at <= preload; at += WORD_CYCLES) {
                list.add(Check.always(at, Action.PRELOAD_WORD));
            }
            int first = HZ_60.displayStart(frame) - preload + WORD_CYCLES;
            for (int at = first; at <= HZ_50.displayStart(frame); at += WORD_CYCLES) {
                list.add(Check.always(at, Action.PRELOAD_WORD));
            }
            list.add(Check.of(WORD_CYCLES / 2, Action.START_PRELOAD, HZ_71));
        }
        for (FrameTiming rate : FrameTiming.values()) {
            list.add(
                    preloads && rate != HZ_71
                            ? Check.of(rate.displayStart(frame) - preload, Action.START_PRELOAD, rate)
                            : Check.of(rate.displayStart(frame), Action.START_DISPLAY, rate));
            list.add(Check.of(rate.displayEnd(frame), Action.END_DISPLAY, rate));
        }
    }

    /** A short line has its pulse at any rate. A long one goes without it, or keeps it on, in high resolution. */
    private void addSync(List<Check> list, FrameTiming length) {
        FrameTiming[] rates = length == HZ_71 ? FrameTiming.values() : new FrameTiming[] {HZ_50, HZ_60};
        int start = length.cyclesPerLine - syncBeforeLineEnd;
        list.add(Check.of(start, Action.START_SYNC, rates));
        list.add(Check.always(length.cyclesPerLine - DISPLAY_END_BEFORE_LINE_END, Action.END_DISPLAY_IN_SYNC));
        list.add(Check.of(start + SYNC_CYCLES, Action.END_SYNC, rates));
        if (length != HZ_71) {
            list.add(Check.of(EARLY_SYNC, Action.START_EARLY_SYNC, HZ_71));
            list.add(Check.always(EARLY_SYNC + WORD_CYCLES, Action.END_DISPLAY_IN_SYNC));
        }
    }
}
