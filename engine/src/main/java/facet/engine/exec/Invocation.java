package facet.engine.exec;

import facet.automation.error.BadInputException;
import facet.engine.error.Words;
import facet.gem.gemdos.Drives;
import facet.gem.gemdos.HostCommand;
import facet.text.AtariCharset;
import facet.tos.program.Basepage;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;

/** One run of a program, from its arguments to its status. */
public final class Invocation implements HostCommand {
    private static final int LONGEST_ARGV = 16_000;

    /** The length byte that says that the arguments are in the environment, by Atari's ARGV specification. */
    private static final int SEE_ARGV = 127;

    private final String path;
    private final List<String> arguments;
    private final String tail;
    private boolean started;
    private OptionalInt exitCode = OptionalInt.empty();

    public Invocation(String path, List<String> arguments) {
        this.path = path;
        this.arguments = List.copyOf(arguments);
        tail = String.join(" ", arguments);
        for (String argument : arguments) {
            if (argument.chars().anyMatch(character -> AtariCharset.fromUnicode((char) character) <= 0)) {
                throw new BadInputException(
                        "the argument " + Words.quote(argument) + " has a character that the ST lacks");
            }
        }
        if (tail.length() > LONGEST_ARGV) {
            throw new BadInputException("the arguments have over " + LONGEST_ARGV + " characters");
        }
    }

    public boolean isRunning() {
        return started && exitCode.isEmpty();
    }

    public OptionalInt exitCode() {
        return exitCode;
    }

    /** Whether a program that knows nothing of ARGV would miss some. */
    public boolean overflowsTail() {
        return tail.length() > Basepage.LONGEST_ARGUMENTS;
    }

    @Override
    public String path() {
        return path;
    }

    @Override
    public int drive() {
        return Drives.C;
    }

    @Override
    public byte[] commandLine() {
        String text = tail.substring(0, Math.min(tail.length(), Basepage.LONGEST_ARGUMENTS));
        return AtariCharset.encode((char) (needsArgv() ? SEE_ARGV : text.length()) + text);
    }

    /** An empty argument would end the strings, so it is a space, and ARGV's value lists its number. */
    @Override
    public byte[] environment() {
        StringBuilder strings = new StringBuilder("PATH=C:\\\0");
        if (needsArgv()) {
            StringJoiner empty = new StringJoiner(",", "NULL:", "").setEmptyValue("");
            StringBuilder list = new StringBuilder(path).append('\0');
            for (int i = 0; i < arguments.size(); i++) {
                String argument = arguments.get(i);
                list.append(argument.isEmpty() ? " " : argument).append('\0');
                if (argument.isEmpty()) {
                    empty.add(Integer.toString(i + 1));
                }
            }
            strings.append("ARGV=").append(empty).append('\0').append(list);
        }
        return AtariCharset.encode(strings.append('\0').toString());
    }

    @Override
    public void notStarted(String cause) {
        throw new BadInputException(path + " was not started: " + cause);
    }

    @Override
    public void started() {
        started = true;
    }

    /** The first word on the matter stands: a program runs on to the end of the frame after NF_EXIT. */
    @Override
    public void ended(int code) {
        if (exitCode.isEmpty()) {
            exitCode = OptionalInt.of(code);
        }
    }

    private boolean needsArgv() {
        return overflowsTail() || arguments.stream().anyMatch(argument -> !argument.matches("\\S+"));
    }
}
