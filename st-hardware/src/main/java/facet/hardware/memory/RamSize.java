package facet.hardware.memory;

import facet.state.Id;

/** The amounts of RAM that an STF can be fitted with. */
public enum RamSize {
    @Id("k512")
    K512(512),
    @Id("m1")
    M1(1024),
    @Id("m2")
    M2(2048),
    @Id("m4")
    M4(4096);

    private final int kilobytes;

    RamSize(int kilobytes) {
        this.kilobytes = kilobytes;
    }

    public int bytes() {
        return kilobytes * 1024;
    }
}
