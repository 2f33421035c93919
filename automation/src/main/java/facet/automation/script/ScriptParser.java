package facet.automation.script;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.engine.files.UserFiles;
import facet.hardware.model.Rate;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the lines of one script: its version, its {@code machine} step and its other steps. */
final class ScriptParser {
    private static final Pattern VERSION_LINE =
            Pattern.compile("\\h*#\\h*facet\\h+(script|call\\h+log)\\h+(\\d+)\\h*", Pattern.CASE_INSENSITIVE);

    private final Path file;
    private final Path out;
    private final StepParser steps;
    private MachineOptions machine = MachineOptions.NONE;
    private boolean beforeAnyStep = true;
    private int version = Script.VERSION;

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

    /** Scripts of version 1 were made at 60 Hz, and count their frames so. */
    MachineOptions machine() {
        return version == 1 && machine.rate().isEmpty() ? machine.withRate(Rate.HZ_60) : machine;
    }

    private Optional<Step> stepOf(String line) {
        List<Token> tokens = Token.split(line);
        if (tokens.isEmpty()) {
            if (beforeAnyStep) {
                readVersion(line);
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

    private void readVersion(String comment) {
        Matcher line = VERSION_LINE.matcher(comment);
        if (!line.matches()) {
            return;
        }
        if (!line.group(1).equalsIgnoreCase("script")) {
            throw new BadInputException("a call log, not a script");
        }
        version = IntStream.rangeClosed(1, Script.VERSION)
                .filter(known -> line.group(2).equals(String.valueOf(known)))
                .findFirst()
                .orElseThrow(() -> new BadInputException("a script of version " + line.group(2)
                        + "; this Facet reads versions up to " + Script.VERSION));
    }
}
