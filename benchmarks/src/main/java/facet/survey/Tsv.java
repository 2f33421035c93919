package facet.survey;

import facet.automation.error.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Tables with a header, and tabs between the cells. */
public final class Tsv {
    private Tsv() {}

    public static List<List<String>> rows(Path file, int leastCells) throws IOException {
        List<List<String>> rows = Files.readAllLines(file).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .map(line -> Stream.of(line.split("\t", -1)).map(String::strip).toList())
                .toList();
        for (List<String> row : rows) {
            if (row.size() < leastCells) {
                throw new BadInputException(file + ": fewer than " + leastCells + " cells, split by tabs, in " + row);
            }
        }
        return rows;
    }

    public static void write(Path file, List<String> header, Stream<List<String>> rows) throws IOException {
        Files.write(
                file,
                Stream.concat(Stream.of(header), rows)
                        .map(row -> String.join(
                                "\t",
                                row.stream()
                                        .map(cell -> cell.replaceAll("\\s", " "))
                                        .toList()))
                        .toList());
    }
}
