package facet.hardware.glue;

/**
 * One of the GLUE's comparisons: at this cycle of a line it does something, if one of these rates is selected.
 *
 * @param rates a bit for each {@link FrameTiming}
 */
record Check(int position, Action action, int rates) {
    enum Action {
        /** The STE's way to start the display: four words later, or one in high resolution. */
        START_PRELOAD,
        PRELOAD_WORD,
        START_DISPLAY,
        END_DISPLAY,
        END_BLANK,
        /** The sync counter has reached the place of a monochrome line's pulse. */
        START_EARLY_SYNC,
        LATCH_LENGTH,
        RELOAD_COUNTER,
        START_SYNC,
        END_DISPLAY_IN_SYNC,
        END_SYNC,
        COUNT_LINE,
        END_LINE
    }

    static Check of(int position, Action action, FrameTiming... rates) {
        int bits = 0;
        for (FrameTiming rate : rates) {
            bits |= 1 << rate.ordinal();
        }
        return new Check(position, action, bits);
    }

    static Check always(int position, Action action) {
        return of(position, action, FrameTiming.values());
    }

    boolean appliesAt(FrameTiming rate) {
        return (rates >> rate.ordinal() & 1) != 0;
    }
}
