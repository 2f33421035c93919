package facet.launcher.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The user's preferences.
 *
 * @param width of the window in the desktop's units, like {@code height}; 0 until it has had a size
 * @param volume from 0 to 100
 * @param recent media, the latest first
 */
public record Settings(int width, int height, int volume, List<Path> recent, Look look) {
    public static final int LOUDEST = 100;
    public static final int MOST_RECENT = 9;
    public static final Settings DEFAULTS = new Settings(0, 0, LOUDEST, List.of(), Look.USUAL);

    public Settings {
        recent = recent.stream().distinct().limit(MOST_RECENT).toList();
    }

    public Settings withSize(int newWidth, int newHeight) {
        return new Settings(newWidth, newHeight, volume, recent, look);
    }

    public Settings withVolume(int percent) {
        return new Settings(width, height, percent, recent, look);
    }

    public Settings withLook(Look wanted) {
        return new Settings(width, height, volume, recent, wanted);
    }

    public Settings havingUsed(List<Path> media) {
        Stream<Path> latest =
                media.stream().map(medium -> medium.toAbsolutePath().normalize());
        return new Settings(
                width, height, volume, Stream.concat(latest, recent.stream()).toList(), look);
    }
}
