package facet.automation.script;

import facet.automation.error.BadInputException;
import facet.automation.media.UserFiles;
import facet.automation.options.MachineOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the lines of one script: its version, its {@code machine} step and its other steps. */
final class ScriptParser {
    private static final Pattern VERSION_LINE =
            Pattern.compile("\\h*#\\h*facet\\h+(script|call\\h+log)\\h+(\\d+)\\h*", Pattern.CASE_INSENSITIVE);

    private final Path file;
    private final Path out;
    private final StepParser steps;
    private final List<Script.Line> lines = new ArrayList<>();
    private @Nullable MachineOptions machine;

    ScriptParser(Path file, Path out) {
        this.file = file;
        this.out = out;
        steps = new StepParser(UserFiles.folderOf(file), out);
    }

    Script parse(String text) {
        Iterator<String> source = text.lines().iterator();
        for (int number = 1; source.hasNext(); number++) {
            try {
                parseLine(number, source.next());
            } catch (BadInputException e) {
                throw e.at(file + ":" + number);
            }
        }
        return new Script(file, out, machine == null ? MachineOptions.NONE : machine, lines);
    }

    private void parseLine(int number, String line) {
        boolean beforeAnyStep = machine == null && lines.isEmpty();
        List<Token> tokens = Token.split(line);
        if (tokens.isEmpty()) {
            if (beforeAnyStep) {
                checkVersion(line);
            }
        } else if (!tokens.get(0).is(MachineStep.KEYWORD)) {
            lines.add(new Script.Line(number, line.strip(), steps.parse(tokens)));
        } else if (beforeAnyStep) {
            machine = MachineStep.parse(tokens.subList(1, tokens.size()), UserFiles.folderOf(file), out);
        } else {
            throw new BadInputException("machine must be the first step, and there can be only one");
        }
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
