package facet.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.aes.AesFunction;
import facet.gem.gemdos.GemdosFunction;
import facet.gem.memory.GuestStrings;
import facet.hardware.video.Resolution;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** rsrc_, shel_ and scrp_. */
class ResourcesTest {
    private static final int FILES = 12;
    private static final int TYPES = 18;
    private static final int AP_RSCMEM = 14;

    @ParameterizedTest
    @EnumSource
    void resourcesLoadAsOnTheRom(Resolution resolution) {
        Map<String, byte[]> files = new TreeMap<>();
        IntStream.range(0, FILES).forEach(seed -> files.put(seed + ".RSC", ResourceFiles.random(seed)));
        Differential.assertAsRecorded("resources", resolution, files, probe -> {
            probe.aes(AesFunction.RSRC_LOAD, 1, Words.of(), probe.string("MISSING.RSC"));
            files.forEach((name, file) -> {
                probe.aes(AesFunction.RSRC_LOAD, 1, Words.of(), probe.string(name));
                int base = probe.memory.readLong(probe.global() + AP_RSCMEM);
                noteChanges(probe, base, file);
                noteAddresses(probe, base);
                probe.aes(AesFunction.RSRC_FREE, 1, Words.of());
                probe.fold(name);
            });
        });
    }

    @Test
    void filesAreFoundAsOnTheRom() {
        Differential.assertAsRecorded("shell", Resolution.HIGH, Map.of("ROOT.TXT", new byte[1]), probe -> {
            probe.quietly(() -> {
                probe.gemdos(GemdosFunction.DCREATE, Words.longs(probe.string("SUB")));
                probe.gemdos(GemdosFunction.DSETPATH, Words.longs(probe.string("SUB")));
                int[] arguments = Words.join(Words.longs(probe.string("HERE.TXT")), Words.of(0));
                return probe.gemdos(GemdosFunction.FCLOSE, probe.gemdos(GemdosFunction.FCREATE, arguments));
            });
            for (String name :
                    List.of("ROOT.TXT", "HERE.TXT", "A:\\SUB\\HERE.TXT", "\\NOWHERE\\ROOT.TXT", "NONE.TXT")) {
                int path = probe.string(name + "\0".repeat(80));
                probe.aes(AesFunction.SHEL_FIND, 1, Words.of(), path);
                probe.note(name, GuestStrings.read(probe.memory, path));
            }
            int answer = probe.block(4);
            for (String name : List.of("PATH=", "NONE=")) {
                probe.aes(AesFunction.SHEL_ENVRN, 1, Words.of(), answer, probe.string(name));
                probe.note(name, probe.memory.readLong(answer) != 0);
            }
            int path = probe.block(128);
            int tail = probe.block(128);
            probe.aes(AesFunction.SHEL_READ, 1, Words.of(), path, tail);
            probe.note("started", GuestStrings.read(probe.memory, path));
            probe.aes(AesFunction.SHEL_WRITE, 1, Words.of(1, 1, 1), probe.string("A:\\X.PRG"), probe.string("\3abc"));
            probe.aes(AesFunction.SHEL_READ, 1, Words.of(), path, tail);
            probe.note(GuestStrings.read(probe.memory, path), probe.words(tail, 2));
            probe.aes(AesFunction.SHEL_PUT, 1, Words.of(4), probe.string("#a12"));
            probe.aes(AesFunction.SHEL_GET, 1, Words.of(4), tail);
            probe.note("buffer", probe.words(tail, 2));
            probe.aes(AesFunction.SCRP_WRITE, 1, Words.of(), probe.string("A:\\CLIPBRD\\"));
            probe.aes(AesFunction.SCRP_READ, 1, Words.of(), path);
            probe.note("scrap", GuestStrings.read(probe.memory, path));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#E 18 11\r\n", "#a12\r\n#c77\r\n"})
    void theShellBufferAlwaysHasTheControlPanelsLines(String desktopFile) {
        Probe probe =
                Probe.builtIn(Resolution.HIGH, Map.of("DESKTOP.INF", desktopFile.getBytes(StandardCharsets.US_ASCII)));
        int buffer = probe.block(130);
        probe.aes(AesFunction.SHEL_GET, 1, Words.of(128), buffer);

        assertThat(GuestStrings.read(probe.memory, buffer)).matches("#a\\d{6}\r\n#b\\d{6}\r\n#c\\d{55}\r\n#d +\r\n");
    }

    /** Each word that loading has changed; an address as its distance from the file's start. */
    private static void noteChanges(Probe probe, int base, byte[] file) {
        ByteBuffer saved = ByteBuffer.wrap(file);
        for (int at = 0; at < file.length; at += 2) {
            if (at + 4 <= file.length && probe.memory.readLong(base + at) - base == saved.getInt(at)) {
                probe.note("address at", at);
                at += 2;
            } else if (probe.memory.readShort(base + at) != saved.getShort(at)) {
                probe.note("word at " + at, probe.memory.readShort(base + at));
            }
        }
    }

    private static void noteAddresses(Probe probe, int base) {
        for (int type = 0; type < TYPES; type++) {
            int found = probe.aes(AesFunction.RSRC_GADDR, 1, Words.of(type, type % ResourceFiles.COUNT))[0];
            probe.note("offset", found == 0 ? "none" : probe.addressOut() - base);
        }
        probe.aes(AesFunction.RSRC_SADDR, 1, Words.of(15, 1), 0x12345);
        probe.aes(AesFunction.RSRC_GADDR, 1, Words.of(5, 1));
        probe.note("set", probe.addressOut());
        int object = probe.block(Words.of(-1, -1, -1, 20, 0, 0, 0, 0, 0x0302, 0xFE01, 80, 0x8019));
        probe.aes(AesFunction.RSRC_OBFIX, 1, Words.of(0), object);
        probe.note("fixed", probe.words(object, 12));
    }
}
