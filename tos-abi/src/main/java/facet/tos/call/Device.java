package facet.tos.call;

import facet.state.Id;

/** The BIOS's character devices, in the order of their numbers. */
public enum Device {
    @Id("printer")
    PRINTER,
    @Id("serial")
    SERIAL,
    @Id("console")
    CONSOLE,
    @Id("midi")
    MIDI,
    @Id("keyboard")
    KEYBOARD,
    /** The console without its control characters. */
    @Id("screen")
    SCREEN
}
