package facet.tests.launcher;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.options.MachineOptions;
import facet.disk.Geometry;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskFormat;
import facet.host.UserFolders;
import facet.tests.Floppy;
import facet.tests.Guest;
import facet.tests.Hosts;
import facet.tests.Jvm;
import facet.tests.TestRun;
import facet.tests.disks.Samples;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A guest writes, renames and deletes at random on every kind of medium, with outputs aimed at the user's files, and
 * is often killed. Each file must then be as it was, or come back through {@code facet restore}.
 */
class NothingBeyondRestoreTest {
    private static final List<String> NAMES = List.of(
            "A.TXT", "B.TXT", "SUB\\C.TXT", "LINK\\C.TXT", "ALIAS", "DOCUMENT.DOC", "AUX", "NEW", "SUB", "LINK");
    private static final List<String> OUTPUTS =
            List.of("--log", "--gif", "--wav", "--console", "--record", "--save-disk");
    private static final int JOBS = 80;

    private enum Kind {
        FOLDER,
        ST,
        LOOSE_PROGRAM,
        MSA,
        ARCHIVED_FILES,
        DIM,
        STX,
        ARCHIVED_DISK,
        SNAPSHOT
    }

    private enum Mode {
        WINDOW,
        REPLAY_WRITING,
        EXEC,
        WINDOW_WRITING,
        REPLAY
    }

    @TempDir
    Path folder;

    private Path home;
    private Random random;

    /** 45 seeds in a row have every kind in every mode. */
    static IntStream seeds() {
        return IntStream.range(0, TestRun.rounds(Kind.values().length, 180));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyFileComesBack(int seed) throws Exception {
        random = new Random(new Random(seed).nextLong());
        Kind kind = Kind.values()[seed % Kind.values().length];
        Mode mode = Mode.values()[seed % Mode.values().length];
        home = Files.createDirectories(folder.resolve("home/work")).getParent().toRealPath();
        List<String> arguments = new ArrayList<>(makeMedia(kind));
        List<Path> aimedAt = aimOutputs(mode, arguments);
        Map<Path, String> before = contents();
        Path script = Files.writeString(folder.resolve("a.script"), "key A\nwait " + JOBS + " s");
        ProcessBuilder command =
                switch (mode) {
                    case EXEC ->
                        Facet.process("exec", "FILER.TOS")
                                .directory(home.resolve("work").toFile());
                    case REPLAY, REPLAY_WRITING -> Facet.process("replay", script, "--out", folder);
                    case WINDOW, WINDOW_WRITING -> Jvm.running(Windowless.class, List.of(), JOBS * 40);
                };
        boolean writes = mode == Mode.REPLAY_WRITING || mode == Mode.WINDOW_WRITING;
        command.command().addAll(mode == Mode.EXEC ? List.of() : arguments);
        command.command().addAll(writes ? List.of("--write") : List.of());

        String end = runOrKill(command);

        Map<Path, String> after = contents();
        boolean mayChangeMedia = writes || mode == Mode.EXEC || (mode == Mode.WINDOW && kind == Kind.FOLDER);
        int restored = 0;
        for (Map.Entry<Path, String> file : before.entrySet()) {
            if (!file.getValue().equals(after.get(file.getKey()))) {
                assertThat(mayChangeMedia || aimedAt.contains(file.getKey()))
                        .as("%s may change", file.getKey())
                        .isTrue();
                restored += after.containsValue(file.getValue()) ? 0 : restore(file.getKey(), file.getValue());
            }
        }
        System.out.printf("seed %d, %s, %s: %s; %d files restored%n", seed, kind, mode, end, restored);
    }

    /** By its own name, unless it was reached through a link, or lay in a folder that the guest had renamed. */
    private int restore(Path file, String wanted) throws IOException {
        if (Facet.run("restore", file).status() == 0
                && Files.exists(file, NOFOLLOW_LINKS)
                && !Files.isDirectory(file, NOFOLLOW_LINKS)
                && wanted.equals(contentsOf(file))) {
            return 1;
        }
        Outcome list = Facet.run("restore", "--list", home);
        for (String[] line : list.out().lines().map(line -> line.split("  ")).toList()) {
            if (wanted.equals(contentsOf(Path.of(line[2])))) {
                Path original = Path.of(line[1]);
                if (Files.isDirectory(original, NOFOLLOW_LINKS)) {
                    Files.move(
                            original, Files.createTempDirectory(folder, "aside").resolve("it"));
                }
                Facet.run("restore", line[2]).assertSucceeded();
                assertThat(contentsOf(original)).isEqualTo(wanted);
                return 1;
            }
        }
        throw new AssertionError("beyond restore: " + file + "\n" + list);
    }

    /** A kill comes soon after the first thing is kept, while files are being written. */
    private String runOrKill(ProcessBuilder command) throws Exception {
        boolean kills = random.nextInt(3) > 0;

        try (Running facet = Running.start(command, folder)) {
            facet.process().getOutputStream().close();
            Map<Path, Long> before = folderDates();
            while (kills && facet.process().isAlive() && folderDates().equals(before)) {
                Thread.sleep(2);
            }
            if (kills && !facet.process().waitFor(random.nextInt(150), TimeUnit.MILLISECONDS)) {
                return "killed";
            }
            Outcome outcome = facet.finish();
            assertThat(outcome.status()).as("%s", outcome).isNotEqualTo(70);
            return "status " + outcome.status();
        }
    }

    private Map<Path, Long> folderDates() {
        Map<Path, Long> dates = new HashMap<>();
        for (Path place : List.of(
                home,
                home.resolve("work"),
                UserFolders.data().resolve("changes/v1"),
                UserFolders.data().resolve("copies"))) {
            dates.put(place, place.toFile().lastModified());
        }
        return dates;
    }

    /** The folder {@code work} is always there, with the program and the same files as any other medium. */
    private List<String> makeMedia(Kind kind) throws Exception {
        Map<String, byte[]> files = new TreeMap<>(Map.of("FILER.TOS", Guest.bytes("FILER.TOS"), "JOBS.TXT", jobs()));
        for (String name : List.of("A.TXT", "B.TXT", "SUB/C.TXT", "Documents for the bank.docx")) {
            files.put(name, (name + random.nextLong()).getBytes());
        }
        Path work = home.resolve("work");
        Floppy floppy = new Floppy(Fat12Volume.format(Geometry.SINGLE_SIDED));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.createDirectories(work.resolve(file.getKey()).getParent());
            Files.write(work.resolve(file.getKey()), file.getValue());
            floppy.with(file.getKey().replace('/', '\\'), file.getValue());
        }
        Files.createSymbolicLink(work.resolve("LINK"), Path.of("SUB"));
        Files.createSymbolicLink(work.resolve("ALIAS"), Path.of("B.TXT"));
        Path medium = home.resolve("medium");
        switch (kind) {
            case FOLDER -> medium = work;
            case LOOSE_PROGRAM -> medium = work.resolve("FILER.TOS");
            case ST, MSA, DIM ->
                Files.write(medium, DiskFormat.valueOf(kind.name()).encode(floppy.disk()));
            case STX -> Files.write(medium, Samples.stx(floppy.disk()));
            case ARCHIVED_DISK ->
                Files.write(medium, Samples.zip(Map.of("a.st", floppy.disk().bytes())));
            case ARCHIVED_FILES -> Files.write(medium, Samples.zip(files));
            case SNAPSHOT -> {
                MachineOptions options = MachineOptions.NONE.withMedium(work.resolve("FILER.TOS"));
                try (AtariSt st = AtariSt.boot(options, Hosts.QUIET_WITH_BUNDLED_DISK)) {
                    st.save(medium);
                }
            }
        }
        return List.of(medium.toString(), "--run", "FILER.TOS");
    }

    private byte[] jobs() {
        StringBuilder jobs = new StringBuilder();
        for (int i = 0; i < JOBS; i++) {
            char job = "wwwddrrmezzzzzb".charAt(random.nextInt(15));
            jobs.append("%c %s %s\n".formatted(job, pick(NAMES), job == 'r' ? pick(NAMES) : random.nextLong()));
        }
        return jobs.toString().getBytes();
    }

    /** Half of the runs have one, mostly at a file that it may replace. */
    private List<Path> aimOutputs(Mode mode, List<String> arguments) throws IOException {
        if (mode == Mode.EXEC || random.nextBoolean()) {
            return List.of();
        }
        String option = pick(OUTPUTS);
        Path file = home.resolve("mine");
        byte[] ofItsKind =
                switch (option) {
                    case "--save-disk" ->
                        new Floppy().with("MINE", jobs()).disk().bytes();
                    case "--gif" -> "GIF89a of my own".getBytes();
                    case "--wav" -> "RIFF....WAVE of my own".getBytes();
                    case "--record" -> "# facet script 1\nreset".getBytes();
                    default -> jobs();
                };
        Files.write(file, ofItsKind);
        Path target = random.nextInt(4) > 0 ? file : pick(List.copyOf(contents().keySet()));
        arguments.addAll(List.of(option, target.toString()));
        return List.of(target.toRealPath());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> all = Files.walk(home)) {
            for (Path file : all.filter(entry -> !Files.isDirectory(entry, NOFOLLOW_LINKS))
                    .toList()) {
                contents.put(file, contentsOf(file));
            }
        }
        return contents;
    }

    private static String contentsOf(Path file) throws IOException {
        return Files.isSymbolicLink(file)
                ? "a link to " + Files.readSymbolicLink(file)
                : Files.readString(file, StandardCharsets.ISO_8859_1);
    }
}
