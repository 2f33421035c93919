package facet.launcher.cli;

import facet.engine.error.Words;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Finds the options that a command accepts, but that its other arguments leave with nothing to do. */
final class UnusedOptions {
    private UnusedOptions() {}

    /** A warning for each. */
    static List<String> in(ParseResult arguments) {
        List<String> lines = new ArrayList<>();
        for (OptionSpec option : arguments.matchedOptionsSet()) {
            List<String> values = option.originalStringValues();
            if (!option.isMultiValue() && values.stream().distinct().count() > 1) {
                lines.add(option.longestName() + " is given more than once; only "
                        + Words.quote(values.get(values.size() - 1)) + " is used");
            }
            String reason = reasonToIgnore(option.longestName(), arguments);
            if (!reason.isEmpty()) {
                lines.add(option.longestName() + " is not used: " + reason);
            }
        }
        return lines;
    }

    /** Empty if there is none. */
    private static String reasonToIgnore(String option, ParseResult arguments) {
        return switch (arguments.commandSpec().name() + " " + option) {
            case "replay --describe" ->
                arguments.hasMatchedOption("--json") ? "--json gives the screen as JSON instead" : "";
            case "replay --jobs" ->
                Files.isDirectory(ScriptArguments.script(arguments)) ? "" : "it is for a folder of scripts";
            case "diff --res" -> arguments.hasMatchedOption("--html") ? "" : "it is for the pictures of --html";
            case "reversi --seed" ->
                arguments.matchedOptionValue("--opponent", "").equalsIgnoreCase(ReversiArguments.ONE_LINER)
                        ? "the one-liner leaves nothing to chance"
                        : "";
            case "reversi --ascii" -> arguments.hasMatchedOption("--quiet") ? "--quiet prints no boards" : "";
            default -> "";
        };
    }
}
