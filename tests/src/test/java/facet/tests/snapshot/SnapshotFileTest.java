package facet.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.error.BadInputException;
import facet.automation.junit.Boot;
import facet.automation.junit.Machines;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskImages;
import facet.engine.screen.PngReader;
import facet.reversi.BundledDisk;
import facet.tests.Corpus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Boot
class SnapshotFileTest {
    private static final int VERSION_AT = "facet snapshot\n".length();

    @TempDir
    Path folder;

    @Test
    void aDamagedOrNewerFileIsRefusedAndTheMachineGoesOn(AtariSt st) throws IOException {
        Path file = folder.resolve("a.snap");
        st.save(file);
        byte[] sound = Files.readAllBytes(file);
        st.menu("Desk", "Reversi");

        Random random = new Random(1);
        for (int i = 0; i < 20; i++) {
            byte[] flipped = sound.clone();
            flipped[random.nextInt(VERSION_AT, sound.length)] ^= (byte) (1 << random.nextInt(8));
            assertRefused(st, flipped, "damaged");
            assertRefused(st, Arrays.copyOf(sound, random.nextInt(1, i < 10 ? 30 : sound.length)), "cut short");
        }
        assertRefused(st, BundledDisk.accessory(), "not a Facet snapshot");
        ByteBuffer newer =
                ByteBuffer.wrap(sound).putInt(VERSION_AT, ByteBuffer.wrap(sound).getInt(VERSION_AT) + 1);
        CRC32 crc = new CRC32();
        crc.update(sound, 0, sound.length - 4);
        assertRefused(st, newer.putInt(sound.length - 4, (int) crc.getValue()).array(), "needs a newer Facet");

        st.click(337, 217);
        assertThat(st.text()).contains("03");
    }

    @Test
    void aRomIsNamedByItsHashAndNotStored(Machines machines) throws Exception {
        Path rom = Corpus.rom();
        Path file = folder.resolve("rom.snap");
        AtariSt st = machines.boot(MachineOptions.NONE.withTos(rom));
        st.save(file);
        MachineOptions fromFile = MachineOptions.NONE.withSnapshot(file);
        byte[] image = Files.readAllBytes(rom);
        String hash =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(image), 0, 8);
        byte[] saved = Files.readAllBytes(file);
        byte[] contents =
                new InflaterInputStream(new ByteArrayInputStream(saved, VERSION_AT + 4, saved.length)).readAllBytes();

        assertThat(HexFormat.of().formatHex(contents))
                .doesNotContain(HexFormat.of().formatHex(image, 0x1000, 0x1100));
        assertThatThrownBy(() -> machines.boot(fromFile)).hasMessageContainingAll("EmuTOS", hash, "--tos");
        image[0x1000]++;
        Path patched = Files.write(folder.resolve("patched.img"), image);
        assertThatThrownBy(() -> machines.boot(fromFile.withTos(patched))).hasMessageContainingAll(hash, "not with");
        machines.boot(MachineOptions.NONE).save(file);
        assertThatThrownBy(() -> st.load(file)).hasMessageContaining("leave out --tos");
    }

    @Test
    void aSnapshotsDiskNeverReplacesTheUsersNewerOne(Machines machines) throws Exception {
        FloppyDisk disk = BundledDisk.create();
        Path image = Files.write(folder.resolve("mine.st"), disk.bytes());
        MachineOptions writing = MachineOptions.NONE.withMedium(image).with(MachineOption.WRITE);
        Path file = folder.resolve("old.snap");
        try (AtariSt st = machines.boot(writing)) {
            st.save(file);
        }
        byte[] older = disk.bytes();
        FatVolume.on(disk).create(DosPath.parse("NEWER.TXT"), 0, new DosTimestamp(0, 0));
        Files.write(image, disk.bytes());

        Path copy = folder.resolve("copy.st");
        machines.boot(writing.withSnapshot(file).with(MachineOption.SAVE_DISK, copy.toString()))
                .close();

        try (AtariSt st = machines.boot(writing)) {
            st.load(file);
            st.doubleClick("A:");
            st.menu("File", "New Folder...");
            st.type("LATER\n");
        }

        assertThat(image).hasBinaryContent(disk.bytes());
        assertThat(copy).hasBinaryContent(older);
        String said = machines.notices().get(machines.notices().size() - 1);
        Path rescued = Path.of(said.replaceFirst(".* changes are in ", ""));
        assertThat(FatVolume.on(DiskImages.read(rescued)).find(DosPath.parse("LATER")))
                .isPresent();
        assertThat(machines.notices()).anyMatch(line -> line.contains("not used") && line.contains("mine.st"));
    }

    @Test
    void scriptsSaveAndLoadAndTheirLogsJoinUp() throws IOException {
        String opening = "menu \"Desk\" \"Reversi\"\n";
        String move = "click 337 217\nscreenshot end.png\n";
        List<String> whole = replay("whole", opening + move);

        List<String> joined = new ArrayList<>(replay("first", opening + "save game.snap\n"));
        joined.addAll(replay("second", "machine first/game.snap\n" + move));
        List<String> undone = replay("undone", opening + "save s\nkey Space\nload s\n" + move);

        assertThat(joined).isEqualTo(whole);
        assertThat(undone)
                .endsWith(whole.subList(whole.size() - 20, whole.size()).toArray(String[]::new));
        assertThat(undone).noneMatch(line -> line.startsWith("#"));
        for (String run : List.of("second", "undone")) {
            assertThat(PngReader.read(folder.resolve(run + "/end.png"))
                            .differenceFrom(PngReader.read(folder.resolve("whole/end.png")))
                            .count())
                    .isZero();
        }
        assertThatThrownBy(() -> replay("self", "save ../self.script\n")).hasMessageContaining("only inside --out");
    }

    private List<String> replay(String name, String text) throws IOException {
        Path log = folder.resolve(name + ".vdi");
        Replay.run(
                Script.read(Files.writeString(folder.resolve(name + ".script"), text), folder.resolve(name)),
                MachineOptions.NONE.with(MachineOption.VDI_LOG, log.toString()),
                Host.headless().withDefaultDisk(BundledDisk::create));
        return Files.readAllLines(log).stream().skip(1).toList();
    }

    private void assertRefused(AtariSt st, byte[] contents, String words) throws IOException {
        Path file = Files.write(folder.resolve("bad.snap"), contents);
        assertThatThrownBy(() -> st.load(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("bad.snap", words);
    }
}
