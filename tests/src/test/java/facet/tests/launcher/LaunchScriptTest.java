package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The {@code facet} script in a tiny checkout, where Maven copies the one source to the jar and Java prints it. */
class LaunchScriptTest {
    private static final List<String> UTILITIES = List.of(
            "cat", "cksum", "find", "ln", "mkdir", "mv", "readlink", "rm", "rmdir", "sleep", "sort", "tr", "uname");

    @TempDir
    private Path temp;

    private Path root;
    private Path source;
    private Path bin;

    @BeforeEach
    void layOutCheckout() throws IOException {
        bin = Files.createDirectory(temp.resolve("bin"));
        for (String utility : UTILITIES) {
            executable(bin.resolve(utility), "#!/bin/sh\nexec '" + Tools.require(utility) + "' \"$@\"\n");
        }
        root = temp.resolve("my checkout");
        source = Files.createDirectories(root.resolve("launcher/src/main")).resolve("Source");
        Files.writeString(source, "first\n");
        Files.createFile(root.resolve("pom.xml"));
        Files.createFile(root.resolve("launcher/pom.xml"));
        executable(root.resolve("facet"), Files.readString(Path.of(System.getProperty("facet.root"), "facet")));
        executable(bin.resolve("java"), """
                #!/bin/sh
                while [ "$1" != -jar ]; do shift; done
                cat "$2"; shift 2; printf '[%s]' "$@"
                """);
        executable(bin.resolve("mvn"), """
                #!/bin/sh
                echo built >>builds; echo maven speaks
                while [ -e hold ]; do sleep 0.05; done
                cat launcher/src/main/Source >launcher/target/quick/facet.jar
                """);
    }

    private static void executable(Path file, String text) throws IOException {
        Files.setPosixFilePermissions(Files.writeString(file, text), PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private Running start(Path script) throws IOException {
        ProcessBuilder command = new ProcessBuilder(script.toString(), "a b", "*").directory(temp.toFile());
        command.environment().clear();
        command.environment().put("PATH", bin.toString());
        return Running.start(command, temp);
    }

    private Outcome run() throws Exception {
        return start(root.resolve("facet")).finish();
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(root.resolve("builds"));
    }

    @Test
    void buildsOnlyWhenTheSourcesChangeWhateverTheirDates() throws Exception {
        Files.setLastModifiedTime(source, FileTime.from(Instant.parse("2100-01-01T00:00:00Z")));
        Outcome first = run();
        assertThat(first.out()).isEqualTo("first\n[a b][*]");
        assertThat(first.err()).contains("maven speaks");
        assertThat(run()).isEqualTo(new Outcome(0, "first\n[a b][*]", ""));

        Files.writeString(source, "other\n");
        assertThat(run().out()).startsWith("other");
        assertThat(builds()).hasSize(2);
    }

    @Test
    void runsThroughAChainOfLinks() throws Exception {
        Files.createSymbolicLink(temp.resolve("link"), Path.of("my checkout/facet"));
        Path link = Files.createSymbolicLink(bin.resolve("st"), Path.of("../link"));

        assertThat(start(link).finish().out()).startsWith("first");
    }

    @Test
    void twoStartedTogetherShareOneBuild() throws Exception {
        Path hold = Files.createFile(root.resolve("hold"));
        try (Running one = start(root.resolve("facet"));
                Running other = start(root.resolve("facet"))) {
            one.await("one to wait for the other", () -> (one.err() + other.err()).contains("waiting"));
            Files.delete(hold);

            assertThat(one.finish().out()).startsWith("first");
            assertThat(other.finish().out()).startsWith("first");
        }
        assertThat(builds()).hasSize(1);
    }

    @Test
    void theLockOfAKilledBuildIsCleared() throws Exception {
        Running gone = Running.start(new ProcessBuilder("uname"), temp);
        gone.finish();
        Path output = Files.createDirectories(root.resolve("launcher/target/quick"));
        Files.createSymbolicLink(
                output.resolve("build.lock"), Path.of("" + gone.process().pid()));

        assertThat(run().out()).startsWith("first");
    }

    @Test
    void aFailedBuildNeverRunsTheOldJar() throws Exception {
        run();
        Files.delete(source);

        Outcome outcome = run();

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("the build failed");
    }

    @Test
    void aMissingToolIsNamed() throws Exception {
        Files.delete(bin.resolve("mvn"));
        run().assertRefused("mvn", "Maven");
        Files.delete(bin.resolve("java"));
        run().assertRefused("java", "JDK");
    }
}
