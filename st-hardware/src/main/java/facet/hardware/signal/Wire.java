package facet.hardware.signal;

/** Where a chip's output pin leads. */
@FunctionalInterface
public interface Wire {
    /** True is asserted, whichever voltage that is. A chip may repeat the present value. */
    void set(boolean asserted);
}
