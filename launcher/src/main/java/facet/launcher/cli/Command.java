package facet.launcher.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** One thing that {@code facet} does. */
interface Command {
    String name();

    /** Its help and arguments. They are built in code because reading annotations slows every start. */
    CommandSpec spec();

    /** The commands whose names may follow this one's. */
    default List<Command> subcommands() {
        return List.of();
    }

    /** Returns the exit status. */
    int run(ParseResult arguments, Terminal terminal);
}
