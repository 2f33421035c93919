package facet.hardware.model;

import facet.state.Id;

/** The computers that Facet can be. All have a 68000 at 8 MHz. */
public enum Model {
    @Id("st")
    ST("ST", false, false, false),
    @Id("mega-st")
    MEGA_ST("Mega ST", true, true, false),
    @Id("ste")
    STE("STE", true, false, true);

    private final String title;
    private final boolean blitter;
    private final boolean clock;
    private final boolean enhanced;

    Model(String title, boolean blitter, boolean clock, boolean enhanced) {
        this.title = title;
        this.blitter = blitter;
        this.clock = clock;
        this.enhanced = enhanced;
    }

    /** As Atari wrote it. */
    public String title() {
        return title;
    }

    public boolean hasBlitter() {
        return blitter;
    }

    /** One with a battery, beside the keyboard's. */
    public boolean hasClock() {
        return clock;
    }

    /** Whether it has 4,096 colours, fine scrolling, DMA sound and the joypad ports. */
    public boolean isEnhanced() {
        return enhanced;
    }
}
