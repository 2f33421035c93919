package facet.launcher.cli;

import facet.automation.error.BadInputException;
import facet.engine.error.Attempts;
import facet.host.Backup;
import facet.host.BackupStore;
import facet.host.Backups;
import facet.host.HostFiles;
import facet.host.UserFolders;
import facet.text.Printable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code facet restore [FILE]}. */
final class RestoreCommand implements Command {
    private static final String LIST = "--list";
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    @Override
    public String name() {
        return "restore";
    }

    @Override
    public CommandSpec spec() {
        return Specs.command(
                        name(),
                        "facet restore [OPTION...] [FILE...]",
                        "Lists what Facet has replaced or deleted, or puts it back.\n"
                                + "The file that it replaces is backed up too.",
                        """
                        facet restore            list all backups
                        facet restore game.st    as it was before the last run that changed it
                        facet restore work       undo the last run that changed that folder
                        """)
                .addPositional(Specs.anyMore(0, "FILE", "A file or folder, or a backup from the list."))
                .addOption(Specs.flag("Only list the backups of FILE.", LIST).build());
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        BackupStore store = BackupStore.in(UserFolders.data());
        List<Backup> all = listOf(store);
        Map<Path, List<Backup>> byOriginal = byPlace(all, Backup::original);
        Path real = HostFiles.real(store.folder());
        Map<Path, List<Backup>> byCopy =
                byPlace(all, backup -> real.resolve(store.folder().relativize(backup.copy())));
        List<List<Backup>> chosen = Values.words(arguments).stream()
                .map(word -> backupsOf(Values.file(word), byOriginal, byCopy))
                .toList();
        if (all.isEmpty()) {
            terminal.say("nothing is kept in " + store.folder());
        } else if (chosen.isEmpty() || arguments.hasMatchedOption(LIST)) {
            (chosen.isEmpty() ? all.stream() : chosen.stream().flatMap(List::stream))
                    .forEach(backup -> print(backup, terminal));
        } else {
            Backups backups = new Backups(store);
            Attempts.runAll(chosen.stream()
                    .flatMap(some -> Backup.undoingLastRun(some).stream())
                    .distinct()
                    .<Runnable>map(backup -> () -> restore(backup, backups, terminal))
                    .toList());
        }
        return ExitStatus.SUCCESS;
    }

    private static List<Backup> listOf(BackupStore store) {
        try {
            return store.list();
        } catch (IOException e) {
            throw BadInputException.unreadable(store.folder(), e);
        }
    }

    /** Each under its own path, and under that of every folder above it. */
    private static Map<Path, List<Backup>> byPlace(List<Backup> all, Function<Backup, Path> pathOf) {
        Map<Path, List<Backup>> places = new HashMap<>();
        for (Backup backup : all) {
            for (Path place = pathOf.apply(backup); place != null; place = place.getParent()) {
                places.computeIfAbsent(place, first -> new ArrayList<>()).add(backup);
            }
        }
        return places;
    }

    /** The name may be a link that was deleted, or one through which a file was written. */
    private static List<Backup> backupsOf(
            Path file, Map<Path, List<Backup>> byOriginal, Map<Path, List<Backup>> byCopy) {
        Path place = HostFiles.realPlace(file);
        List<Backup> found = Stream.of(place, HostFiles.real(file))
                .distinct()
                .flatMap(path -> byOriginal.getOrDefault(path, List.of()).stream())
                .toList();
        if (found.isEmpty()) {
            found = byCopy.getOrDefault(place, List.of());
        }
        if (found.isEmpty()) {
            throw BadInputException.about(file, "Facet has kept no earlier contents of it; `facet restore` lists all");
        }
        return found;
    }

    private static void print(Backup backup, Terminal terminal) {
        terminal.out().println(Printable.of(timeOf(backup) + "  " + backup.original() + "  " + backup.copy()));
    }

    private static void restore(Backup backup, Backups backups, Terminal terminal) {
        try {
            backups.restore(backup);
        } catch (IOException e) {
            throw BadInputException.unwritable(backup.original(), e);
        }
        terminal.out().println(Printable.of(backup.original() + " is as it was on " + timeOf(backup)));
    }

    private static String timeOf(Backup backup) {
        return TIME.format(backup.when().atZone(ZoneId.systemDefault()));
    }
}
