package facet.disk.name;

import facet.host.HostNames;
import facet.text.AtariCharset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The host names under which a guest's files are saved. What some host would refuse or alter is written {@code %XX},
 * by its Atari code, so that the same short name comes back in the next run.
 */
public final class SavedNames {
    /** A space too, since that of a host name shows as an underscore. */
    private static final String ALTERED = " /\"<>|\u007F";

    private static final Pattern ESCAPE = Pattern.compile("%([0-9A-F]{2})");

    private SavedNames() {}

    public static String of(String shortName) {
        return spell(shortName, false);
    }

    /** For when the usual one is taken: by a file that is hidden, or on a host that takes é and É for one. */
    public static String spare(String shortName) {
        return spell(shortName, true);
    }

    /** The short name that was saved under this host name, if it is one of the two spellings and has an escape. */
    public static Optional<String> read(String hostName) {
        if (hostName.indexOf('%') < 0) {
            return Optional.empty();
        }
        String name = ESCAPE.matcher(hostName)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        String.valueOf(AtariCharset.toUnicode(Integer.parseInt(escape.group(1), 16)))));
        boolean isShort = DosName.isValid(name) && DosName.normalise(name).equals(name);
        return isShort && (hostName.equals(of(name)) || hostName.equals(spare(name)))
                ? Optional.of(name)
                : Optional.empty();
    }

    private static String spell(String name, boolean isSpare) {
        StringBuilder spelt = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            boolean isEscaped = ALTERED.indexOf(letter) >= 0
                    || ESCAPE.matcher(name).region(i, name.length()).lookingAt()
                    || (i == 0 && (isSpare || HostNames.isWindowsDevice(name)))
                    || (isSpare && letter > '~');
            spelt.append(isEscaped ? "%%%02X".formatted(AtariCharset.fromUnicode(letter)) : letter);
        }
        return spelt.toString();
    }
}
