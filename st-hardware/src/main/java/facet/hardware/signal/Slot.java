package facet.hardware.signal;

/** The events that can be due, at most one of each. Those due in the same cycle happen in the order listed. */
public enum Slot {
    VBL,
    HBL,
    DISPLAY_ENABLE,
    MFP_TIMERS,
    MFP_USART,
    KEYBOARD_ACIA,
    MIDI_ACIA,
    IKBD,
    IKBD_TIMER,
    PSG,
    PRINTER,
    FDC
}
