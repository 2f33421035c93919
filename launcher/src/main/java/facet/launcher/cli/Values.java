package facet.launcher.cli;

import facet.automation.error.BadInputException;
import facet.automation.run.OptionValues;
import facet.engine.error.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.ParseResult;

/** Reads and checks the arguments' values, which the parser leaves as text. */
final class Values {
    private Values() {}

    /** The values of all the parameters, in order. */
    static List<String> words(ParseResult arguments) {
        return arguments.commandSpec().positionalParameters().stream()
                .flatMap(parameter -> parameter.originalStringValues().stream())
                .toList();
    }

    static Path file(String name) {
        return OptionValues.file(Path.of(""), name);
    }

    static Optional<Path> file(ParseResult arguments, String option) {
        return Optional.ofNullable(arguments.matchedOptionValue(option, (String) null))
                .map(Values::file);
    }

    /** As {@code facet disk ls} spells it, from either kind of slash and with or without a drive; "" for the root. */
    static String pathOnDisk(String word) {
        return word.replace('/', '\\').replaceAll("^([AaBb]:)?\\\\*|\\\\+$", "");
    }

    /** The first of the {@code choices} is the default. */
    static String choice(ParseResult arguments, String option, String... choices) {
        String given = arguments.matchedOptionValue(option, choices[0]);
        String choice = given.toLowerCase(Locale.ROOT);
        if (!List.of(choices).contains(choice)) {
            throw new BadInputException(
                    option + " must be one of " + String.join(", ", choices) + ", not " + Words.quote(given));
        }
        return choice;
    }

    static int number(ParseResult arguments, String option, int least, int most, int usual) {
        String given = arguments.matchedOptionValue(option, Integer.toString(usual));
        if (!given.matches("[0-9]{1,9}") || Integer.parseInt(given) < least || Integer.parseInt(given) > most) {
            throw new BadInputException(
                    option + " must be a whole number from " + least + " to " + most + ", not " + Words.quote(given));
        }
        return Integer.parseInt(given);
    }
}
