package facet.tests.corpus;

import facet.automation.Host;
import facet.automation.compare.Comparison;
import facet.automation.error.ExpectationFailedException;
import facet.automation.error.FacetException;
import facet.automation.error.GuestCrashException;
import facet.automation.options.MachineOptions;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.tests.Checkout;
import facet.tests.Corpus;
import facet.tests.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a script on both systems, on copies of its media, and leaves everything in a folder to be looked at. */
final class CorpusRun {
    private static final String OUR_PROGRAMS = "guest";

    private CorpusRun() {}

    static Verdict of(CorpusScript script, Path folder) throws IOException {
        Path file = prepare(script, folder);
        List<String> notices = new ArrayList<>();
        Host host = Host.headless().withNotices(notices::add);
        try {
            return script.declaredDifferences().containsKey(CorpusScript.EVERYTHING)
                    ? alone(script, file, folder, host)
                    : compared(script, file, folder, host);
        } finally {
            Files.write(folder.resolve("notices.txt"), notices);
        }
    }

    private static Verdict alone(CorpusScript script, Path file, Path folder, Host host) {
        try {
            Replay.run(Script.read(file, folder.resolve(Differences.BUILT_IN)), MachineOptions.NONE, host);
            return new Verdict(script, null, Map.of(CorpusScript.EVERYTHING, "not run on the ROM"));
        } catch (ExpectationFailedException | GuestCrashException e) {
            return new Verdict(script, e.getMessage(), Map.of());
        }
    }

    private static Verdict compared(CorpusScript script, Path file, Path folder, Host host) throws IOException {
        MachineOptions onRom = MachineOptions.NONE.withTos(Corpus.rom());
        Comparison comparison = Comparison.run(file, folder, onRom, host);
        List<String> failures =
                comparison.failures().stream().map(FacetException::getMessage).toList();
        if (failures.isEmpty()) {
            return new Verdict(
                    script,
                    null,
                    new Differences(folder, script.declaredDifferences().keySet()).in(comparison));
        }
        String all = String.join("\n", failures);
        return all.startsWith("on the ROM")
                ? new Verdict(script, null, Map.of(CorpusScript.EVERYTHING, all))
                : new Verdict(script, all, Map.of());
    }

    private static Path prepare(CorpusScript script, Path folder) throws IOException {
        Folders.delete(folder);
        Path media = Files.createDirectories(folder.resolve("media"));
        for (String name : script.folders()) {
            Path source = name.equals(OUR_PROGRAMS) ? Checkout.RESOURCES.resolve(name) : Corpus.file(name);
            copy(source.toRealPath(), media.resolve(name));
        }
        return Files.write(
                media.resolve(script.name() + CorpusScript.EXTENSION), script.withOptions(Differences.OUTPUTS));
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Path copy = to.resolve(from.relativize(file).toString());
                if (Files.isDirectory(file)) {
                    Files.createDirectories(copy);
                } else {
                    Files.write(copy, Files.readAllBytes(file));
                }
            }
        }
    }
}
