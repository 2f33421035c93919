package facet.launcher.cli;

import facet.automation.Host;
import facet.automation.error.BadInputException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.run.Exec;
import facet.engine.error.Words;
import facet.engine.exec.Stdio;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** {@code facet exec PROGRAM [ARG...]}: a TOS program as a host command. */
final class ExecCommand implements Command {
    static final String NAME = "exec";

    private static final String TIMEOUT = "--timeout";
    private static final String RAW = "--raw";
    private static final List<MachineOption> MACHINE_OPTIONS = List.of(
            MachineOption.RAM,
            MachineOption.RES,
            MachineOption.SEED,
            MachineOption.CLOCK,
            MachineOption.PROTECT,
            MachineOption.WRITE,
            MachineOption.LOG,
            MachineOption.CALLS,
            MachineOption.VDI_LOG,
            MachineOption.TRACE_CPU);

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public CommandSpec spec() {
        CommandSpec spec = Specs.command(
                name(),
                "facet exec [OPTION...] PROGRAM [ARG...]",
                "Runs a TOS program as a host command.\nIt has the standard streams, and the working directory as"
                        + " drive C, which it can change. The status is the program's, or 125 if Facet fails or the"
                        + " program crashes.",
                """
                facet exec ADVENTUR.TOS
                facet exec --timeout 60 TESTS.TTP -v < input.txt > results.txt
                """);
        spec.parser().stopAtPositional(true);
        spec.addPositional(Specs.parameter(0, "PROGRAM", "A program on the host."));
        spec.addPositional(Specs.anyMore(1, "ARG", "Its arguments: everything after PROGRAM."));
        spec.addOption(Specs.option(TIMEOUT, "SECONDS", "Give up after this much real time.")
                .build());
        spec.addOption(
                Specs.flag("Pass bytes unchanged, instead of UTF-8 text.", RAW).build());
        MACHINE_OPTIONS.forEach(option -> spec.addOption(describe(option).build()));
        return spec;
    }

    /** Some defaults are not those of the window or of a replay. */
    private static OptionSpec.Builder describe(MachineOption option) {
        OptionSpec.Builder usual = MachineArguments.describe(option);
        return switch (option) {
            case RES -> usual.description("low, medium or high. Default: high.");
            case SEED -> usual.description("Seed of XBIOS Random. Default: 1.");
            case CLOCK -> usual.description("The guest's date and time. Default: the host's.");
            case WRITE -> usual.description("Also let it change its own folder, if that is drive D.");
            default -> usual;
        };
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        MachineOptions options = MachineArguments.read(arguments);
        List<String> words = Values.words(arguments);
        Runnable watchdog = watchdog(arguments.matchedOptionValue(TIMEOUT, (String) null), terminal);
        boolean raw = arguments.hasMatchedOption(RAW);
        terminal.stopSignal().install();
        Optional<HostTerminal> keys = !raw && terminal.isTheProcess() ? HostTerminal.keyByKey() : Optional.empty();
        try {
            int code = Exec.run(
                    Values.file(words.get(0)),
                    words.subList(1, words.size()),
                    Path.of("."),
                    options,
                    stdio(terminal, raw, keys.isPresent()),
                    Host.headless().withNotices(terminal::say),
                    watchdog);
            // A shell gets only the low byte, which must not turn a failure into success.
            return code != 0 && (code & 0xFF) == 0 ? 0xFF : code & 0xFF;
        } finally {
            keys.ifPresent(HostTerminal::release);
        }
    }

    private static Stdio stdio(Terminal terminal, boolean raw, boolean keyByKey) {
        if (keyByKey) {
            // Not through JLine, which cannot give the terminal back while a read is waiting.
            return Stdio.terminal(terminal.in(), terminal.rawOut(), terminal.rawErr());
        }
        return raw
                ? Stdio.raw(terminal.in(), terminal.rawOut(), terminal.rawErr())
                : Stdio.text(terminal.in(), terminal.rawOut(), terminal.rawErr());
    }

    private static Runnable watchdog(@Nullable String seconds, Terminal terminal) {
        long limit = seconds == null ? Long.MAX_VALUE : nanosOf(seconds);
        long start = System.nanoTime();
        return () -> {
            terminal.requireOutput();
            if (terminal.stopSignal().isRaised()) {
                throw new BadInputException("stopped");
            }
            if (System.nanoTime() - start > limit) {
                throw new BadInputException("the program has not ended within " + TIMEOUT + " " + seconds);
            }
        };
    }

    private static long nanosOf(String seconds) {
        long nanos = seconds.matches("\\d{1,9}(\\.\\d{1,9})?s?")
                ? new BigDecimal(seconds.replace("s", "")).movePointRight(9).longValue()
                : 0;
        if (nanos == 0) {
            throw new BadInputException(TIMEOUT + " takes seconds, such as 30 or 0.5, not " + Words.quote(seconds));
        }
        return nanos;
    }
}
