package facet.survey;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOptions;
import facet.automation.run.OptionValues;
import facet.tests.Corpus;
import facet.tests.Folders;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command {@code ./benchmark survey}; see docs/dev/testing.md. */
public final class Survey {
    private static final String USAGE = "usage: benchmark survey FOLDER [--rate | ITEM...]";

    /** No item's name starts so. */
    private static final String RESULTS = "+results";

    private static final String TRIAL_RESULTS = "+trial";
    private static final String TABLE = "table.tsv";

    private Survey() {}

    public static void main(String[] arguments) throws IOException {
        try {
            if (arguments.length == 0 || !Files.isRegularFile(Path.of(arguments[0], "items.tsv"))) {
                throw new BadInputException(USAGE + ", where FOLDER holds items.tsv");
            }
            Path sample = Path.of(arguments[0]).toAbsolutePath().normalize();
            List<String> chosen = List.of(arguments).subList(1, arguments.length);
            boolean onlyRate = chosen.equals(List.of("--rate"));
            Path out = onlyRate ? sample.resolve(RESULTS) : run(sample, chosen, System.out);
            System.out.println(rate(sample, out).report());
        } catch (BadInputException e) {
            System.err.println(e.getMessage());
            System.exit(e.exitStatus());
        }
    }

    /** Returns the folder of results. Those of a few chosen items do not replace those of the whole sample. */
    static Path run(Path sample, List<String> chosen, PrintStream progress) throws IOException {
        List<Item> items = Item.listedIn(sample).stream()
                .filter(item -> chosen.isEmpty() || chosen.contains(item.name()))
                .toList();
        if (!items.stream().map(Item::name).toList().containsAll(chosen)) {
            throw new BadInputException("items.tsv does not list all of " + chosen + "; " + USAGE);
        }
        Path rom = Corpus.rom();
        Path out = sample.resolve(chosen.isEmpty() ? RESULTS : TRIAL_RESULTS);
        Folders.delete(out);
        MachineOptions machine = Equipment.in(Files.createDirectory(out), rom);
        Evidence evidence = new Evidence(out, machine);
        List<List<String>> rows = new ArrayList<>();
        for (Item item : items) {
            Result result = Trial.of(item, machine);
            evidence.add(result);
            List<String> row = List.of(
                    item.name(),
                    result.checksum(),
                    result.outcome().word(),
                    OptionValues.spell(result.resolution()),
                    String.valueOf(result.moves()),
                    String.valueOf(result.findings().size()));
            rows.add(row);
            progress.println(String.join("\t", row));
        }
        evidence.finish();
        Tsv.write(
                out.resolve(TABLE),
                List.of("item", "checksum", "outcome", "resolution", "moves", "findings"),
                rows.stream());
        return out;
    }

    static Rate rate(Path sample, Path out) throws IOException {
        if (!Files.exists(out.resolve(TABLE))) {
            throw new BadInputException(sample + " has not been surveyed to the end");
        }
        return Rate.of(out.resolve(TABLE), sample.resolve("verdicts.tsv"));
    }
}
