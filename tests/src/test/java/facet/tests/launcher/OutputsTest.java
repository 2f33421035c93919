package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Floppy;
import facet.tests.Guest;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An output loses no file: it refuses one of another kind, and keeps one that is not Facet's own. */
class OutputsTest {
    private static final String LOG = "# facet call log 1\n";

    @TempDir
    Path folder;

    private Path script;

    @BeforeEach
    void writeScript() throws IOException {
        script = write("a.script", "settle");
    }

    /** When an output's name is forgotten, the next word takes its place. Names say nothing here. */
    @ParameterizedTest
    @CsvSource({
        "--log, disk, a disk image",
        "--log, text, a text file",
        "--vdi-log, script, a script",
        "--trace-cpu, bytes, of another kind",
        "--gif, zip, a zip archive",
        "--gif, picture, a PNG picture",
        "--wav, log, a log",
        "--record, program, a TOS program",
        "--record, bytes, of another kind",
        "--record, text, a text file",
        "--save-disk, program, a TOS program",
        "--save-disk, text, a text file",
        "--console, disk, a disk image",
        "--junit, xml, a text file"
    })
    void anOptionRefusesAFileOfAnotherKind(String option, String kind, String description) throws IOException {
        Path file = Files.write(folder.resolve("mine.bak"), sample(kind));

        Facet.run("replay", script, option, file).assertRefused("mine.bak", description, "overwrite");

        assertThat(file).hasBinaryContent(sample(kind));
    }

    @ParameterizedTest
    @CsvSource({"screenshot, log", "save, script", "describe, picture", "describe, disk"})
    void soDoesAStep(String step, String kind) throws IOException {
        Path file = Files.write(folder.resolve("mine"), sample(kind));

        Facet.run("replay", write("a.script", step + " mine"), "--out", folder).assertRefused("mine", "overwrite");

        assertThat(file).hasBinaryContent(sample(kind));
    }

    @ParameterizedTest
    @CsvSource({"--record, script", "--save-disk, disk", "--console, text", "--serial, bytes", "--junit, report"})
    void aFileOfItsOwnKindIsKeptAndComesBack(String option, String kind) throws IOException {
        Path file = Files.write(folder.resolve("mine"), sample(kind));

        Outcome run = Facet.run("replay", script, option, file);

        run.assertSucceeded();
        assertThat(run.err()).contains(file + " is replaced; `facet restore`");
        assertThat(Files.readAllBytes(file)).isNotEqualTo(sample(kind));
        assertThat(Facet.run("restore").out()).contains(file.toString());
        Facet.run("restore", file).assertSucceeded();
        assertThat(file).hasBinaryContent(sample(kind));
    }

    @Test
    void soIsATypedScript() throws IOException {
        Path typed = write("game.script", "click 337 217");

        Facet.run("replay", script, "--record", typed).assertSucceeded();
        Facet.run("restore", typed).assertSucceeded();

        assertThat(typed).hasContent("click 337 217");
    }

    @Test
    void facetsOwnLogsPicturesAndReportsAreSimplyReplaced() throws IOException {
        Path log = write("a.vdi", LOG);
        for (String entry : List.of("Reversi", "Desktop Info...")) {
            write("a.script", "menu Desk '" + entry + "'\nscreenshot a.png");
            Facet.run(
                            "replay",
                            script,
                            "--out",
                            folder,
                            "--vdi-log",
                            log,
                            "--gif",
                            folder.resolve("a.gif"),
                            "--junit",
                            folder.resolve("a.xml"))
                    .assertSucceeded();
            Facet.run("render", log, folder.resolve("b.png")).assertSucceeded();
            Facet.run("diff", "--html", folder.resolve("a.html"), log, log).assertSucceeded();
        }

        Facet.run("restore", folder).assertRefused("no earlier contents");
    }

    @Test
    void aDrawingKeepsAScreenshotAndSparesALog() throws IOException {
        Path log = write("gold.vdi", LOG);
        Path other = write("b.vdi", LOG);
        Facet.run("replay", write("a.script", "screenshot gold.png"), "--out", folder)
                .assertSucceeded();
        Path golden = folder.resolve("gold.png");
        byte[] before = Files.readAllBytes(golden);

        Facet.run("render", log, other).assertRefused("b.vdi");
        Facet.run("diff", "--html", other, log, log).assertRefused("b.vdi");
        assertThat(Facet.run("render", log, golden).err()).contains("is replaced");
        Facet.run("restore", golden).assertSucceeded();

        assertThat(other).hasContent(LOG);
        assertThat(golden).hasBinaryContent(before);
    }

    @Test
    void facetDiskKeepsWhatItReplacesAndAnyKeptCopyCanBeChosen() throws IOException {
        Path image = Files.write(folder.resolve("a.st"), sample("disk"));
        Path note = write("NOTE.TXT", "mine");

        Facet.run("disk", "rm", image, "NOTE.TXT").assertSucceeded();
        Facet.run("disk", "create", "--force", image, script).assertSucceeded();
        String[] oldest = Facet.run("restore", "--list", image)
                .out()
                .lines()
                .findFirst()
                .orElseThrow()
                .split("  ");
        Facet.run("restore", oldest[2]).assertSucceeded();
        assertThat(image).hasBinaryContent(sample("disk"));
        Facet.run("disk", "extract", "--force", image, folder).assertSucceeded();
        Facet.run("restore", note).assertSucceeded();

        assertThat(note).hasContent("mine");
    }

    @Test
    void aFileThatCannotBeKeptIsNotReplaced() throws Exception {
        Path typed = write("game.script", "wait 1 s");
        ProcessBuilder facet = Facet.process("replay", script, "--record", typed);
        facet.environment().put("XDG_DATA_HOME", script.toString());

        Running.start(facet, folder).finish().assertRefused("game.script", "cannot first be kept");

        assertThat(typed).hasContent("wait 1 s");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "describe ../x",
                "screenshot FOLDER/x",
                "save link/x",
                "describe dangling",
                "machine --console FOLDER/x"
            })
    void aScriptWritesOnlyInsideOut(String step) throws IOException {
        Path out = Files.createDirectory(folder.resolve("out"));
        Files.createSymbolicLink(out.resolve("link"), folder);
        Files.createSymbolicLink(out.resolve("dangling"), folder.resolve("x"));

        Facet.run("replay", write("a.script", step.replace("FOLDER", folder.toString())), "--out", out)
                .assertRefused("a.script:1", "only inside --out");

        assertThat(folder.resolve("x")).doesNotExist();
    }

    @Test
    void aScreenshotDoesNotReplaceThePictureThatItsScriptExpects() throws IOException {
        String steps = "screenshot a.png\nexpect screen a.png";
        Facet.run("replay", write("a.script", steps), "--out", folder).assertSucceeded();
        byte[] golden = Files.readAllBytes(folder.resolve("a.png"));
        Facet.run("replay", script, "--out", folder).assertSucceeded();

        Outcome changed = Facet.run("replay", write("a.script", "menu Desk Reversi\n" + steps), "--out", folder);

        assertThat(changed.status()).isEqualTo(1);
        assertThat(folder.resolve("a.png")).hasBinaryContent(golden);
        assertThat(folder.resolve("a-actual.png")).exists();
    }

    @Test
    void aDiskIsNotSavedUnderTheNameOfAnotherFormat() {
        Facet.run("replay", script, "--save-disk", folder.resolve("x.stx")).assertRefused("x.stx", ".msa");
    }

    @Test
    void theReportSharesNoFileWithALog() {
        Path file = folder.resolve("run.xml");

        Facet.run("replay", script, "--log", file, "--junit", file).assertRefused("two outputs");
    }

    private static byte[] sample(String kind) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        switch (kind) {
            case "disk" ->
                bytes.write(new Floppy()
                        .with("NOTE.TXT", "on the disk".getBytes())
                        .disk()
                        .bytes());
            case "program" -> bytes.write(Guest.bytes("CHILD.PRG"));
            case "picture" -> ImageIO.write(new BufferedImage(640, 400, BufferedImage.TYPE_INT_RGB), "png", bytes);
            case "zip" -> {
                try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
                    zip.putNextEntry(new ZipEntry("a"));
                }
            }
            case "log" -> bytes.write(LOG.getBytes());
            case "script" -> bytes.write("# facet script 1\nreset\n".getBytes());
            case "xml" -> bytes.write("<?xml version='1.0'?><project/>".getBytes());
            case "report" -> bytes.write("<?xml version='1.0'?>\n<testsuite name='theirs'/>".getBytes());
            case "text" -> bytes.write("click 337 217\n".getBytes());
            default -> bytes.write(new byte[] {0, 1, 2, 3});
        }
        return bytes.toByteArray();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
