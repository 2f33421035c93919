package facet.launcher.cli;

import facet.automation.error.BadInputException;
import facet.automation.error.Words;
import facet.disk.StoredItem;
import facet.disk.VolumeException;
import facet.disk.image.MediumFile;
import facet.disk.tool.Catalogue;
import facet.disk.tool.Diagnosis;
import facet.disk.tool.Extraction;
import facet.host.HostFiles;
import facet.text.Printable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code facet disk ACTION IMAGE ...}. {@link DiskEdits} has the actions that write an image. */
final class DiskCommand implements Command {
    static final String FORCE = "--force";
    static final String SIZE = "--size";
    static final String TO = "--to";
    static final String RECURSIVE = "--recursive";

    private static final int ANY = Integer.MAX_VALUE;

    private enum Action {
        LS("IMAGE", 0, 0),
        EXTRACT("IMAGE DIR [PATH...] [--force]", 1, ANY),
        CREATE("IMAGE [FILE...] [--size SIZE] [--to FOLDER] [--force]", 0, ANY),
        ADD("IMAGE FILE... [--to FOLDER] [--force]", 1, ANY),
        RM("IMAGE PATH... [--recursive] [--force]", 1, ANY),
        CONVERT("FROM TO [--force]", 1, 1),
        CHECK("IMAGE", 0, 0);

        private final String arguments;
        private final int fewest;
        private final int most;

        /** The counts are of the words after the image. */
        Action(String arguments, int fewest, int most) {
            this.arguments = arguments;
            this.fewest = fewest;
            this.most = most;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        String usage() {
            return "facet disk " + word() + " " + arguments;
        }
    }

    @Override
    public CommandSpec spec() {
        return Specs.command(
                        "disk",
                        String.join(
                                "%n       ",
                                Arrays.stream(Action.values())
                                        .map(Action::usage)
                                        .toList()),
                        "Lists, unpacks, makes, changes, converts and checks disk images.",
                        """
                        facet disk ls V1N2.MSA
                        facet disk extract game.zip game
                        facet disk create work.st BUILD.PRG docs
                        facet disk convert game.stx game.msa
                        """)
                .addPositional(Specs.parameter(0, "ACTION", "ls, extract, create, add, rm, convert or check."))
                .addPositional(PositionalParamSpec.builder()
                        .index("1..*")
                        .arity("0..*")
                        .type(String[].class)
                        .paramLabel("IMAGE")
                        .description(
                                "ST, MSA, DIM or STX, also in a zip, 7z or gzip file; then the action's own words.")
                        .build())
                .addOption(
                        Specs.option(SIZE, "SIZE", "360K, 720K, 800K, 1440K, or SIDESxTRACKSxSECTORS. Default: 720K.")
                                .build())
                .addOption(Specs.option(TO, "FOLDER", "The folder on the disk for the files. Default: the root.")
                        .build())
                .addOption(Specs.flag("Remove folders with all that they hold, and read-only files.", "-r", RECURSIVE)
                        .build())
                .addOption(Specs.flag("Replace host files that are in the way, or change a damaged disk.", "-f", FORCE)
                        .build());
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        Action action = actionOf(arguments.matchedPositionalValue(0, ""));
        List<String> words =
                arguments.commandSpec().positionalParameters().get(1).stringValues();
        boolean takesOptions =
                arguments.matchedOptions().stream().map(OptionSpec::longestName).allMatch(action.arguments::contains);
        if (words.size() - 1 < action.fewest || words.size() - 1 > action.most || !takesOptions) {
            throw new BadInputException("usage: " + action.usage());
        }
        Path image = Specs.file(words.get(0));
        List<String> rest = words.subList(1, words.size());
        DiskEdits edits = new DiskEdits(image, arguments, terminal);
        try {
            switch (action) {
                case LS -> list(image, terminal);
                case EXTRACT -> extract(image, rest, arguments.hasMatchedOption(FORCE));
                case CREATE -> edits.create(rest);
                case ADD -> edits.add(rest);
                case RM -> edits.remove(rest);
                case CONVERT -> edits.convert(Specs.file(rest.get(0)));
                case CHECK -> {
                    return check(image, terminal);
                }
            }
            return ExitStatus.SUCCESS;
        } catch (FileSystemException e) {
            throw new BadInputException(
                    Objects.requireNonNullElse(e.getFile(), image.toString()) + ": " + HostFiles.cause(e));
        } catch (IOException e) {
            throw BadInputException.unreadable(image, e);
        } catch (VolumeException e) {
            throw BadInputException.about(image, String.valueOf(e.getMessage()));
        }
    }

    private static Action actionOf(String word) {
        return Arrays.stream(Action.values())
                .filter(action -> action.word().equals(word))
                .findFirst()
                .orElseThrow(() -> Words.unknown(
                        "action",
                        word,
                        Arrays.stream(Action.values()).map(Action::word).toList()));
    }

    private static void list(Path image, Terminal terminal) throws IOException, VolumeException {
        Catalogue catalogue = Catalogue.of(MediumFile.read(image));
        print(catalogue.listing(), terminal);
        if (!catalogue.isComplete()) {
            terminal.say(image + " has folders that cannot be entered; `facet disk check` says why");
        }
    }

    private static int check(Path image, Terminal terminal) throws IOException {
        Diagnosis diagnosis = new Diagnosis(MediumFile.read(image).onlyDisk().contents());
        print(diagnosis.lines(), terminal);
        return diagnosis.isDamaged() ? ExitStatus.MISMATCH : ExitStatus.SUCCESS;
    }

    private static void print(List<String> lines, Terminal terminal) {
        lines.forEach(line -> terminal.out().println(Printable.of(line)));
    }

    private static void extract(Path image, List<String> words, boolean force) throws IOException, VolumeException {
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
                Specs.file(words.get(0)));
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
