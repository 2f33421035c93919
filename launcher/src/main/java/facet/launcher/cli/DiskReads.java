package facet.launcher.cli;

import facet.automation.error.BadInputException;
import facet.disk.VolumeException;
import facet.disk.format.MediumFile;
import facet.disk.tool.Catalogue;
import facet.disk.tool.Diagnosis;
import facet.disk.tool.Extraction;
import facet.host.Backups;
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
        MediumFile file = MediumFile.read(image);
        MediumFile hardDisk = file.onlyHardDisk().orElse(null);
        Diagnosis diagnosis = hardDisk != null
                ? new Diagnosis(hardDisk.openHardDisk())
                : new Diagnosis(file.onlyDisk().contents());
        print(diagnosis.lines(), terminal);
        return diagnosis.isDamaged() ? ExitStatus.MISMATCH : ExitStatus.SUCCESS;
    }

    private static void print(List<String> lines, Terminal terminal) {
        lines.forEach(line -> terminal.out().println(Printable.of(line)));
    }

    static void extract(Path image, Path folder, List<String> words, boolean force)
            throws IOException, VolumeException {
        Catalogue whole = Catalogue.of(MediumFile.read(image));
        for (String word : words) {
            String path = Values.pathOnDisk(word);
            if (!path.isEmpty() && whole.within(List.of(path)).items().isEmpty()) {
                throw BadInputException.about(image, word + ": no such file");
            }
        }
        Catalogue chosen = words.isEmpty()
                ? whole
                : whole.within(words.stream().map(Values::pathOnDisk).toList());
        Extraction extraction = new Extraction(chosen.items(), folder);
        extraction.write(force, Backups.usual());
        List<String> missing = new ArrayList<>(extraction.shortfalls());
        if (!chosen.isComplete()) {
            missing.add("a folder cannot be entered");
        }
        if (!missing.isEmpty()) {
            String more = missing.size() > 1 ? ", and " + (missing.size() - 1) + " more" : "";
            throw BadInputException.about(
                    image, "damaged, so only what can be read is extracted: " + missing.get(0) + more);
        }
    }
}
