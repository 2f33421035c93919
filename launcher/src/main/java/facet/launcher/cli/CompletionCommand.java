package facet.launcher.cli;

import facet.automation.error.BadInputException;
import facet.engine.error.Words;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code facet completion bash|zsh}. */
final class CompletionCommand implements Command {
    private static final List<String> SHELLS = List.of("bash", "zsh");

    /** With this line picocli stops bash from offering files for values that are text, as all of ours are. */
    private static final String NO_FILE_NAMES = "  type compopt &>/dev/null && compopt +o default\n";

    @Override
    public String name() {
        return "completion";
    }

    @Override
    public CommandSpec spec() {
        return Specs.command(
                        name(),
                        "facet completion bash|zsh",
                        "Prints a script that makes Tab complete commands and options.",
                        """
                        facet completion bash > ~/.facet.bash  # to be sourced by ~/.bashrc
                        facet completion zsh > ~/.facet.zsh    # to be sourced by ~/.zshrc
                        """)
                .addPositional(Specs.parameter(0, "SHELL", "bash or zsh.").toBuilder()
                        .completionCandidates(SHELLS)
                        .build());
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        String shell = arguments.matchedPositionalValue(0, "");
        if (!SHELLS.contains(shell)) {
            throw new BadInputException("there is completion for bash and zsh, not for " + Words.quote(shell));
        }
        // One script serves both: in zsh it turns on that shell's emulation of bash's completion.
        CommandSpec facet = arguments.commandSpec().root();
        PrintWriter out = new PrintWriter(terminal.rawOut(), false, StandardCharsets.UTF_8);
        out.print(AutoComplete.bash(facet.name(), facet.commandLine()).replace(NO_FILE_NAMES, ""));
        out.flush();
        return ExitStatus.SUCCESS;
    }
}
