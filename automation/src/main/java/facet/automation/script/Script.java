package facet.automation.script;

import facet.automation.options.MachineOptions;
import java.nio.file.Path;
import java.util.List;

/**
 * A script that has been checked from end to end.
 *
 * @param out the folder for the files that it writes
 * @param machine what its {@code machine} step says
 */
public record Script(Path file, Path out, MachineOptions machine, List<Line> lines) {
    /** The newest format, which is the one that is written. */
    static final int VERSION = 1;

    /** A step and its line's number, from 1, and text. */
    public record Line(int number, String text, Step step) {}

    public Script {
        lines = List.copyOf(lines);
    }

    /** What follows the word {@code machine} in that step, with files counted from the working directory. */
    public static MachineOptions machineOptions(String words) {
        return MachineStep.parse(Token.split(words), Path.of(""), Path.of(""));
    }

    /** Reads a script whose steps are to write their files into the folder {@code out}. */
    public static Script read(Path file, Path out) {
        return new ScriptParser(file, out).parse(ScriptText.read(file));
    }
}
