package facet.tos.keyboard;

import facet.hardware.ikbd.Key;

/** How a character is typed. */
public record Keystroke(Key key, boolean shift) {}
