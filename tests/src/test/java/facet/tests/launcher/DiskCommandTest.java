package facet.tests.launcher;

import static facet.tests.disks.Samples.PROGRAM;
import static facet.tests.disks.Samples.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.FloppyDisk;
import facet.tests.disks.Samples;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiskCommandTest {
    /** Of the sample disks, in bytes. */
    private static final int SECOND_FAT = 6 * 512;

    private static final int ROOT = 11 * 512;

    @TempDir
    Path folder;

    @Test
    void filesGoInComeOutAndGoAway() throws Exception {
        Path docs = Files.createDirectory(folder.resolve("docs"));
        Files.writeString(docs.resolve("read me.txt"), "hello");
        Path image = folder.resolve("work.msa");
        Outcome created = disk("create", image, docs, "--size", "360k");
        created.assertSucceeded();
        assertThat(created.err()).contains("becomes \\DOCS\\READ_ME.TXT");
        disk("add", image, Files.write(folder.resolve("x.acc"), PROGRAM), "--to", "a/b")
                .assertSucceeded();
        disk("convert", image, folder.resolve("work.dim")).assertSucceeded();

        assertThat(disk("ls", folder.resolve("work.dim")).out())
                .contains("DOCS\\READ_ME.TXT", "A\\B\\X.ACC  (accessory)", "2 files, 46 bytes, 354304 bytes free");
        disk("extract", folder.resolve("work.dim"), folder.resolve("out"), "docs")
                .assertSucceeded();
        assertThat(folder.resolve("out").toFile().list()).containsExactly("DOCS");
        assertThat(folder.resolve("out/DOCS/READ_ME.TXT")).hasContent("hello");
        disk("rm", image, "a").assertRefused("not empty");
        disk("rm", image, "-r", "a", "docs/read_me.txt").assertSucceeded();
        assertThat(disk("check", image).out()).contains("format: MSA", "files: 0, folders: 1", "damage: none");
    }

    @Test
    void aRefusalLeavesEveryFileAsItWas() throws Exception {
        byte[] before = Samples.disk(SMALL, "X.PRG").bytes();
        Path image = Files.write(folder.resolve("disk.st"), before);
        Path mine = Files.writeString(folder.resolve("X.PRG"), "mine");
        disk("add", image, mine, Files.write(folder.resolve("big"), new byte[50_000]))
                .assertRefused("BIG", "full");
        disk("add", image, folder.resolve("none")).assertRefused("none: no such file");
        disk("rm", image, "X.PRG", "Y").assertRefused("Y: no such file");
        disk("create", image).assertRefused("--force");
        disk("extract", image, folder).assertRefused("X.PRG", "--force");
        disk("extract", image, mine).assertRefused("X.PRG: a file of that name is in the way");
        disk("convert", image, folder.resolve("disk.stx")).assertRefused(".st, .msa or .dim");
        disk("rm", Files.write(folder.resolve("gz"), Samples.gzip(before)), "X.PRG")
                .assertRefused("convert");
        disk("create", folder.resolve("new.st"), "--size", "2x99x9").assertRefused("--size");
        disk("list", image).assertRefused("did you mean \"ls\"");
        disk("extract", image).assertRefused("DIR", "facet disk extract --help");
        disk("add", image).assertRefused("FILE", "facet disk add --help");
        disk("ls", image, "--force").assertRefused("unknown option");
        Facet.run("disk").assertRefused("ls, extract");
        assertThat(image).hasBinaryContent(before);
        assertThat(mine).hasContent("mine");
        disk("extract", image, folder, "--force").assertSucceeded();
        assertThat(mine).hasBinaryContent(PROGRAM);
    }

    @Test
    void aChangeSpoilsNothingUnannounced() throws Exception {
        byte[] bytes = Samples.disk(SMALL, "CHAPTER_").bytes();
        Path file = Files.writeString(folder.resolve("chapter two"), "new");
        assertThat(disk("add", Files.write(folder.resolve("sound.st"), bytes), file)
                        .err())
                .contains("replaces");

        Arrays.fill(bytes, SECOND_FAT + 3, SECOND_FAT + 6, (byte) 0);
        Path damaged = Files.write(folder.resolve("damaged.st"), bytes);
        disk("add", damaged, file).assertRefused("damaged", "--force");
        assertThat(damaged).hasBinaryContent(bytes);
        disk("rm", damaged, "CHAPTER_", "--force").assertSucceeded();

        Arrays.fill(bytes, ROOT, ROOT + 64, (byte) 0xC7);
        Path game = Files.write(folder.resolve("game.st"), bytes);
        disk("add", game, file, "--force").assertRefused("no file system");
        assertThat(game).hasBinaryContent(bytes);
    }

    @Test
    void storedNamesNeitherLeaveTheFolderNorReachTheTerminal() throws Exception {
        byte[] image = Samples.disk(SMALL, "A", "B", "C", "D").bytes();
        String[] names = {"/A/B", "\033[2J\n", "NUL", "NUL"};
        for (int i = 0; i < names.length; i++) {
            System.arraycopy(names[i].getBytes(StandardCharsets.US_ASCII), 0, image, ROOT + 32 * i, names[i].length());
        }
        Path out = folder.resolve("deep/out");
        Path file = Files.write(folder.resolve("disk.st"), image);
        assertThat(disk("ls", file).out()).hasLineCount(5).contains("\\x1B[2J\\x0A");
        disk("extract", file, out).assertSucceeded();
        Path zip = Files.write(folder.resolve("x.zip"), Samples.zip(Map.of("../../up", PROGRAM, "/link/x", PROGRAM)));
        Path link = Files.createSymbolicLink(out.resolve("link"), folder);
        disk("extract", zip, out, "--force").assertRefused("link");
        Files.delete(link);
        disk("extract", zip, out).assertSucceeded();
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("_A_B", "_[2J_", "_NUL", "_NUL-2", "up", "link");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("deep", "disk.st", "x.zip");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "\\", "A:", "a:\\"})
    void extractingTheRootGivesEverything(String root) throws Exception {
        Path image = Files.write(
                folder.resolve("disk.st"), Samples.disk(SMALL, "DIR\\A", "B").bytes());

        disk("extract", image, folder.resolve("out"), root).assertSucceeded();

        assertThat(folder.resolve("out/DIR/A")).hasBinaryContent(PROGRAM);
        assertThat(folder.resolve("out/B")).hasBinaryContent(PROGRAM);
    }

    @Test
    void extractingAPathTellsOfTheDamageWithinItAndOfNoOther() throws Exception {
        byte[] bytes = Samples.disk(SMALL, "DIR\\A", "B").bytes();
        // DIR's first cluster.
        bytes[ROOT + 26] = 0;
        Path image = Files.write(folder.resolve("disk.st"), bytes);

        disk("extract", image, folder.resolve("out"), "dir").assertRefused("a folder cannot be entered");
        disk("extract", image, folder.resolve("out"), "b").assertSucceeded();
    }

    /** DIR has cluster 2, DIR\A has 3, and B has 4. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                SECOND_FAT + 6 + " | 0400 | B: its chain of clusters loops from 4 back to 4",
                SECOND_FAT + 6 + " | 0008 | B: its chain of clusters leaves the disk after 4",
                SECOND_FAT + 9 + " | FF0F | no file owns: 1",
                512 + 9 + " | FF0F | the two FATs differ",
                ROOT + 32 + 26 + " | 03 | B: it shares cluster 3 with DIR\\A",
                ROOT + 32 + 29 + " | 10 | B: its size is 4137 bytes, but its clusters hold 1024",
                18 * 512 + 64 + 11 + " | 10000000000000000000000000000002 | DIR\\A: the folder cannot be entered"
            })
    void checkExplainsDamage(int offset, String bytes, String explanation) throws Exception {
        FloppyDisk sound = Samples.disk(SMALL, "DIR\\A", "B");
        byte[] image = sound.bytes();
        byte[] damage = HexFormat.of().parseHex(bytes);
        System.arraycopy(damage, 0, image, offset, damage.length);
        Outcome outcome = disk("check", Files.write(folder.resolve("disk.st"), image));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("geometry: 1 side, 6 tracks", "boot sector: not executable", explanation);
    }

    static Outcome disk(Object... arguments) {
        Object[] words = new Object[arguments.length + 1];
        words[0] = "disk";
        System.arraycopy(arguments, 0, words, 1, arguments.length);
        return Facet.run(words);
    }
}
