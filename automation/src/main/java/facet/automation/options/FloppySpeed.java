package facet.automation.options;

/** How long the floppy controller takes. */
public enum FloppySpeed {
    /** No waiting for the motor, the head or the disk's rotation. */
    FAST,
    /** A real drive's times, on which some loaders depend. */
    REAL
}
