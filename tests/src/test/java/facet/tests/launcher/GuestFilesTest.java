package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.options.MachineOptions;
import facet.tests.Corpus;
import facet.tests.Floppy;
import facet.tests.Guest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a real guest program can and cannot do to the user's files, and what it sees of them. */
class GuestFilesTest {
    @TempDir
    Path home;

    private Path folder;
    private Path filer;

    @BeforeEach
    void makeFolder() throws IOException {
        folder = Files.createDirectory(home.resolve("Downloads"));
        filer = Files.copy(Guest.file("FILER.TOS"), folder.resolve("FILER.TOS"));
    }

    @Test
    void aProgramThatEmptiesItsDriveInTheWindowDeletesNothing() throws IOException {
        Path letter = write("letters/bank.txt", "mine");
        write("JOBS.TXT", "e C:\nl *.*\nk");

        List<String> notices = Windowless.run(MachineOptions.NONE.withMedium(filer), 400);

        assertThat(notices).singleElement().asString().contains("is left as it is");
        assertThat(letter).hasContent("mine");
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void inAFolderThatWasNamedOneCommandBringsAllBack() throws IOException {
        Path letter = write("letters/bank.txt", "mine");
        write("JOBS.TXT", "e C:\nk");

        Windowless.run(MachineOptions.NONE.withMedium(folder).withMedium(filer), 400);
        assertThat(folder).isEmptyDirectory();
        Facet.run("restore", folder).assertSucceeded();

        assertThat(letter).hasContent("mine");
        assertThat(filer).hasSameBinaryContentAs(Guest.file("FILER.TOS"));
    }

    /** The ways in which editors save. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "w T new/z/d LETTER.TXT/r T LETTER.TXT",
                "w T new/d LETTER.TXT/r T LETTER.TXT",
                "r LETTER.TXT LETTER.BAK/w LETTER.TXT new",
                "d LETTER.TXT/z/w LETTER.TXT new"
            })
    void aSavedOverFileComesBackByItsOwnName(String jobs) throws IOException {
        Path letter = write("letter.txt", "old");
        write("JOBS.TXT", jobs.replace('/', '\n'));
        replay("wait 3 s", filer, "--write").assertSucceeded();
        assertThat(letter).hasContent("new");

        Facet.run("restore", letter).assertSucceeded();

        assertThat(letter).hasContent("old");
    }

    @Test
    void anEarlierRunIsUndoneByItsFolderInTheStoreEvenIfAFileIsInTheWay() throws IOException {
        Path letter = write("d/x.txt", "mine");
        write("CFG", "0");
        for (String jobs : List.of("e D\nw D 1\nw CFG 1", "w CFG 2")) {
            write("JOBS.TXT", jobs);
            replay("settle", filer, "--write").assertSucceeded();
        }

        String copy = Facet.run("restore", "--list", letter).out().strip().split("  ")[2];
        Facet.run("restore", copy.replaceFirst("/1-found/.*", "")).assertSucceeded();

        assertThat(letter).hasContent("mine");
        assertThat(folder.resolve("CFG")).hasContent("0");
    }

    @Test
    void theScriptsOfAFolderSeeTheUsersFilesAndNoneOfEachOthers() throws IOException {
        write("game/LEVEL", "first");
        write("JOBS.TXT", "k\np GAME\\LEVEL\nl *.*\nl GAME\\*.*\nk");
        Path scripts = Files.createDirectory(home.resolve("tests"));
        for (String name : List.of("game", "other")) {
            Files.writeString(
                    scripts.resolve(name + ".script"),
                    "describe a.json\nkey A\nexpect text 'first 5'\n"
                            + "expect text 'JOBS.TXT@1986 3'\nexpect text 'LEVEL@1986 3'");
        }

        Facet.run("replay", scripts, filer, "--out", folder, "--jobs", 1).assertSucceeded();
    }

    @Test
    void norDoesARunSeeThePicturesAndLogsOfAnother() throws IOException {
        write("JOBS.TXT", "l *.*\nk");
        Systems.BUILT_IN
                .replay(
                        folder,
                        "# facet script 1\nscreenshot a.png",
                        filer,
                        "--gif",
                        folder.resolve("a.gif"),
                        "--log",
                        folder.resolve("a.txt"))
                .assertSucceeded();

        replay("expect text 'FILER.TOS@1986 JOBS.TXT@1986 2'", filer).assertSucceeded();
    }

    @Test
    void aBootVirusIsToldOfAndReachesNoImage() throws IOException {
        Path virus = Files.copy(Corpus.file("disk-steem402/STEEM402.ST"), home.resolve("STEEM402.ST"));
        Path demo = Files.copy(Corpus.file("disk-cuddly/The_Cuddly_demo.msa"), home.resolve("cuddly.msa"));
        // Its intro would never let the desktop start.
        Facet.run("disk", "rm", "--force", virus, "AUTO/A.PRG").assertSucceeded();
        byte[] infected = Files.readAllBytes(virus);
        write("JOBS.TXT", "l A:\\*.*\nl B:\\*.*\nk");

        List<String> notices = Windowless.run(MachineOptions.NONE.withMedia(List.of(virus, demo, filer)), 1000);

        assertThat(notices).anyMatch(line -> line.contains("boot sector of " + demo) && line.contains("virus"));
        assertThat(virus).hasBinaryContent(infected);
        assertThat(demo).hasSameBinaryContentAs(Corpus.file("disk-cuddly/The_Cuddly_demo.msa"));
    }

    @Test
    void aChangedBootSectorGetsOneNotice() throws IOException {
        Path image = Files.write(home.resolve("a.st"), new Floppy().disk().bytes());
        write("JOBS.TXT", "w A:\\X x\nz\nb\nz\nb\nk");

        assertThat(replay("settle", image, filer).err())
                .isEqualTo("facet: the ST has changed the boot sector of " + image + "\n");
    }

    @Test
    void draggingALinkToTheTrashRemovesTheLink() throws IOException {
        Path letter = write("REAL/LETTER.TXT", "mine");
        Path link = Files.createSymbolicLink(folder.resolve("LINK"), letter.getParent());

        replay("double-click C:\ndrag LINK to TRASH\nclick OK\nexpect no text LINK", folder, "--write")
                .assertSucceeded();

        assertThat(Files.isSymbolicLink(link)).isFalse();
        assertThat(letter).hasContent("mine");
    }

    @Test
    void execSavesAnyNameAndSparesALongOneThatIsCutToTheSame() throws Exception {
        Path letter = write("Documents for the bank.docx", "mine");
        Path output = write("compiler-output.txt", "old");
        write("JOBS.TXT", "w DOCUMENT.DOC theirs\nw AUX.DAT score\nw compiler-output.txt new");
        exec(folder, filer).assertSucceeded();
        write("JOBS.TXT", "p DOCUMENT.DOC\np AUX.DAT");

        assertThat(exec(folder, filer).out()).isEqualTo("theirs 6\nscore 5\n");
        assertThat(letter).hasContent("mine");
        assertThat(output).hasContent("new");
    }

    @Test
    void execLeavesTheFolderOfAProgramFromElsewhereUnlessToldToWrite() throws Exception {
        Path work = Files.createDirectory(home.resolve("work"));
        Files.writeString(work.resolve("JOBS.TXT"), "w D:\\NEW text");

        assertThat(exec(work, filer).err()).contains("is left as it is", "Downloads");
        assertThat(folder.resolve("NEW")).doesNotExist();
        exec(work, "--write", filer).assertSucceeded();

        assertThat(folder.resolve("NEW")).hasContent("text");
    }

    @Test
    void execFailsWhenTheGuestsFileCannotBeWritten() throws Exception {
        Path file = write("OUT.TXT", "old");
        write("JOBS.TXT", "w OUT.TXT new");
        Path data = Files.createDirectories(home.resolve("data/facet"));
        Files.createFile(data.resolve("backups"));
        ProcessBuilder facet = Facet.process("exec", filer).directory(folder.toFile());
        facet.environment().put("XDG_DATA_HOME", data.getParent().toString());

        Outcome outcome = Running.start(facet, home).finish();

        assertThat(outcome.status()).isEqualTo(125);
        assertThat(outcome.err()).contains("OUT.TXT: cannot be written", "copies/Downloads.zip");
        assertThat(file).hasContent("old");
    }

    @Test
    void aFolderFillsUpAtItsCapacityAndAProtectedOneTakesNothing() throws Exception {
        write("JOBS.TXT", "f BIG\nz\nf MORE");

        assertThat(exec(folder, "--protect", "c", filer).out()).isEqualTo("-13\n0\n-13\n");
        assertThat(exec(folder, filer).out()).isEqualTo((32 << 20) + "\n0\n-36\n");
        assertThat(replay("settle", "--protect", "AD").err()).contains("there is no drive D");
    }

    @Test
    void aRunSeesNoneOfItsOwnOutputs() throws IOException {
        write("JOBS.TXT", "k\nl *.*\nk");
        Path script = Files.writeString(
                home.resolve("a.script"), "screenshot shots/a.png\ndescribe a.txt\nkey A\nexpect text never");

        for (int run = 0; run < 2; run++) {
            Outcome outcome = Facet.run(
                    "replay",
                    script,
                    filer,
                    "--out",
                    folder,
                    "--describe",
                    "--gif",
                    folder.resolve("a.gif"),
                    "--log",
                    folder.resolve(run + ".log"),
                    "--junit",
                    folder.resolve("junit/a.xml"));

            assertThat(outcome.out()).contains("FILER.TOS@1986 JOBS.TXT@1986 2");
        }
    }

    @Test
    void aReplayShowsNoHostDatesWhateverItsClock() throws IOException {
        write("JOBS.TXT", "l JOBS.TXT\nk");

        replay(
                        "expect text JOBS.TXT@1986",
                        filer,
                        "--clock",
                        LocalDateTime.now().withNano(0))
                .assertSucceeded();
    }

    private Outcome replay(String steps, Object... more) throws IOException {
        return Systems.BUILT_IN.replay(home, steps, more);
    }

    private Outcome exec(Path where, Object... arguments) throws Exception {
        ProcessBuilder facet = Facet.process("exec").directory(where.toFile());
        Stream.of(arguments).forEach(argument -> facet.command().add(argument.toString()));
        return Running.start(facet, home).finish();
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
