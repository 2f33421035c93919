package facet.automation.script;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.engine.files.UserFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lines of one script: its version, its {@code machine} step and its other steps. */
final class ScriptParser {
    private static final Pattern VERSION_LINE =
            Pattern.compile("\\h*#\\h*facet\\h+(script|call\\h+log)\\h+(\\d+)\\h*", Pattern.CASE_INSENSITIVE);

    private final Path file;
    private final Path out;
    private final StepParser steps;
    private MachineOptions machine = MachineOptions.NONE;
    private boolean beforeAnyStep = true;

    ScriptParser(Path file, Path out, Predicate<Path> exists) {
        this.file = file;
        this.out = out;
        steps = new StepParser(UserFiles.folderOf(file), out, exists);
    }

    /** Takes the next line; empty if it is no step to run. */
    Optional<Script.Line> parse(String line, int number) {
        try {
            return stepOf(line).map(step -> new Script.Line(number, line.strip(), step));
        } catch (BadInputException e) {
            throw e.at(file + ":" + number);
        }
    }

    MachineOptions machine() {
        return machine;
    }

    private Optional<Step> stepOf(String line) {
        List<Token> tokens = Token.split(line);
        if (tokens.isEmpty()) {
            if (beforeAnyStep) {
                checkVersion(line);
            }
            return Optional.empty();
        }
        boolean isFirst = beforeAnyStep;
        beforeAnyStep = false;
        if (!tokens.get(0).is(MachineStep.KEYWORD)) {
            return Optional.of(steps.parse(tokens));
        }
        if (!isFirst) {
            throw new BadInputException("machine must be the first step, and there can be only one");
        }
        machine = MachineStep.parse(tokens.subList(1, tokens.size()), UserFiles.folderOf(file), out);
        MachineOption.outputs()
                .forEach(option -> machine.output(option).ifPresent(written -> UserFiles.inside(out, written)));
        return Optional.empty();
    }

    private static void checkVersion(String comment) {
        Matcher version = VERSION_LINE.matcher(comment);
        if (!version.matches()) {
            return;
        }
        if (!version.group(1).equalsIgnoreCase("script")) {
            throw new BadInputException("a call log, not a script");
        }
        if (!version.group(2).equals(String.valueOf(Script.VERSION))) {
            throw new BadInputException(
                    "a script of version " + version.group(2) + "; this Facet reads version " + Script.VERSION);
        }
    }
}
