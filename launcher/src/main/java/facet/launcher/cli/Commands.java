package facet.launcher.cli;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Every command, and the parser that tells them apart. */
final class Commands {
    private final IdentityHashMap<CommandSpec, Command> bySpec = new IdentityHashMap<>();
    private final CommandLine parser;

    Commands() {
        CommandSpec facet = register(new WindowCommand());
        facet.addOption(
                Specs.flag("Show the version.", "--version").versionHelp(true).build());
        registerBelow(
                facet,
                List.of(
                        new ReplayCommand(),
                        new CompareCommand(),
                        new DiffCommand(),
                        new RenderCommand(),
                        new ExecCommand(),
                        new DiskCommand(),
                        new ReversiCommand(),
                        new CompletionCommand()));
        // A file's name may begin with @.
        parser = new CommandLine(facet).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }

    CommandLine parser() {
        return parser;
    }

    Command of(CommandSpec spec) {
        return Objects.requireNonNull(bySpec.get(spec));
    }

    private CommandSpec register(Command command) {
        CommandSpec spec = command.spec();
        spec.addOption(Verbosity.option());
        spec.addOption(
                Specs.flag("Show this help.", "-h", "--help").usageHelp(true).build());
        bySpec.put(spec, command);
        registerBelow(spec, command.subcommands());
        return spec;
    }

    private void registerBelow(CommandSpec parent, List<Command> commands) {
        for (Command command : commands) {
            CommandSpec spec = register(command);
            parent.addSubcommand(spec.name(), spec);
        }
    }
}
