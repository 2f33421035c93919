package facet.tests.launcher;

import static facet.tests.launcher.DiskCommandTest.disk;
import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Corpus;
import facet.tests.Guest;
import facet.tests.TestRun;
import facet.tests.Tools;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code facet disk} on the corpus, and against mtools and Hatari. */
class DiskPeersTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "disk-start-v1n2, 58",
        "disk-sample-st, 3",
        "disk-sample-msa, 3",
        "disk-speedo-hd, 25",
        "disk-stf86-zip, 17",
        "disk-bootdesk-gz, 4"
    })
    void extractsWhatMtoolsDoes(String item, int count) throws Exception {
        Path image = imageOf(item);
        String name = image.getFileName().toString().toLowerCase(Locale.ROOT);
        try (InputStream in = unpacked(image)) {
            Files.copy(in, folder.resolve(name.matches(".*\\.(msa|zip)") ? "theirs.msa" : "theirs.st"));
        }
        if (Files.exists(folder.resolve("theirs.msa"))) {
            run("hmsa", "theirs.msa");
        }
        Files.createDirectory(folder.resolve("theirs"));
        run("mcopy", "-s", "-i", "theirs.st", "::*", "theirs");
        assertThat(extracted(image)).hasSize(count).isEqualTo(filesIn(folder.resolve("theirs")));
    }

    @ParameterizedTest
    @CsvSource({"disk-adarod, 6", "disk-fontgdos-14, 22"})
    void extractsWhatMtoolsRefuses(String item, int count) throws Exception {
        assertThat(extracted(imageOf(item))).hasSize(count);
    }

    @Test
    void theSampleIsTheSameInEachFormat() throws Exception {
        assertThat(extracted(imageOf("disk-sample-stx")))
                .hasSize(3)
                .isEqualTo(extracted(imageOf("disk-sample-st")))
                .isEqualTo(extracted(imageOf("disk-sample-msa")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"disk-cuddly", "disk-saint"})
    void aDemoHasNoFileSystem(String item) throws Exception {
        disk("ls", imageOf(item)).assertRefused("no file system");
        assertThat(disk("check", imageOf(item)).out()).contains("no file system", "boot sector: executable");
    }

    @Test
    void theOriginalReversiIsPointedOut() {
        assertThat(disk("ls", Corpus.startDisk()).out())
                .contains("REVERSI.STQ\\REVERSI.ACC  (accessory: the original Reversi");
    }

    @ParameterizedTest
    @ValueSource(strings = {"360K", "800K", "1440K"})
    void mtoolsReadsWhatWeCreate(String size) throws Exception {
        disk("create", folder.resolve("ours.msa"), bootFiles() + "/.", "--size", size)
                .assertSucceeded();
        run("hmsa", "ours.msa");
        Files.createDirectory(folder.resolve("theirs"));
        run("mcopy", "-s", "-i", "ours.st", "::*", "theirs");
        assertThat(filesIn(folder.resolve("theirs"))).isEqualTo(filesIn(folder.resolve("files")));
    }

    /** FLOPPY.PRG copies DATA.BIN to drive B. */
    @ParameterizedTest
    @ValueSource(strings = {"a.st", "a.msa", "a.dim"})
    @Tag(TestRun.LONG)
    void hatariBootsWhatWeCreate(String image) throws Exception {
        disk("create", folder.resolve(image), bootFiles() + "/.").assertSucceeded();
        disk("create", folder.resolve("b.st")).assertSucceeded();
        // Unlike --run-vbls, the debugger's quit writes the disks back.
        Files.writeString(folder.resolve("start"), "b VBL = 900 :file end\n");
        Files.writeString(folder.resolve("end"), "quit\n");
        String options =
                "--fast-forward on --fastfdc on --run-vbls 2000 --parse start --confirm-quit off --disk-b b.st";
        run(Stream.concat(
                        Stream.of("hatari", "--tos", Corpus.rom().toString(), "--disk-a", image),
                        Arrays.stream(options.split(" ")))
                .toArray(String[]::new));
        assertThat(extracted(folder.resolve("b.st")))
                .isEqualTo(Map.of("COPY.BIN", filesIn(folder.resolve("files")).get("DATA.BIN")));
    }

    @Test
    void originalDisksRunTheirPrograms() throws IOException {
        runOriginalDisks("");
    }

    @Test
    @Tag(TestRun.LONG)
    void andOnARom() throws IOException {
        runOriginalDisks(
                "--tos " + Files.copy(Corpus.rom(), folder.resolve("rom")).getFileName());
    }

    /** DEGAS Elite's disk starts GDOS, through which each of its VDI calls then goes. */
    private void runOriginalDisks(String options) throws IOException {
        Map<String, String> scripts = Map.of(
                "disk-degas-stx", " --run DEGELITE\nexpect text \"AIRBRUSH\"",
                "disk-turbost-stx", "\nmenu \"Desk\" \"Turbo ST\"\nexpect text \"Turbo ST is installed\"");
        for (Map.Entry<String, String> disk : scripts.entrySet()) {
            Path script = Files.writeString(folder.resolve("script"), "machine --ram 1M " + options + disk.getValue());
            Facet.run("replay", script, imageOf(disk.getKey()), "--out", folder).assertSucceeded();
        }
    }

    private Path bootFiles() throws IOException {
        Path files = Files.createDirectories(folder.resolve("files/AUTO")).getParent();
        byte[] data = new byte[12_345];
        new Random(1).nextBytes(data);
        Files.write(files.resolve("DATA.BIN"), data);
        Files.copy(Guest.file("FLOPPY.PRG"), files.resolve("AUTO/FLOPPY.PRG"));
        return files;
    }

    private static Path imageOf(String item) throws IOException {
        try (Stream<Path> files = Files.list(Corpus.file(item))) {
            return files.filter(file -> file.toString().matches("(?i).*\\.(st|msa|stx|zip|gz)"))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static InputStream unpacked(Path image) throws IOException {
        InputStream in = Files.newInputStream(image);
        if (image.toString().endsWith(".zip")) {
            ZipInputStream zip = new ZipInputStream(in);
            zip.getNextEntry();
            return zip;
        }
        return image.toString().endsWith(".gz") ? new GZIPInputStream(in) : in;
    }

    private Map<String, ByteBuffer> extracted(Path image) throws IOException {
        Path out = Files.createTempDirectory(folder, "ours");
        disk("extract", image, out).assertSucceeded();
        return filesIn(out);
    }

    /** mtools honours the bits by which Windows asks for small letters; TOS does not. */
    private static Map<String, ByteBuffer> filesIn(Path top) throws IOException {
        Map<String, ByteBuffer> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(top)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(
                        top.relativize(file).toString().toUpperCase(Locale.ROOT),
                        ByteBuffer.wrap(Files.readAllBytes(file)));
            }
        }
        return files;
    }

    private void run(String... command) throws IOException, InterruptedException {
        Tools.require(command[0]);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment()
                .putAll(Map.of(
                        "MTOOLS_SKIP_CHECK",
                        "1",
                        "SDL_VIDEODRIVER",
                        "dummy",
                        "SDL_AUDIODRIVER",
                        "dummy",
                        "HOME",
                        folder.toString()));
        Process process = builder.start();
        process.getOutputStream().close();
        process.waitFor();
    }
}
