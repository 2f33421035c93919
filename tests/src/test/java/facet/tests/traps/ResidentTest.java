package facet.tests.traps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.AtariSt;
import facet.automation.locate.Target;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.disk.image.DiskImages;
import facet.hardware.video.Resolution;
import facet.tests.Floppy;
import facet.tests.Guest;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** RESIDENT.PRG hooks the traps, and serves drive P from A:\PRIVATE. The system's own calls must reach it. */
class ResidentTest {

    @TempDir
    Path folder;

    @Test
    void theAesLoadsFindsAndListsThroughTheHook() {
        Map<String, byte[]> files = Map.of(
                "AUTO\\RESIDENT.PRG", Guest.bytes("RESIDENT.PRG"),
                "PRIVATE\\WATCHER.ACC", Guest.bytes("WATCHER.ACC"),
                "PRIVATE\\EMPTY.RSC",
                        ByteBuffer.allocate(36).putShort(34, (short) 36).array());
        Differential.assertAsRecorded("resident", Resolution.HIGH, files, probe -> {
            noteSeen(
                    probe,
                    GemdosFunction.PEXEC,
                    GemdosFunction.DSETDRV,
                    GemdosFunction.DSETPATH,
                    GemdosFunction.FSFIRST);
            probe.note(
                    "accessory",
                    probe.quietly(() -> probe.aes(AesFunction.APPL_FIND, 1, Words.of(), probe.string("WATCHER "))));
            for (String name : List.of("P:\\EMPTY.RSC", "P:\\MISSING.RSC", "EMPTY.RSC")) {
                probe.aes(AesFunction.RSRC_LOAD, 1, Words.of(), probe.string(name));
                noteSeen(
                        probe,
                        GemdosFunction.FSFIRST,
                        GemdosFunction.FOPEN,
                        GemdosFunction.FREAD,
                        GemdosFunction.FCLOSE);
            }
            probe.quietly(() -> probe.gemdos(GemdosFunction.DSETDRV, 15));
            probe.aes(AesFunction.SHEL_FIND, 1, Words.of(), probe.string("EMPTY.RSC" + "\0".repeat(99)));
            int dta = probe.quietly(() -> probe.gemdos(GemdosFunction.FGETDTA));
            probe.meanwhile(user -> user.waitFrames(150).key("Return"));
            int path = probe.string("*.RSC" + "\0".repeat(99));
            probe.aes(AesFunction.FSEL_INPUT, 2, Words.of(), path, probe.block(16));
            noteSeen(probe, GemdosFunction.FSFIRST, GemdosFunction.FSNEXT);
            probe.note("the same DTA", probe.quietly(() -> probe.gemdos(GemdosFunction.FGETDTA)) == dta);
        });
    }

    @Test
    void gemReadsItsKeysThroughAHookInTheBios() {
        Probe probe = Probe.builtIn(Resolution.HIGH, Map.of("AUTO\\RESIDENT.PRG", Guest.bytes("RESIDENT.PRG")));
        probe.meanwhile(user -> user.type("a#b"));
        assertThat(Stream.generate(() -> (char) (probe.aes(AesFunction.EVNT_KEYBD, 1, Words.of())[0] & 0xFF))
                        .limit(4))
                .containsExactly('a', 'o', 'k', 'b');
    }

    @Test
    void theDesktopWorksOnTheHooksDrive() throws Exception {
        try (AtariSt st = AtariSt.boot(options())) {
            st.doubleClick("DISK P");
            st.expectText("ASKER.TOS");
            st.drag(Target.label("NOTE.TXT"), Target.label("DISK A"));
            st.click("OK");
            st.drag(Target.label("NOTE.TXT"), Target.label("TRASH"));
            st.click("OK");
            st.expectNoText("NOTE.TXT");
            st.doubleClick("ASKER.TOS");
            st.expectNoText("TRASH");
        }
        Floppy after = new Floppy(DiskImages.read(folder.resolve("a.st")));
        assertThat(after.text("NOTE.TXT")).isEqualTo("private");
    }

    @Test
    void aProgramThatTheHookRefusesHasNotStarted() throws Exception {
        MachineOptions options = options().with(MachineOption.RUN, "A:\\BANNED.PRG");
        try (AtariSt st = AtariSt.boot(options)) {
            assertThatThrownBy(() -> st.type(" ")).hasMessageContaining("BANNED.PRG was not started: access denied");
            st.expectText("BANNED.PRG: access denied");
        }
    }

    private MachineOptions options() throws Exception {
        Floppy floppy = new Floppy()
                .with("AUTO\\RESIDENT.PRG", Guest.bytes("RESIDENT.PRG"))
                .with("BANNED.PRG", Guest.bytes("CHILD.PRG"))
                .with("PRIVATE\\ASKER.TOS", Guest.bytes("ASKER.TOS"))
                .with("PRIVATE\\NOTE.TXT", "private".getBytes(StandardCharsets.UTF_8));
        return MachineOptions.NONE
                .withMedium(Files.write(folder.resolve("a.st"), floppy.disk().bytes()))
                .with(MachineOption.WRITE);
    }

    /** Which of these the ROM has called since the last time. */
    private static void noteSeen(Probe probe, GemdosFunction... functions) {

        probe.note(
                "the hook has seen",
                Stream.of(functions)
                        .filter(function -> ResidentHooks.hasSeen(probe, function))
                        .toList());
        ResidentHooks.forget(probe);
    }
}
