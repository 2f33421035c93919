package facet.hardware.signal;

/** The events that can be due, at most one of each. Those due in the same cycle happen in the order listed. */
public enum Slot {
    VBL,
    HBL,
    DISPLAY_ENABLE,
    MFP_TIMERS,
    KEYBOARD_ACIA,
    MIDI_ACIA,
    IKBD,
    FDC
}
