package facet.gem.kernel;

import facet.gem.rom.Escape;

/** The Java behind the ROM's escapes. */
public interface SystemCode {
    void run(Escape escape);

    /** A call ended early because the system lacks it. The frame of that call is on top of the stack. */
    void unsupported(UnsupportedCall call);
}
