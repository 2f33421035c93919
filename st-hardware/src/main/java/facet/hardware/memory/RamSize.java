package facet.hardware.memory;

/** The amounts of RAM that an STF can be fitted with. */
public enum RamSize {
    K512(512),
    M1(1024),
    M2(2048),
    M4(4096);

    private final int kilobytes;

    RamSize(int kilobytes) {
        this.kilobytes = kilobytes;
    }

    public int bytes() {
        return kilobytes * 1024;
    }
}
