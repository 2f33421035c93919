package facet.automation.media;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a file's name says that it is. An output replaces no file of another kind, as in {@code --log GAME.ST}. */
public enum FileKind {
    IMAGE("a disk or ROM", ".st", ".msa", ".dim", ".stx", ".img", ".rom"),
    ARCHIVE("an archive", ".zip", ".7z", ".gz", ".lzh", ".arc"),
    PROGRAM("a program's file", ".prg", ".app", ".gtp", ".tos", ".ttp", ".acc", ".rsc"),
    SCRIPT("a script", ".script"),
    SNAPSHOT("a snapshot", ".snap", ".snapshot"),
    LOG("a log", ".log", ".vdi"),
    PICTURE("a picture", ".png", ".gif"),
    /** A page, a sound or a description. */
    OTHER("");

    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot change.
    private final List<String> extensions;

    FileKind(String description, String... extensions) {
        this.description = description;
        this.extensions = List.of(extensions);
    }

    /** What that option writes. */
    static FileKind of(MachineOption output) {
        return switch (output) {
            case SAVE_DISK -> IMAGE;
            case RECORD -> SCRIPT;
            case GIF -> PICTURE;
            case WAV -> OTHER;
            default -> LOG;
        };
    }

    void requireMayReplace(Path file) {
        for (FileKind other : values()) {
            if (other != this && other.names(file) && Files.isRegularFile(file)) {
                throw BadInputException.about(
                        file, "by its name that is " + other.description + ", which this output would overwrite");
            }
        }
    }

    private boolean names(Path file) {
        return extensions.stream().anyMatch(extension -> UserFiles.hasExtension(file, extension));
    }
}
