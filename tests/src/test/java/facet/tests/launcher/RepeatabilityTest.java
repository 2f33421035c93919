package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.engine.screen.PngReader;
import facet.tests.TestRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One script gives the same log and pixels however and wherever it runs. */
class RepeatabilityTest {
    private static final int AT_ONCE = 8;
    private static final int RUNS = TestRun.rounds(AT_ONCE, 100);

    /** Turkish has its own capital of i, Arabic its own digits, and Thai its own years. */
    private static final List<String> PLACES = List.of(
            "-Duser.language=tr -Duser.country=TR -Duser.timezone=Pacific/Kiritimati -Dfile.encoding=ISO-8859-9",
            "-Duser.language=ar -Duser.country=EG -Duser.timezone=America/St_Johns",
            "-Duser.language=th -Duser.country=TH -Duser.variant=TH -Duser.timezone=Asia/Kathmandu");

    private static final String SCRIPT = """
            DOUBLE-CLICK "A:"
            MENU "View" "Show as Text"
            MENU "Desk" "Reversi"
            CLICK 337 217
            KEY-DOWN Space
            WAIT 0.5 S
            KEY-UP Space
            SCREENSHOT thinking.png
            EXPECT WINDOW "REVERSI"
            DRAG 330 112 420 200
            SCREENSHOT end.png
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void runOnce() throws IOException {
        Files.writeString(folder.resolve("game.script"), SCRIPT);
        Facet.run(arguments("first")).assertSucceeded();
        assertThat(folder.resolve("first/calls.log")).content().contains("Random", "v_ellipse");
    }

    @Test
    void inEightMachinesAtOnce() throws Exception {
        List<Callable<Outcome>> runs = IntStream.range(0, RUNS)
                .<Callable<Outcome>>mapToObj(run -> () -> Facet.run(arguments("run" + run)))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try {
            List<Future<Outcome>> outcomes = threads.invokeAll(runs);
            for (int run = 0; run < RUNS; run++) {
                outcomes.get(run).get().assertSucceeded();
                assertSameAsFirst("run" + run);
            }
        } finally {
            threads.shutdown();
        }
    }

    /** By default on the last Java in the first place; with more runs, on each in each. */
    @Test
    void onOtherJavasInOtherLocalesAndTimeZones() throws Exception {
        List<Path> javas = javas();
        int run = 0;
        for (Path java : RUNS > AT_ONCE ? javas : javas.subList(javas.size() - 1, javas.size())) {
            for (String place : RUNS > AT_ONCE ? PLACES : PLACES.subList(0, 1)) {
                String name = "process" + run++;
                ProcessBuilder facet = Facet.process(arguments(name)).redirectErrorStream(true);
                facet.command().set(0, java.toString());
                facet.command().addAll(1, List.of(place.split(" ")));
                Process process = facet.start();
                String said = new String(process.getInputStream().readAllBytes());

                assertThat(process.waitFor()).as("%s %s: %s", java, place, said).isZero();
                assertSameAsFirst(name);
            }
        }
    }

    /** This one, and those from 17 on that are installed beside it. */
    private static List<Path> javas() throws IOException {
        Path home = Path.of(System.getProperty("java.home")).toRealPath();
        List<Path> javas = new ArrayList<>(List.of(home.resolve("bin/java")));
        try (Stream<Path> homes = Files.list(home.getParent())) {
            for (Path other : homes.sorted().toList()) {
                Path release = other.resolve("release");
                if (Files.isRegularFile(release)
                        && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9]\\d).*")
                        && !javas.contains(other.toRealPath().resolve("bin/java"))) {
                    javas.add(other.toRealPath().resolve("bin/java"));
                }
            }
        }
        return javas;
    }

    private static Object[] arguments(String name) {
        Path out = folder.resolve(name);
        return new Object[] {"replay", folder.resolve("game.script"), "--out", out, "--log", out.resolve("calls.log")};
    }

    private static void assertSameAsFirst(String name) {
        Path first = folder.resolve("first");
        Path other = folder.resolve(name);
        assertThat(other.resolve("calls.log")).hasSameBinaryContentAs(first.resolve("calls.log"));
        for (String picture : List.of("thinking.png", "end.png")) {
            assertThat(PngReader.read(other.resolve(picture))
                            .differenceFrom(PngReader.read(first.resolve(picture)))
                            .count())
                    .as("%s of %s", picture, name)
                    .isZero();
        }
    }
}
