package facet.survey;

import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.script.ScriptWriter;
import facet.gem.geometry.Rect;
import facet.survey.Result.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;

/** Writes what a reviewer needs: each item's script and pictures, the contact sheets, and the list of findings. */
final class Evidence {
    private static final int SIGHTS_LENGTH = 300;

    private final Path folder;
    private final MachineOptions machine;
    private final Sheets sheets;

    Evidence(Path folder, MachineOptions machine) {
        this.folder = folder;
        this.machine = machine;
        sheets = new Sheets(folder);
    }

    void add(Result result) throws IOException {
        String name = result.item().name();
        Path own = Files.createDirectories(folder.resolve(name));
        writeScript(result, own.resolve("visit.script"));
        List<String> lines = new ArrayList<>();
        lines.add(name + "\t" + result.checksum() + "\t" + result.outcome().word());
        if (result.screens().size() < Visit.ENOUGH_SCREENS) {
            String sights = result.sights();
            String words = "  EmuTOS only shows: " + sights.substring(0, Math.min(sights.length(), SIGHTS_LENGTH));
            boolean needsPicture = sights.isEmpty() && !result.screens().isEmpty();
            lines.add(words + (needsPicture ? onSheet(sheets.add(name, result.screens(), Rect.EMPTY)) : ""));
        }
        for (Finding finding : result.outcome() == Outcome.LEFT_OUT ? List.<Finding>of() : result.findings()) {
            String line = "  " + finding.summary();
            if (!finding.pictures().isEmpty()) {
                Path file = own.resolve(finding.step() + ".png");
                ImageIO.write(Sheets.sideBySide(finding.pictures(), finding.area()), "png", file.toFile());
            }
            if (!finding.area().isEmpty()
                    || (finding.isFailure() && !finding.pictures().isEmpty())) {
                line += onSheet(sheets.add(name + " " + finding.step(), finding.pictures(), finding.area()));
            }
            lines.add(line);
        }
        if (result.outcome() != Outcome.SAME) {
            Files.write(folder.resolve("findings.txt"), lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
    }

    void finish() throws IOException {
        sheets.finish();
    }

    private void writeScript(Result result, Path file) throws IOException {
        var options = result.item()
                .options(machine.withResolution(result.resolution()))
                .with(MachineOption.RECORD, file.toString());
        Objects.requireNonNull(ScriptWriter.ifAsked(options)).close();
        Files.write(file, result.script(), StandardOpenOption.APPEND);
    }

    private static String onSheet(int number) {
        return " [sheet " + number + "]";
    }
}
