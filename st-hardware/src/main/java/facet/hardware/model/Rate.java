package facet.hardware.model;

import facet.state.Id;

/** How many frames a colour monitor shows in a second. */
public enum Rate {
    @Id("hz-50")
    HZ_50(50),
    @Id("hz-60")
    HZ_60(60);

    private final int hertz;

    Rate(int hertz) {
        this.hertz = hertz;
    }

    public int hertz() {
        return hertz;
    }
}
