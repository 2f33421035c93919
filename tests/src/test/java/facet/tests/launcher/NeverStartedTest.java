package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.error.BadInputException;
import facet.automation.error.ExpectationFailedException;
import facet.automation.options.MachineOptions;
import facet.tests.Corpus;
import facet.tests.Floppy;
import facet.tests.Guest;
import facet.tests.Hosts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the user has named must start. What merely lies on a disk may fail with a notice. */
class NeverStartedTest {
    /** BRA.S to itself. */
    private static final byte[] ENDLESS = {0x60, (byte) 0xFE};

    private static final byte[] TOO_LARGE = Guest.program(ENDLESS, 5 << 20);
    private static final byte[] ACCESSORY = Guest.bytes("GREETER.ACC");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aProgramOrAccessoryThatIsTooLargeFailsTheRun(Systems system) throws IOException {
        system.replay(folder, "settle", file("BIG.PRG", TOO_LARGE))
                .assertGaveUp("BIG.PRG was not started", "not enough memory");
        system.replay(folder, "settle", file("BIG.ACC", TOO_LARGE))
                .assertGaveUp("BIG.ACC was not loaded", "not enough memory");
        system.replay(folder, "settle", image(new Floppy().with("BIG.ACC", TOO_LARGE)), "--acc", "BIG")
                .assertGaveUp("A:\\BIG.ACC was not loaded", "not enough memory");
    }

    @ParameterizedTest
    @EnumSource
    void aBadRelocationOrAMissingFileIsRefused(Systems system) throws IOException {
        byte[] bad = Guest.program(ENDLESS);
        bad[bad.length - 1] = 100;
        Path disk = image(new Floppy().with("BAD.PRG", bad));
        system.replay(folder, "settle", disk, "--run", "BAD").assertRefused("relocation");
        system.replay(folder, "settle", disk, "--run", "NONE.PRG a").assertRefused("no such file");
    }

    @ParameterizedTest
    @EnumSource
    void whatMerelyLiesOnTheDiskGetsANotice(Systems system) throws IOException {
        Floppy disk = new Floppy().with("BIG.ACC", TOO_LARGE).with("AUTO\\HUGE.PRG", TOO_LARGE);
        Outcome outcome = system.replay(folder, "expect text Desk", image(disk));
        outcome.assertSucceeded();
        assertThat(outcome.err())
                .containsOnlyOnce("BIG.ACC was not loaded: not enough memory")
                .containsOnlyOnce("HUGE.PRG was not started: not enough memory");
    }

    @ParameterizedTest
    @EnumSource
    void aSeventhAccessoryFailsTheRunOnlyIfItIsNamed(Systems system) throws IOException {
        Floppy disk = new Floppy();
        for (int number = 1; number <= 7; number++) {
            disk.with("A" + number + ".ACC", ACCESSORY);
        }
        Outcome outcome = system.replay(folder, "settle", image(disk));
        outcome.assertSucceeded();
        assertThat(outcome.err()).contains("A7.ACC was not loaded: GEM has room for six");
        system.replay(folder, "settle", image(disk), "--acc", "A7").assertGaveUp("A7.ACC", "room for six");
    }

    @ParameterizedTest
    @EnumSource
    void soDoesOneThatAnAutoProgramHasDeleted(Systems system) throws IOException {
        // PEA name(PC); Fdelete; Pterm0; "\X.ACC"
        byte[] deleter = Guest.program("487A 000C 3F3C 0041 4E41 4267 4E41 5C58 2E41 4343 0000");
        Floppy disk = new Floppy().with("X.ACC", ACCESSORY).with("AUTO\\DELETE.PRG", deleter);
        system.replay(folder, "settle", image(disk), "--acc", "X").assertGaveUp("X.ACC was not loaded");
    }

    @ParameterizedTest
    @EnumSource
    void aDiskThatKeepsTheMachineIsNamedAsTheCause(Systems system) throws IOException {
        Path program = file("MINE.PRG", Guest.bytes("VERDICT.PRG"));
        Path booting = image(new Floppy().withBootCode(ENDLESS));
        system.replay(folder, "settle", booting).assertSucceeded();
        Outcome outcome = system.replay(folder, "settle", booting, program);
        assertThat(outcome.status()).as("%s", outcome).isEqualTo(1);
        assertThat(outcome.err()).containsPattern("last step: .*MINE.PRG has not started: .* boots itself");

        Path game = image(new Floppy().with("AUTO\\GAME.PRG", Guest.program(ENDLESS)));
        outcome = system.replay(folder, "save s.snap\nload s.snap", game, program);
        assertThat(outcome.status()).as("%s", outcome).isEqualTo(1);
        assertThat(outcome.err()).containsPattern("last step: .*MINE.PRG has not started: GAME, which runs before GEM");

        outcome = system.replay(folder, "save s.snap\nload s.snap", game, file("MINE.ACC", ACCESSORY));
        assertThat(outcome.status()).as("%s", outcome).isEqualTo(1);
        assertThat(outcome.err()).containsPattern("last step: .*MINE.ACC has not started");
    }

    @ParameterizedTest
    @EnumSource
    void aScriptMayLetAnAutoProgramEnd(Systems system) throws IOException {
        Path disk = image(new Floppy().with("AUTO\\KEY.PRG", Guest.bytes("VERDICT.PRG")));
        Path program = file("MINE.PRG", Guest.bytes("VERDICT.PRG"));
        system.replay(folder, "key-down Space", disk, program).assertSucceeded();
        assertThat(system.replay(folder, "settle", disk, program).status()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void aScriptAnswersAnAccessorysAlertsAtBoot(Systems system) throws IOException {
        String answers = "wait 20 s\nclick Fine\nclick Good\n";
        Path accessory = Guest.file("ALERTER.ACC");
        Outcome outcome = system.replay(folder, answers + "menu Desk Alerter\nexpect text Third", accessory);
        outcome.assertSucceeded();
        assertThat(outcome.err()).doesNotContain("free-running");
        Path program = Guest.file("VERDICT.PRG");
        system.replay(folder, answers + "expect text <>", accessory, program).assertSucceeded();
    }

    @Test
    void compareAndExecFailToo() throws IOException {
        Path big = file("BIG.PRG", TOO_LARGE);
        Outcome exec = Facet.run("exec", big);
        assertThat(exec.status()).isEqualTo(125);
        assertThat(exec.err()).contains("not enough memory");
        Path script = Files.writeString(folder.resolve("test.script"), "settle");
        Facet.run("compare", script, big, Corpus.rom(), "--out", folder.resolve("out"))
                .assertGaveUp("not enough memory");
    }

    @Test
    void theJavaApiThrowsButTheWindowOnlyTells() throws IOException {
        MachineOptions big = MachineOptions.NONE.withMedium(file("BIG.PRG", TOO_LARGE));
        assertThatThrownBy(() -> AtariSt.boot(big)).isInstanceOf(BadInputException.class);

        MachineOptions held = new Floppy().withBootCode(ENDLESS).in(folder).withMedium(Guest.file("VERDICT.PRG"));
        AtariSt st = AtariSt.boot(held, Hosts.QUIET_WITH_BUNDLED_DISK);
        assertThatThrownBy(st::close).isInstanceOf(ExpectationFailedException.class);

        List<String> notices = new ArrayList<>();
        Host window = Host.headless().withNotices(notices::add);
        Hosts.bootAsInWindow(big, window).close();
        try (AtariSt shown = Hosts.bootAsInWindow(held, window)) {
            shown.waitFrames(1000);
        }
        assertThat(String.join("\n", notices)).contains("BIG.PRG was not started", "VERDICT.PRG has not started");
    }

    private Path file(String name, byte[] contents) throws IOException {
        return Files.write(Files.createDirectories(folder.resolve("c")).resolve(name), contents);
    }

    private Path image(Floppy floppy) throws IOException {
        return floppy.in(folder).media().get(0);
    }
}
