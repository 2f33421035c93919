package facet.tests.differential;

import facet.hardware.video.Resolution;
import facet.tos.call.AesFunction;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rsrc_ calls. */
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
