package facet.engine.media;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Pattern;

/** Which of the files beside a program go where it goes: its resource file, and any data file that it names. */
final class Companions {
    static final String RESOURCE_EXTENSION = ".RSC";

    /** A short name with an extension; a shorter one would be found in any program by chance. */
    private static final Pattern DATA_FILE = Pattern.compile("[\\w!#$%&'()@^`{}~-]{2,8}\\.\\w{3}");

    private final String stem;
    private final String contents;

    /** {@code stem} is the program's name without its extension. */
    Companions(String stem, byte[] program) {
        this.stem = stem;
        contents = new String(program, StandardCharsets.ISO_8859_1).toUpperCase(Locale.ROOT);
    }

    boolean isResource(String name) {
        return name.equalsIgnoreCase(stem + RESOURCE_EXTENSION);
    }

    /** Never an accessory or a desktop file, which would change how the system starts. */
    boolean isNamedFile(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        return DATA_FILE.matcher(upper).matches()
                && !upper.endsWith(DiskPrograms.ACCESSORY_EXTENSION)
                && !upper.matches("(DESKTOP|NEWDESK|EMUDESK)\\.INF")
                && contents.contains(upper + '\0');
    }
}
