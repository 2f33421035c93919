package facet.tos.system;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A ROM's desktop file, which is how it is told to start a program after boot. */
public interface DesktopSettings {
    /** Those under which it looks for the file, in that order. */
    List<String> names();

    /**
     * The boot drive's own file, or else a plain one, with this program or none in place of any that it starts.
     *
     * @param drives a bit for each further drive that a plain one is to show, as in _drvbits
     */
    byte[] starting(@Nullable String program, byte @Nullable [] own, int drives);
}
