package facet.hardware.video;

/** What is plugged into the monitor socket. */
public enum Monitor {
    COLOUR,
    MONOCHROME
}
