package facet.gem.bios;

/** The BIOS's character devices, in the order of their numbers. */
public enum Device {
    PRINTER,
    SERIAL,
    CONSOLE,
    MIDI,
    KEYBOARD,
    /** The console without its control characters. */
    SCREEN
}
