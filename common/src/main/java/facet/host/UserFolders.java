package facet.host;

import java.nio.file.Path;
import java.util.Locale;

/** Facet's own folders among the user's, where each platform expects them. They need not exist yet. */
public final class UserFolders {
    private UserFolders() {}

    /** For files that Facet makes and the user wants to keep. */
    public static Path data() {
        return folder("XDG_DATA_HOME", ".local/share");
    }

    public static Path settings() {
        return folder("XDG_CONFIG_HOME", ".config");
    }

    /** A variable of the XDG specification is obeyed wherever it is set. */
    private static Path folder(String variable, String belowUnixHome) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        Path home = Path.of(System.getProperty("user.home"));
        Path usual = system.startsWith("windows")
                ? named("APPDATA", home.resolve("AppData/Roaming"))
                : home.resolve(system.startsWith("mac") ? "Library/Application Support" : belowUnixHome);
        return named(variable, usual).resolve("facet");
    }

    private static Path named(String variable, Path otherwise) {
        String value = System.getenv(variable);
        return value != null && Path.of(value).isAbsolute() ? Path.of(value) : otherwise;
    }
}
