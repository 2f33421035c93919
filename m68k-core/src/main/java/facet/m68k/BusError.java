package facet.m68k;

/** Ends an access that nothing answered. It is a signal on a wire, so it carries no stack trace. */
public final class BusError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int address;
    private final boolean write;

    public BusError(int address, boolean write) {
        super(null, null, false, false);
        this.address = address;
        this.write = write;
    }

    public int address() {
        return address;
    }

    public boolean isWrite() {
        return write;
    }

    @Override
    public String getMessage() {
        return String.format("bus error %s $%06X", write ? "writing" : "reading", address);
    }
}
