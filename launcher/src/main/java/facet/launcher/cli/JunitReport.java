package facet.launcher.cli;

import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.run.RunOptions;
import facet.engine.files.FileKind;
import facet.engine.files.RunFiles;
import facet.engine.files.UserFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** The file of {@code --junit}. It says "failed" until the run has ended, so that no abort leaves an older verdict. */
record JunitReport(Path file, String suite, RunFiles files, Consumer<String> notices) {
    static JunitReport begin(Path file, Path scripts, Consumer<String> notices) {
        JunitReport report =
                new JunitReport(file, UserFiles.stemOf(scripts.toAbsolutePath().normalize()), new RunFiles(), notices);
        report.files.writes(file, FileKind.REPORT);
        // A pipe has no older verdict, and can take only one.
        if (!Files.exists(file) || Files.isRegularFile(file)) {
            report.write(List.of(ScriptResult.unfinished(scripts)));
        }
        return report;
    }

    void requireApartFrom(MachineOptions options) {
        RunOptions.of(options.withMedia(List.of()).without(MachineOption.CALLS))
                .outputs()
                .declareTo(files);
    }

    void write(List<ScriptResult> results) {
        files.write(file, FileKind.REPORT, JunitXml.of(suite, results).getBytes(StandardCharsets.UTF_8), notices);
    }
}
