package facet.launcher.cli;

import facet.automation.error.BadInputException;
import facet.disk.StoredItem;
import facet.disk.VolumeException;
import facet.disk.image.MediumFile;
import facet.disk.tool.Catalogue;
import facet.disk.tool.Diagnosis;
import facet.disk.tool.Extraction;
import facet.text.Printable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The actions of {@code facet disk} that only read an image. */
final class DiskReads {
    private DiskReads() {}

    static void list(Path image, Terminal terminal) throws IOException, VolumeException {
        Catalogue catalogue = Catalogue.of(MediumFile.read(image));
        print(catalogue.listing(), terminal);
        if (!catalogue.isComplete()) {
            terminal.say(image + " has folders that cannot be entered; `facet disk check` says why");
        }
    }

    static int check(Path image, Terminal terminal) throws IOException {
        Diagnosis diagnosis = new Diagnosis(MediumFile.read(image).onlyDisk().contents());
        print(diagnosis.lines(), terminal);
        return diagnosis.isDamaged() ? ExitStatus.MISMATCH : ExitStatus.SUCCESS;
    }

    private static void print(List<String> lines, Terminal terminal) {
        lines.forEach(line -> terminal.out().println(Printable.of(line)));
    }

    static void extract(Path image, List<String> words, boolean force) throws IOException, VolumeException {
        Catalogue catalogue = Catalogue.of(MediumFile.read(image));
        List<String> paths = words.subList(1, words.size());
        for (String path : paths) {
            if (catalogue.items().stream().noneMatch(item -> isWithin(item, path))) {
                throw BadInputException.about(image, path + ": no such file");
            }
        }
        Extraction extraction = new Extraction(
                catalogue.items().stream()
                        .filter(item -> paths.isEmpty() || paths.stream().anyMatch(path -> isWithin(item, path)))
                        .toList(),
                Values.file(words.get(0)));
        extraction.write(force);
        List<String> missing = new ArrayList<>(extraction.shortfalls());
        if (!catalogue.isComplete() && paths.isEmpty()) {
            missing.add("a folder cannot be entered");
        }
        if (!missing.isEmpty()) {
            String more = missing.size() > 1 ? ", and " + (missing.size() - 1) + " more" : "";
            throw BadInputException.about(
                    image, "damaged, so only what can be read is extracted: " + missing.get(0) + more);
        }
    }

    private static boolean isWithin(StoredItem item, String path) {
        String wanted = path.replace('/', '\\').replaceAll("^([AaBb]:)?\\\\*|\\\\+$", "") + "\\";
        return (item.path() + "\\").regionMatches(true, 0, wanted, 0, wanted.length());
    }
}
