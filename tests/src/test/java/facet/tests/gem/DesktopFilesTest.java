package facet.tests.gem;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.Host;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.tests.Corpus;
import facet.tests.Guest;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Works the desktop by scripts. Drive C is a host folder, which shows what has really happened. */
class DesktopFilesTest {
    @TempDir
    Path folder;

    private Path c;
    private GuestDisk disk;

    @BeforeEach
    void makeDrives() throws Exception {
        disk = GuestDisk.in(folder, "ASKER.TOS");
        c = Files.createDirectories(folder.resolve("c/DOCS/OLD")).getParent().getParent();
        Files.writeString(c.resolve("DOCS/OLD/DEEP.TXT"), "deep");
        Files.writeString(c.resolve("DOCS/NOTE.TXT"), "inner");
        Files.writeString(c.resolve("NOTE.TXT"), "outer");
        Files.writeString(c.resolve("ZOO.DAT"), "a longer file");
    }

    @Test
    void theStartDiskIsShownCopiedFromAndRun() throws Exception {
        Path copy = Files.copy(Corpus.startDisk(), folder.resolve("start.msa"));
        play(new GuestDisk(copy).options(), """
                expect window "A:"
                double-click "DISK A"
                double-click "README.TXT"
                click "Show"
                expect text "START, The ST Quarterly"
                key Q
                drag "README.TXT" to "DISK C"
                click "OK"
                double-click "ADVENTUR.STQ"
                double-click "ADVENTUR.TOS"
                expect no text "Options"
                type "QUIT\\n"
                type "Y\\n"
                expect window "ADVENTUR.STQ"
                expect text "Options"
                """);

        assertThat(c.resolve("README.TXT")).hasSize(5651);
    }

    @Test
    void aFolderIsCopiedWithAllInIt() throws Exception {
        play("""
                double-click "DISK C"
                drag "DOCS" to "DISK A"
                expect text "Folders: 2"
                expect text "Items: 2"
                click "OK"
                """);

        assertThat(disk.lines("DOCS\\OLD\\DEEP.TXT")).containsExactly("deep");
        assertThat(disk.lines("DOCS\\NOTE.TXT")).containsExactly("inner");
    }

    @ParameterizedTest
    @CsvSource({"Replace, outer, false", "Skip, inner, true"})
    void aMoveReplacesNothingUnasked(String answer, String result, boolean sourceStays) throws Exception {
        play("""
                double-click "DISK C"
                key-down Ctrl
                drag "NOTE.TXT" to "DOCS"
                key-up Ctrl
                expect text "MOVE"
                click "OK"
                click "%s"
                """.formatted(answer));

        assertThat(c.resolve("DOCS/NOTE.TXT")).hasContent(result);
        assertThat(Files.exists(c.resolve("NOTE.TXT"))).isEqualTo(sourceStays);
    }

    @Test
    void aFileThatDoesNotFitLeavesTheOldOneWhole() throws Exception {
        Files.write(c.resolve("ASKER.TOS"), new byte[800_000]);
        List<String> before = disk.lines("ASKER.TOS");
        play("""
                double-click "DISK C"
                drag "ASKER.TOS" to "DISK A"
                click "OK"
                click "Replace"
                expect text "full"
                key Return
                """);

        assertThat(disk.lines("ASKER.TOS")).isEqualTo(before);
    }

    @Test
    void aFileTooLargeToHoldIsNotMovedInPart() throws Exception {
        try (RandomAccessFile large = new RandomAccessFile(c.resolve("NOTE.TXT").toFile(), "rw")) {
            large.setLength(40_000_000);
        }

        play("""
                double-click "DISK C"
                key-down Ctrl
                drag "NOTE.TXT" to "DOCS"
                key-up Ctrl
                click "OK"
                click "Replace"
                expect text "NOTE.TXT: the file is too"
                key Return
                double-click "ZOO.DAT"
                click "Print"
                expect text "No printer"
                """);

        assertThat(c.resolve("NOTE.TXT")).hasSize(40_000_000);
        assertThat(c.resolve("DOCS/NOTE.TXT")).hasContent("inner");
    }

    @Test
    void aFolderMovesWithItsHostNameAndHiddenFiles() throws Exception {
        Files.writeString(Files.createDirectory(c.resolve("mail@home")).resolve(".hidden"), "unseen");
        Files.write(c.resolve("mail@home/CHILD.PRG"), Guest.bytes("CHILD.PRG"));

        play("""
                double-click "DISK C"
                key-down Ctrl
                drag "MAIL@HOM" to "DOCS"
                key-up Ctrl
                click "OK"
                double-click "DOCS"
                double-click "MAIL@HOM"
                double-click "CHILD.PRG"
                expect window "DOCS\\\\MAIL@HOM"
                """);

        assertThat(c.resolve("DOCS/mail@home/.hidden")).hasContent("unseen");
        assertThat(c.resolve("mail@home")).doesNotExist();
    }

    @Test
    void aRubberBandAndTheTrashDelete() throws Exception {
        play("""
                double-click "DISK C"
                drag 300 100 in "C:" to 80 5 in "C:"
                drag "ZOO.DAT" to "TRASH"
                expect text "Items: 2"
                click "Cancel"
                drag "DOCS" to "TRASH"
                click "OK"
                expect text "in 2 items"
                drag "DISK C" to "TRASH"
                expect text "whole disk"
                """);

        try (Stream<Path> left = Files.list(c)) {
            assertThat(left).containsExactlyInAnyOrder(c.resolve("NOTE.TXT"), c.resolve("ZOO.DAT"));
        }
    }

    @Test
    void thingsAreMadeRenamedAndCounted() throws Exception {
        play("""
                double-click "DISK C"
                menu "File" "New Folder..."
                type "fresh\\n"
                click "ZOO.DAT"
                menu "File" "Show Info..."
                expect text "Size in Bytes: 13"
                key Esc
                type "park.txt\\n"
                click "DISK C"
                menu "File" "Show Info..."
                expect text "Folders: 3"
                expect text "Bytes Used: 27"
                key Return
                double-click "DOCS"
                expect window "C:\\\\DOCS"
                menu "File" "Close"
                expect text "PARK.TXT"
                menu "File" "Close Window"
                expect no window "C:"
                """);

        assertThat(c.resolve("FRESH")).isDirectory();
        assertThat(c.resolve("PARK.TXT")).hasContent("a longer file");
    }

    @Test
    void formattingNeedsMoreThanAReturn() throws Exception {
        play("""
                click "DISK A"
                menu "File" "Format..."
                key Return
                double-click "DISK A"
                expect text "ASKER.TOS"
                click "DISK A"
                menu "File" "Format..."
                click "Single Sided"
                click "Format"
                expect text "0 items"
                """);

        assertThat(disk.image()).hasSize(80 * 9 * 512);
    }

    @Test
    void aProgramGetsItsParametersAndItsFolder() throws Exception {
        Files.write(c.resolve("DOCS/CHILD.TTP"), Guest.bytes("CHILD.PRG"));
        Files.writeString(c.resolve("DOCS/BAD.PRG"), "not a program");
        play("""
                machine --log calls.log --calls gemdos
                double-click "DISK C"
                double-click "DOCS"
                double-click "CHILD.TTP"
                type "42\\n"
                expect text "CHILD.TXT"
                double-click "BAD.PRG"
                expect text "BAD.PRG: "
                expect text "NOTE.TXT"
                key Return
                expect window "DOCS"
                """);

        assertThat(c.resolve("DOCS/CHILD.TXT")).exists();
        assertThat(folder.resolve("calls.log")).content().containsPattern("Pterm \\w+=42");
    }

    /** As the release notes of TOS 1.4 say. */
    @Test
    void anInstalledApplicationStartsInItsDocumentsFolderAndGetsTheBareName() throws Exception {
        Files.write(c.resolve("CHILD.PRG"), Guest.bytes("CHILD.PRG"));
        Files.writeString(c.resolve("DOCS/42"), "text");
        Files.writeString(c.resolve("DESKTOP.INF"), "#G 03 04   C:\\CHILD.PRG@ *.@ \r\n");
        play(MachineOptions.NONE.with(MachineOption.WRITE), """
                machine --log calls.log --calls gemdos
                double-click "DISK C"
                double-click "DOCS"
                double-click "42"
                expect text "CHILD.TXT"
                """);

        assertThat(c.resolve("DOCS/CHILD.TXT")).exists();
        // It ends with the number that its command line spells.
        assertThat(folder.resolve("calls.log")).content().containsPattern("Pterm \\w+=42");
    }

    @Test
    void anAccessoryIsInstalledByOpeningIt() throws Exception {
        play("""
                machine --no-acc
                double-click "DISK A"
                double-click "REVERSI.ACC"
                double-click "REVERSI.ACC"
                expect text "already"
                key Return
                menu "Desk" "Reversi"
                expect text "Your move..."
                """);
    }

    @Test
    void aLongFolderIsSortedScrolledAndRead() throws Exception {
        for (int i = 10; i < 70; i++) {
            Files.writeString(c.resolve("F" + i + ".TXT"), "line\r\n".repeat(i) + "\033Elast");
        }
        play("""
                double-click "DISK C"
                menu "View" "Show as Text"
                expect no text "F69"
                menu "View" "Sort by Size"
                expect text "F69"
                click gadget down
                click gadget down
                expect no text "F69"
                double-click "F68.TXT"
                click "Show"
                key Space
                expect no text "last"
                key Space
                expect text "Elast"
                key Space
                expect window "C:"
                """);
    }

    @Test
    void theDesktopOutlivesAChangeOfResolutionAndIsSaved() throws Exception {
        play("""
                machine --res low
                double-click "DISK C"
                double-click "DOCS"
                menu "View" "Show as Text"
                menu "Options" "Set Preferences"
                click "Medium"
                click "OK"
                expect window "DOCS"
                drag "TRASH" to 600 180
                menu "Options" "Save Desktop"
                key Return
                """);

        assertThat(disk.lines("DESKTOP.INF"))
                .contains("#E 18 02 ", "#T 07 03 02 FF   TRASH@ @ ", "#G 03 FF   *.PRG@ @ ")
                .anyMatch(line -> line.matches("#W( \\w\\w){7} C:\\\\DOCS\\\\\\*\\.\\*@"));
        play("expect text \"NOTE     TXT\"");
    }

    @Test
    void withoutADiskTheFolderHasTheDesktopFile() throws Exception {
        Files.writeString(
                c.resolve("DESKTOP.INF"), "#W 00 00 0A 05 20 10 00 C:\\DOCS\\*.*@\r\n#M 01 00 00 FF D RAM@ @");

        play(MachineOptions.NONE.with(MachineOption.WRITE), """
                expect window "DOCS"
                menu "Options" "Save Desktop"
                key Return
                """);

        assertThat(c.resolve("DESKTOP.INF")).content().contains("#T ", "#M 01 00 00 FF D RAM@ @");
    }

    private void play(String script) throws Exception {
        play(disk.options(), script);
    }

    private void play(MachineOptions options, String script) throws Exception {
        Path file = Files.writeString(folder.resolve("desktop.script"), script);
        assertThat(Replay.run(Script.read(file, folder), options.withMedium(c), Host.headless()))
                .isTrue();
    }
}
