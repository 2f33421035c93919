package facet.launcher.cli;

import facet.automation.error.ExpectationFailedException;
import facet.automation.error.GuestCrashException;
import facet.automation.options.MachineOptions;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code facet replay SCRIPT [MEDIA...]}. */
final class ReplayCommand implements Command {
    private static final String WINDOW = "--window";

    @Override
    public CommandSpec spec() {
        CommandSpec spec = Specs.command(
                        "replay",
                        "facet replay [OPTION...] SCRIPT [MEDIA...]",
                        "Runs a script with no window, at full speed.",
                        """
                        facet replay game.script V1N2.MSA --vdi-log game.vdi
                        facet replay game.script --window
                        """)
                .addOption(Specs.flag("Show it in a window, at real speed.", WINDOW)
                        .build());
        return ScriptArguments.addTo(spec);
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        MachineOptions options = MachineArguments.read(arguments);
        Script script = Script.read(ScriptArguments.script(arguments), ScriptArguments.out(arguments));
        return arguments.hasMatchedOption(WINDOW)
                ? inWindow(script, options, terminal)
                : headless(script, options, terminal);
    }

    private static int inWindow(Script script, MachineOptions options, Terminal terminal) {
        try (WindowedRun run = new WindowedRun(options.over(script.machine()).media(), null, terminal)) {
            if (Replay.run(script, options, run.host())) {
                return ExitStatus.SUCCESS;
            }
            terminal.say(script.file() + ": stopped before its end");
            return ExitStatus.MISMATCH;
        }
    }

    private static int headless(Script script, MachineOptions options, Terminal terminal) {
        Notices notices = Notices.headless(options, terminal);
        try {
            Replay.run(script, options, notices.host());
        } catch (ExpectationFailedException | GuestCrashException e) {
            notices.release();
            throw e;
        }
        notices.release();
        return ExitStatus.SUCCESS;
    }
}
