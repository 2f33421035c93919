package facet.hardware.video;

import facet.state.Id;

/** What is plugged into the monitor socket. */
public enum Monitor {
    @Id("colour")
    COLOUR,
    @Id("monochrome")
    MONOCHROME
}
