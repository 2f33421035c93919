package facet.hardware.glue;

import facet.state.Id;

/** The three kinds of frame. A position is a count of CPU cycles from the start of the frame's first line. */
public enum FrameTiming {
    @Id("hz-50")
    HZ_50(512, 313, 63, 56, 320, 310),
    @Id("hz-60")
    HZ_60(508, 263, 34, 52, 320, 260),
    @Id("hz-71")
    HZ_71(224, 501, 34, 0, 160, 501);

    /** For how long display enable is on in each frame: 200 lines of 320 cycles, or 400 of 160. */
    public static final int DISPLAY_CYCLES = 64_000;

    private final int cyclesPerLine;
    private final int lines;
    private final int displayStart;
    private final int displayCyclesPerLine;
    private final int verticalSync;

    FrameTiming(
            int cyclesPerLine,
            int lines,
            int firstDisplayLine,
            int firstDisplayCycle,
            int displayCyclesPerLine,
            int verticalSyncLine) {
        this.cyclesPerLine = cyclesPerLine;
        this.lines = lines;
        this.displayCyclesPerLine = displayCyclesPerLine;
        displayStart = firstDisplayLine * cyclesPerLine + firstDisplayCycle;
        verticalSync = verticalSyncLine * cyclesPerLine + firstDisplayCycle;
    }

    public int cyclesPerFrame() {
        return cyclesPerLine * lines;
    }

    public int displayCyclesPerLine() {
        return displayCyclesPerLine;
    }

    /** Where the video counter is reloaded for the next frame. */
    public int verticalSync() {
        return verticalSync;
    }

    /** For how many cycles display enable has been on before this position. */
    public int displayCyclesBefore(long position) {
        long since = Math.max(0, position - displayStart);
        long cycles =
                since / cyclesPerLine * displayCyclesPerLine + Math.min(since % cyclesPerLine, displayCyclesPerLine);
        return (int) Math.min(cycles, DISPLAY_CYCLES);
    }

    /** How many lines have reached the picture's left edge, counted from its top; zero or less above it. */
    public int displayLinesBegun(long position) {
        return (int) Math.floorDiv(position - displayStart, cyclesPerLine) + 1;
    }

    boolean isDisplayEnabled(long position) {
        return displayCyclesBefore(position + 1) > displayCyclesBefore(position);
    }

    boolean isDisplayOver(long position) {
        return displayCyclesBefore(position) == DISPLAY_CYCLES;
    }

    /** Where display enable next changes, provided that the display is not over. */
    long nextDisplayEdge(long position) {
        long lineStart = displayStart + (long) (displayCyclesBefore(position) / displayCyclesPerLine) * cyclesPerLine;
        return position < lineStart ? lineStart : lineStart + displayCyclesPerLine;
    }

    long nextLine(long position) {
        return (position / cyclesPerLine + 1) * cyclesPerLine;
    }
}
