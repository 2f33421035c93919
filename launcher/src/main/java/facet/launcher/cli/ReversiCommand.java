package facet.launcher.cli;

import static facet.launcher.cli.ReversiArguments.ACCESSORY;
import static facet.launcher.cli.ReversiArguments.ONE_LINER;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOptions;
import facet.engine.error.Words;
import facet.reversi.accessory.AccessoryPlayer;
import facet.reversi.accessory.FoulException;
import facet.reversi.player.Engine;
import facet.reversi.player.OneLiner;
import facet.reversi.player.Player;
import facet.reversi.player.Seed;
import facet.reversi.player.Strategy;
import facet.reversi.rules.Game;
import facet.reversi.rules.Side;
import facet.reversi.rules.Variant;
import facet.reversi.terminal.Keyboard;
import facet.reversi.terminal.Opponent;
import facet.reversi.terminal.Result;
import facet.reversi.terminal.Style;
import facet.reversi.terminal.TerminalGame;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code facet reversi [MEDIA...]}. */
final class ReversiCommand implements Command {
    private static final int LOST = 1;

    /** As for any guest that fails. */
    private static final int FOUL = 3;

    private static final int USUAL_LEVEL = 3;
    private static final String ENGINE = "engine";

    @Override
    public String name() {
        return "reversi";
    }

    @Override
    public CommandSpec spec() {
        return Specs.command(name(), "facet reversi [OPTION...] [MEDIA...]", "Plays Reversi in the terminal.", """
                        facet reversi
                        facet reversi --level 5 --colour w
                        facet reversi --opponent accessory V1N2.MSA""")
                .addPositional(ReversiArguments.mediaParameter(0))
                .addOption(Specs.option("--opponent", "NAME", "engine, oneliner or accessory. Default: engine.")
                        .completionCandidates(List.of(ENGINE, ONE_LINER, ACCESSORY))
                        .build())
                .addOption(Specs.option("--level", "N", "The engine's strength, 1 to 5. Default: 3.")
                        .build())
                .addOption(Specs.option("--colour", "SIDE", "Yours: b, which moves first, or w. Default: b.")
                        .completionCandidates(List.of("b", "w"))
                        .build())
                .addOption(Specs.option("--players", "N", "How many people play, 1 or 2. Default: 1.")
                        .build())
                .addOption(ReversiArguments.variantOption())
                .addOption(Specs.option("--seed", "TEXT", "Makes the computer's choices repeat. Default: random.")
                        .build())
                .addOption(Specs.flag("Draw the board in ASCII.", "--ascii").build())
                .addOption(Specs.flag("Type the moves, with no cursor.", "--nopick")
                        .build())
                .addOption(Specs.flag("Type the moves, and print no boards or prompts.", "--quiet")
                        .build());
    }

    @Override
    public List<Command> subcommands() {
        return List.of(new ReversiMatchCommand());
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        String kind = Values.choice(arguments, "--opponent", ENGINE, ONE_LINER, ACCESSORY);
        int level = Values.number(arguments, "--level", Engine.WEAKEST, Engine.STRONGEST, USUAL_LEVEL);
        Side person = Values.choice(arguments, "--colour", "b", "w").equals("b") ? Side.BLACK : Side.WHITE;
        boolean alone = Values.choice(arguments, "--players", "1", "2").equals("1");
        refuseConflicts(arguments, kind, person, alone);
        Variant variant = ReversiArguments.variant(arguments, kind.equals(ACCESSORY));
        MachineOptions machine = ReversiArguments.machine(arguments, kind.equals(ACCESSORY));
        String seedText = arguments.matchedOptionValue("--seed", freshSeed());
        Seed seed = Seed.of(seedText);

        Strategy strategy = kind.equals(ONE_LINER) ? new OneLiner() : new Engine(level, seed);
        try (Player player = kind.equals(ACCESSORY) ? accessory(machine, seed, terminal) : strategy) {
            Opponent opponent = alone ? new Opponent(name(kind, level, machine), person.other(), player) : null;
            TerminalGame game = setUp(opponent, strategy, arguments, terminal);
            if (alone && !kind.equals(ONE_LINER) && !arguments.hasMatchedOption("--seed")) {
                game.announce("This game has the seed " + Words.quote(seedText) + ".");
            }
            Result result = game.play(Game.from(variant.start()));
            return result.wasGivenUp() || (alone && result.winner() == person.other()) ? LOST : ExitStatus.SUCCESS;
        } catch (FoulException foul) {
            terminal.report(foul);
            return FOUL;
        }
    }

    private static void refuseConflicts(ParseResult arguments, String kind, Side person, boolean alone) {
        for (String option : List.of("--opponent", "--colour")) {
            if (!alone && arguments.hasMatchedOption(option)) {
                throw new BadInputException(option + ": with --players 2, persons play both sides");
            }
        }
        if (!kind.equals(ENGINE) && arguments.hasMatchedOption("--level")) {
            throw new BadInputException("--level: the opponent " + Words.quote(kind) + " has only one strength");
        }
        if (kind.equals(ACCESSORY) && person == Side.WHITE) {
            throw new BadInputException("--colour w: the accessory always plays White");
        }
    }

    private static String name(String kind, int level, MachineOptions machine) {
        return switch (kind) {
            case ACCESSORY -> machine.media().isEmpty() ? "the bundled accessory" : "the accessory";
            case ONE_LINER -> "the one-liner";
            default -> "level " + level;
        };
    }

    private static String freshSeed() {
        return Integer.toString(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE), Character.MAX_RADIX);
    }

    private static Player accessory(MachineOptions machine, Seed seed, Terminal terminal) {
        Notices notices = new Notices(terminal::say);
        AccessoryPlayer accessory = AccessoryPlayer.boot(machine, notices.host(), seed);
        accessory.allowUndo();
        notices.release();
        return accessory;
    }

    private static TerminalGame setUp(
            @Nullable Opponent opponent, Strategy adviser, ParseResult arguments, Terminal terminal) {
        boolean onTerminal = terminal.isTheProcess() && HostTerminal.showsOutput();
        boolean colour =
                onTerminal && Objects.toString(System.getenv("NO_COLOR"), "").isEmpty();
        Style style = new Style(arguments.hasMatchedOption("--ascii"), colour, arguments.hasMatchedOption("--quiet"));
        TerminalGame game = new TerminalGame(
                opponent,
                adviser,
                style,
                new InputStreamReader(terminal.in(), StandardCharsets.UTF_8),
                new PrintWriter(terminal.rawOut(), false, StandardCharsets.UTF_8));
        if (onTerminal && !style.quiet() && !arguments.hasMatchedOption("--nopick")) {
            HostTerminal.keyByKey().ifPresent(keys -> game.pickWith(new Keyboard(keys.reader(), keys::release)));
        }
        return game;
    }
}
