package facet.launcher.cli;

import static facet.launcher.cli.ReversiArguments.ACCESSORY;
import static facet.launcher.cli.ReversiArguments.ONE_LINER;

import facet.automation.Host;
import facet.automation.error.BadInputException;
import facet.automation.options.MachineOptions;
import facet.engine.error.Words;
import facet.engine.files.UserFiles;
import facet.host.Backups;
import facet.reversi.BundledDisk;
import facet.reversi.accessory.AccessoryPlayer;
import facet.reversi.match.Entrant;
import facet.reversi.match.Match;
import facet.reversi.match.Played;
import facet.reversi.match.Stopwatch;
import facet.reversi.match.Tally;
import facet.reversi.match.Transcript;
import facet.reversi.player.Engine;
import facet.reversi.player.OneLiner;
import facet.reversi.player.Seed;
import facet.reversi.player.Strategy;
import facet.reversi.rules.Variant;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** {@code facet reversi match A B [MEDIA...]}. */
final class ReversiMatchCommand implements Command {
    private static final String LEVEL = "level";
    private static final String RANDOM = "random";
    private static final List<String> PLAYERS =
            List.of("level1", "level2", "level3", "level4", "level5", ONE_LINER, RANDOM, ACCESSORY);

    private static final int USUAL_GAMES = 100;
    private static final int MOST_GAMES = 100_000;
    private static final int USUAL_OPENING = 8;
    private static final int LONGEST_OPENING = 60;
    private static final int PROGRESS_LINES = 10;

    @Override
    public String name() {
        return "match";
    }

    @Override
    public CommandSpec spec() {
        return Specs.command(
                        name(),
                        "facet reversi match [OPTION...] A B [MEDIA...]",
                        "Plays two computer players against each other, and prints the results.",
                        """
                        facet reversi match level1 level2 --games 20
                        facet reversi match oneliner accessory V1N2.MSA --games 200""")
                .addPositional(playerParameter(0, "A", "level1 to level5, oneliner, random or accessory."))
                .addPositional(playerParameter(1, "B", "Its opponent, from the same list."))
                .addPositional(ReversiArguments.mediaParameter(2))
                .addOption(Specs.option("--games", "N", "How many games. Default: 100.")
                        .build())
                .addOption(Specs.option("--opening", "N", "How many first moves are random. Default: 8.")
                        .build())
                .addOption(ReversiArguments.variantOption())
                .addOption(Specs.option("--seed", "TEXT", "Chooses the games. Default: 1.")
                        .build())
                .addOption(Specs.option("--transcripts", "DIR", "Write each game's moves into this folder.")
                        .build())
                .addOption(Specs.flag("Show no progress.", "--quiet").build());
    }

    private static PositionalParamSpec playerParameter(int index, String label, String description) {
        return Specs.parameter(index, label, description).toBuilder()
                .completionCandidates(PLAYERS)
                .build();
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        int games = Values.number(arguments, "--games", 1, MOST_GAMES, USUAL_GAMES);
        Notices notices = new Notices(terminal::say);
        Match match = readMatch(arguments, notices.host());
        Path folder = Values.file(arguments, "--transcripts")
                .map(named -> makeFolder(named, games))
                .orElse(null);
        notices.release();

        boolean showsProgress = !arguments.hasMatchedOption("--quiet");
        Backups backups = Backups.usual();
        Tally tally = new Tally(match);
        Stopwatch first = new Stopwatch(match.first());
        Stopwatch second = new Stopwatch(match.second());
        Match timed = match.between(first.entrant(), second.entrant());
        timed.play(games, Runtime.getRuntime().availableProcessors(), played -> {
            tally.add(played);
            if (folder != null) {
                byte[] text = Transcript.of(match, played).getBytes(StandardCharsets.UTF_8);
                UserFiles.write(transcript(folder, played.number()), text, backups);
            }
            if (played.foul() != null) {
                terminal.say("game " + played.number() + ": " + played.foul());
            }
            if (showsProgress && endsAPart(played, games)) {
                terminal.say(played.number() + " of " + games + " games: " + tally.standing());
            }
        });
        if (showsProgress) {
            terminal.say("longest answers, in CPU time: " + first.reading() + ", " + second.reading());
        }
        tally.table().forEach(terminal.out()::println);
        return tally.hasFouls() ? ExitStatus.MISMATCH : ExitStatus.SUCCESS;
    }

    private static Match readMatch(ParseResult arguments, Host host) {
        String first = player(arguments, 0);
        String second = player(arguments, 1);
        if (first.equals(ACCESSORY) && second.equals(ACCESSORY)) {
            throw new BadInputException("the accessory always plays White, so it cannot play itself");
        }
        boolean withAccessory = first.equals(ACCESSORY) || second.equals(ACCESSORY);
        int opening = Values.number(arguments, "--opening", 0, LONGEST_OPENING, USUAL_OPENING);
        Variant variant = ReversiArguments.variant(arguments, withAccessory);
        MachineOptions machine = ReversiArguments.machine(arguments, withAccessory);
        Seed seed = Seed.of(arguments.matchedOptionValue("--seed", "1"));
        if (withAccessory) {
            // This checks the media and gives their notices, which each game's machine would only repeat.
            AccessoryPlayer.boot(machine, host, seed).close();
        }
        return new Match(entrant(first, machine), entrant(second, machine), variant, opening, seed);
    }

    private static String player(ParseResult arguments, int index) {
        String given = arguments.matchedPositionalValue(index, "");
        String name = given.toLowerCase(Locale.ROOT);
        if (!PLAYERS.contains(name)) {
            throw new BadInputException(
                    "unknown player " + Words.quote(given) + "; the players are " + String.join(", ", PLAYERS));
        }
        return name;
    }

    private static Entrant entrant(String name, MachineOptions machine) {
        Host silent = Host.headless().withNotices(notice -> {}).withDefaultDisk(BundledDisk::create);
        return switch (name) {
            case ACCESSORY -> new Entrant(name, seed -> AccessoryPlayer.boot(machine, silent, seed), true);
            case ONE_LINER -> new Entrant(name, seed -> new OneLiner(), false);
            case RANDOM -> new Entrant(name, Strategy::random, false);
            default -> new Entrant(name, seed -> new Engine(Integer.parseInt(name.replace(LEVEL, "")), seed), false);
        };
    }

    private static Path makeFolder(Path folder, int games) {
        for (int number = 1; number <= games; number++) {
            if (Files.exists(transcript(folder, number))) {
                throw BadInputException.about(transcript(folder, number), "already exists; choose another folder");
            }
        }
        try {
            UserFiles.makeFolderFor(transcript(folder, 1));
        } catch (IOException e) {
            throw BadInputException.unwritable(folder, e);
        }
        return folder;
    }

    private static Path transcript(Path folder, int number) {
        return folder.resolve(String.format(Locale.ROOT, "game-%04d.moves", number));
    }

    private static boolean endsAPart(Played played, int games) {
        return played.number() * PROGRESS_LINES / games > (played.number() - 1) * PROGRESS_LINES / games;
    }
}
