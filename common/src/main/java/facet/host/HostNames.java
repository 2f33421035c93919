package facet.host;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** The names of host files, the same under every locale and on every host. */
public final class HostNames {
    /** Separators, controls and what Windows refuses, which includes a last dot or space, and so "..". */
    private static final Pattern UNSAFE = Pattern.compile("[\\\\/:*?\"<>|\\p{Cc}\\p{Cf}]|[. ]\\z");

    private static final Pattern WINDOWS_DEVICE =
            Pattern.compile("(?i)(CON|CONIN\\$|CONOUT\\$|PRN|AUX|NUL|(COM|LPT)[\\d¹²³]) *(\\..*)?");

    private HostNames() {}

    /** A file's own name. Under an ASCII locale only its URI still has the name's bytes. */
    public static String of(Path file) {
        String name = String.valueOf(file.getFileName());
        if (name.chars().allMatch(c -> c < 0x80 && c != '?')) {
            return name;
        }
        String[] names = file.toUri().getPath().split("/", 0);
        return Normalizer.normalize(names[names.length - 1], Normalizer.Form.NFC);
    }

    /** A name from a guest, an image or an archive, changed so that it can only name an entry of one folder. */
    public static String safe(String name) {
        String safe = UNSAFE.matcher(name).replaceAll("_");
        return safe.isEmpty() || isWindowsDevice(safe) ? "_" + safe : safe;
    }

    public static boolean isWindowsDevice(String name) {
        return WINDOWS_DEVICE.matcher(name).matches();
    }

    /** The entry of a folder; {@code name} is {@linkplain #safe safe}, or is one that the host gave. */
    public static Path in(Path folder, String name) {
        try {
            return folder.resolve(name);
        } catch (InvalidPathException notInThisLocale) {
            String escaped = HexFormat.of().withPrefix("%").formatHex(name.getBytes(StandardCharsets.UTF_8));
            return folder.resolve(Path.of(URI.create("file:///" + escaped)).getFileName());
        }
    }

    /** Where these names, made safe, lead from the folder. */
    public static Path below(Path folder, List<String> names) {
        Path path = folder;
        for (String name : names) {
            path = in(path, safe(name));
        }
        return path;
    }

    /** The first of {@code NAME.EXT}, {@code NAME-2.EXT} and so on that is free in the folder. */
    public static Path unused(Path folder, String name) {
        Path file = in(folder, name);
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = in(folder, numbered(name, number));
        }
        return file;
    }

    public static String numbered(String name, int number) {
        String stem = stemOf(name);
        return stem + "-" + number + name.substring(stem.length());
    }

    /** Without its extension. A leading dot starts none. */
    public static String stemOf(String name) {
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }
}
