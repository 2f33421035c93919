package facet.tests.automation;

import static facet.automation.options.MachineOption.ACC;
import static facet.automation.options.MachineOption.CLOCK;
import static facet.automation.options.MachineOption.CONSOLE;
import static facet.automation.options.MachineOption.MIDI;
import static facet.automation.options.MachineOption.NO_ACC;
import static facet.automation.options.MachineOption.PRINTER;
import static facet.automation.options.MachineOption.SAVE_DISK;
import static facet.automation.options.MachineOption.SERIAL;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.compare.Scene;
import facet.automation.compare.Scenes;
import facet.automation.error.GuestCrashException;
import facet.automation.junit.Boot;
import facet.automation.junit.Machines;
import facet.automation.options.FloppySpeed;
import facet.automation.options.MachineOptions;
import facet.automation.run.RunOptions;
import facet.automation.steps.Driver;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskImages;
import facet.engine.files.RunFiles;
import facet.engine.rom.RomGuest;
import facet.engine.romfile.RomFiles;
import facet.engine.screen.Glyph;
import facet.engine.trap.TrapWatcher;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import facet.reversi.BundledDisk;
import facet.state.State;
import facet.tests.Corpus;
import facet.tests.Floppy;
import facet.tests.Guest;
import facet.tests.Hosts;
import facet.tests.StrictObserver;
import facet.text.AtariCharset;
import facet.tos.program.LoadedProgram;
import facet.tos.system.BootOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What automation makes of a ROM that it can only watch. */
@Boot
class RomSystemTest {
    private final Host host = Hosts.QUIET_WITH_BUNDLED_DISK;
    private Machines machines;

    @TempDir
    Path folder;

    @BeforeEach
    void take(Machines given) {
        machines = given;
    }

    @ParameterizedTest
    @ValueSource(strings = {"etos512us.img", "etos1024k.img"})
    void theLargerImagesBootToTheirDesktop(String image) {
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE.withTos(Corpus.file("emutos/" + image)), host)) {
            st.expectText("Options");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLooseProgramGetsTheOptionsAndItsOutputArrives(boolean bootsRom) throws Exception {
        MachineOptions options = emuTos().withMedium(Guest.file("ROMTEXT.TOS"))
                .withResolution(Resolution.MEDIUM)
                .withSeed(1)
                .with(CLOCK, "1989-07-14T09:30")
                .with(SAVE_DISK, "a.st", folder)
                .with(MIDI, "midi", folder)
                .with(SERIAL, "serial", folder)
                .with(PRINTER, "printer", folder)
                .with(CONSOLE, "console", folder);
        try (AtariSt st = bootsRom
                ? AtariSt.boot(options, host)
                : Driver.startWithoutRom(RunOptions.of(options), host, new RunFiles())) {
            assertThat(st.console()).contains("\033Eline 00\r\nline 01\r\n").contains("\033pplaced\033q");
            // Six lines have scrolled off the top, and the inserted one has pushed the rest down.
            assertThat(st.text())
                    .startsWith("line 06", "line 07", "line 08", "placed", "line 09")
                    .endsWith("line 29");
            st.key("Space");
            st.expectText("TRASH");
            st.expectNoText("line");
        }

        Volume saved = FatVolume.on(DiskImages.read(folder.resolve("a.st")));
        assertThat(saved.files()).containsExactly(DosPath.parse("ROMTEXT.TXT"));
        // Random's documented formula from a seed of 1, and GEMDOS's bit fields.
        assertThat(AtariCharset.decode(saved.read(DosPath.parse("ROMTEXT.TXT"))).lines())
                .containsExactly(
                        "Random 12271846", "Random 6206922", "Random 4998448", "date 4846, minute 606", "resolution 1");
        assertThat(folder.resolve("midi")).hasBinaryContent(new byte[] {(byte) 0x90});
        assertThat(folder.resolve("serial")).hasContent("S");
        assertThat(folder.resolve("console")).content(ISO_8859_1).contains("\033Eline 00\r\nline 01\r\n");
        assertThat(folder.resolve("printer")).hasContent("P");
    }

    @Test
    void textFollowsItsWindowAndHidesUnderAMenuButNotUnderThePointer() {
        AtariSt st = machines.boot(emuTos().withResolution(Resolution.LOW));
        st.menu("Desk", "Reversi");
        Rect window = st.windows().get(0).bounds();
        st.move(window.x() + 13, window.y() + 12);
        st.waitFrames(2);
        assertThat(st.text()).anyMatch(text -> text.contains("Your move..."));
        st.drag(window.x() + 50, window.y() + 5, 70, 20);
        assertThat(st.windows().get(0).bounds().origin()).isEqualTo(new Point(20, 15));
        assertThat(st.text()).anyMatch(text -> text.contains("Your move..."));
        st.move(40, 4);
        st.expectNoText("Your");
        st.click(300, 190);
        st.expectText("Your move...");
    }

    @Test
    void theResolutionWinsOverTheDesktopFileAndCanStillBeChanged() throws Exception {
        FloppyDisk disk = new Floppy(BundledDisk.create())
                .with("EMUDESK.INF", AtariCharset.encode("#R 02\r\n#E 1A E0 FF 01 60\r\n"))
                .disk();
        MachineOptions options = emuTos().withMedium(Files.write(folder.resolve("medium.st"), disk.bytes()));
        AtariSt st = machines.boot(options.withResolution(Resolution.LOW));
        assertThat(st.resolution()).isEqualTo(Resolution.LOW);
        st.key("Ctrl+R");
        st.key("Return");
        assertThat(st.resolution()).isEqualTo(Resolution.MEDIUM);
        st.menu("Desk", "Reversi");
        assertThat(st.windows()).extracting(WindowView::title).containsExactly(" REVERSI ");
        assertThat(machines.notices()).hasSize(1);
    }

    @Test
    void stepsWaitForTheSystemAfterAnAutoProgramAndAfterAReset() throws Exception {
        FloppyDisk disk = new Floppy(BundledDisk.create())
                .with("AUTO\\TEXT.PRG", Guest.bytes("ROMTEXT.TOS"))
                .disk();
        MachineOptions options = emuTos().withMedium(Files.write(folder.resolve("auto.st"), disk.bytes()))
                .withFloppy(FloppySpeed.REAL)
                .with(PRINTER, "printer", folder)
                .with(CONSOLE, "console", folder);
        AtariSt st = machines.boot(options);
        st.key("Space");
        st.menu("Desk", "Reversi");
        st.key("Ctrl+Alt+Delete");
        assertThat(st.text()).contains("placed");
        assertThat(st.windows()).isEmpty();
        st.key("Space");
        st.menu("Desk", "Reversi");
        assertThat(st.text()).anyMatch(text -> text.contains("Your move..."));
        assertThat(machines.notices()).hasSize(1);
    }

    @Test
    void aProgramsDialogIsAmongItsAreasUntilItCloses() {
        AtariSt st = machines.boot(emuTos().withMedium(Corpus.file("cmanship-14/C14PRG1.PRG")));
        Scene scene = Scenes.next((Driver) st);
        List<Rect> cells = scene.glyphs().keySet().stream()
                .filter(glyph -> glyph.character() == '#')
                .map(Glyph::cell)
                .toList();
        assertThat(scene.programAreas()).hasSizeGreaterThan(1).allSatisfy(area -> {
            assertThat(cells).isNotEmpty().allMatch(area::contains);
            assertThat(area.centre().x()).isBetween(312, 328);
        });
        // CANCEL
        st.click(503, 289);
        assertThat(Scenes.next((Driver) st).programAreas())
                .as("the application's screen")
                .containsExactly(new Rect(0, 0, 640, 400));
    }

    @Test
    void aCrashIsReportedAsOnTheBuiltInSystemAndOnlyTheChosenAccessoryLoads() {
        MachineOptions options =
                emuTos().with(NO_ACC).with(ACC, Guest.file("CRASHER.ACC").toString());
        AtariSt st = machines.boot(options);
        assertThatThrownBy(() -> st.menu("Desk", "Reversi")).hasMessageContaining("is not in the menu");
        assertThatThrownBy(() -> st.menu("Desk", "Bus error"))
                .isInstanceOf(GuestCrashException.class)
                .hasMessageStartingWith("CRASHER crashed (2 bombs): bus error reading $000000 at $")
                .hasMessageContaining("(text+$");
    }

    @Test
    void aLineFCrashOutsideEveryProgramIsReported() throws Exception {
        // move.w #$F123,$60000; jmp $60000
        Path file = Files.write(folder.resolve("WILD.PRG"), Guest.program("33FC F123 0006 0000 4EF9 0006 0000"));
        MachineOptions options = emuTos().withMedium(file);

        assertThatThrownBy(() -> machines.boot(options))
                .isInstanceOf(GuestCrashException.class)
                .hasMessageContaining("WILD crashed (11 bombs): line F instruction at $060000");
    }

    @Test
    void aStateSavedWhileBootingGoesOnAsTheUnbrokenRun() {
        RomGuest unbroken = bareRom();
        run(unbroken, 230);
        RomGuest restored = bareRom();
        State.restore(restored, State.save(unbroken));
        run(unbroken, 300);
        run(restored, 300);

        assertThat(restored.programs()).extracting(LoadedProgram::name).containsExactly("REVERSI");
        assertThat(restored.menu()).isNotNull();
        assertThat(State.save(restored)).isEqualTo(State.save(unbroken));
    }

    private static void run(RomGuest guest, int frames) {
        for (int i = 0; i < frames; i++) {
            guest.board().runFrame();
            guest.frameEnded();
        }
    }

    private static RomGuest bareRom() {
        BootOptions options =
                new BootOptions(RamSize.K512, Resolution.HIGH, 1, LocalDateTime.of(1986, 1, 1, 0, 0), List.of(), null);
        RomGuest guest =
                new RomGuest(RomFiles.read(Corpus.rom()).rom(), options, new StrictObserver(), character -> {});
        guest.watch(new TrapWatcher(guest.board().cpu(), guest.board().memory(), guest::programAt));
        guest.board().setFastFloppy(true);
        guest.board().drive(0).insert(BundledDisk.create());
        guest.board().drive(1).setConnected(false);
        return guest;
    }

    private static MachineOptions emuTos() {
        return MachineOptions.NONE.withTos(Corpus.rom());
    }
}
