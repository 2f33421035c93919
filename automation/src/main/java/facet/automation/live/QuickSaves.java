package facet.automation.live;

import facet.automation.error.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A title's quick saves. Each is a new file, so that a failed or mistaken one does not cost the one before. */
record QuickSaves(Path folder) {
    private static final int KEPT = 2;

    /** The latest first. */
    List<Path> all() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(QuickSaves::isQuickSave)
                    .sorted(Comparator.comparingInt(QuickSaves::numberOf).reversed())
                    .toList();
        } catch (IOException e) {
            throw BadInputException.unreadable(folder, e);
        }
    }

    void add(Consumer<Path> save) {
        List<Path> earlier = all();
        save.accept(folder.resolve("quick-" + (earlier.isEmpty() ? 1 : numberOf(earlier.get(0)) + 1) + ".snapshot"));
        for (Path old : earlier.subList(Math.min(earlier.size(), KEPT - 1), earlier.size())) {
            try {
                Files.deleteIfExists(old);
            } catch (IOException e) {
                throw BadInputException.unwritable(old, e);
            }
        }
    }

    boolean holds(Path state) {
        return folder.equals(state.getParent());
    }

    private static boolean isQuickSave(Path file) {
        return String.valueOf(file.getFileName()).matches("quick-[0-9]{1,9}\\.snapshot");
    }

    private static int numberOf(Path file) {
        return Integer.parseInt(String.valueOf(file.getFileName()).replaceAll("\\D", ""));
    }
}
