package facet.launcher.cli;

import facet.automation.error.FacetException;
import facet.launcher.window.WindowException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The command line: picks the command, and turns its failures into messages and statuses. */
public final class Cli {
    private final Terminal terminal;
    private final IdentityHashMap<CommandSpec, Command> commands = new IdentityHashMap<>();
    private final CommandLine parser;

    private Cli(Terminal terminal) {
        this.terminal = terminal;
        CommandSpec facet = register(new WindowCommand());
        facet.addOption(
                Specs.flag("Show the version.", "--version").versionHelp(true).build());
        for (Command command : List.of(
                new ReplayCommand(),
                new CompareCommand(),
                new DiffCommand(),
                new RenderCommand(),
                new ExecCommand(),
                new DiskCommand(),
                new ReversiCommand())) {
            CommandSpec spec = register(command);
            facet.addSubcommand(spec.name(), spec);
        }
        // A file's name may begin with @.
        parser = new CommandLine(facet).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }

    /** Runs the command and returns its exit status. Results go to {@code out} and all else to {@code err}. */
    public static int run(String[] arguments, OutputStream out, OutputStream err) {
        return run(arguments, System.in, out, err);
    }

    /** The same, with {@code in} as standard input. */
    public static int run(String[] arguments, InputStream in, OutputStream out, OutputStream err) {
        Terminal terminal = Terminal.on(in, out, err);
        boolean isExec = arguments.length > 0 && arguments[0].equals(ExecCommand.NAME);
        try {
            return new Cli(terminal).dispatch(arguments);
        } catch (FacetException e) {
            terminal.report(e);
            return isExec ? ExitStatus.EXEC_FAILED : e.exitStatus();
        } catch (WindowException e) {
            terminal.report(e);
            return ExitStatus.BAD_INPUT;
        } catch (RuntimeException | VirtualMachineError e) {
            terminal.say("internal error; please report what follows");
            terminal.err().println(stackTraceOf(e));
            return isExec ? ExitStatus.EXEC_FAILED : ExitStatus.INTERNAL_ERROR;
        } finally {
            terminal.close();
        }
    }

    private CommandSpec register(Command command) {
        CommandSpec spec = command.spec();
        commands.put(spec, command);
        for (Command subcommand : command.subcommands()) {
            CommandSpec child = register(subcommand);
            spec.addSubcommand(child.name(), child);
        }
        return spec;
    }

    private int dispatch(String[] arguments) {
        ParseResult parsed = Usage.parse(parser, arguments);
        if (parsed.isUsageHelpRequested()) {
            parsed.commandSpec().commandLine().setSeparator(" ").usage(terminal.out(), Ansi.OFF);
        } else if (parsed.isVersionHelpRequested()) {
            terminal.out().print(version());
        } else {
            return Objects.requireNonNull(commands.get(parsed.commandSpec())).run(parsed, terminal);
        }
        return ExitStatus.SUCCESS;
    }

    private static String stackTraceOf(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString().replace("\t", "    ").stripTrailing();
    }

    private static String version() {
        try (InputStream text = Objects.requireNonNull(Cli.class.getResourceAsStream("version.txt"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
