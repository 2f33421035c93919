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
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code facet disk ACTION IMAGE ...}. {@link DiskEdits} has the actions that write an image. */
final class DiskCommand implements Command {
    private record Subcommand(DiskAction action) implements Command {
        @Override
        public String name() {
            return action.word();
        }

        @Override
        public CommandSpec spec() {
            return action.spec();
        }

        @Override
        public int run(ParseResult arguments, Terminal terminal) {
            return perform(action, arguments, terminal);
        }
    }

    @Override
    public String name() {
        return "disk";
    }

    @Override
    public CommandSpec spec() {
        return Specs.command(
                        name(),
                        "facet disk ACTION IMAGE ...",
                        "Lists, unpacks, makes, changes, converts and checks disk images.",
                        """
                        facet disk ls V1N2.MSA
                        facet disk extract game.zip game
                        facet disk create work.st BUILD.PRG docs
                        facet disk convert game.stx game.msa
                        """)
                .addPositional(
                        Specs.anyMore(0, "ACTION", "").toBuilder().hidden(true).build());
    }

    @Override
    public List<Command> subcommands() {
        return Arrays.stream(DiskAction.values()).<Command>map(Subcommand::new).toList();
    }

    /** Reached only without a known action. */
    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        List<String> words = Specs.words(arguments);
        Set<String> actions = arguments.commandSpec().subcommands().keySet();
        throw words.isEmpty()
                ? new BadInputException(
                        "give an action, one of " + String.join(", ", actions) + "; see `facet disk --help`")
                : Words.unknown("action", words.get(0), actions);
    }

    private static int perform(DiskAction action, ParseResult arguments, Terminal terminal) {
        List<String> words = Specs.words(arguments);
        Path image = Specs.file(words.get(0));
        List<String> rest = words.subList(1, words.size());
        DiskEdits edits = new DiskEdits(image, arguments, terminal);
        try {
            switch (action) {
                case LS -> list(image, terminal);
                case EXTRACT -> extract(image, rest, arguments.hasMatchedOption(DiskAction.FORCE));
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
