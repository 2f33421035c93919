package facet.tests.differential;

import facet.hardware.video.Resolution;
import facet.tos.call.GemdosFunction;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What Pexec makes of irregular headers and relocation tables, against EmuTOS. */
class ProgramHeadersTest {
    private static final int LOAD_ONLY = 3;
    private static final int P_TBASE = 8;
    private static final int P_ENV = 44;
    private static final int TEXT_BYTES = 16;

    /**
     * The lengths of text, data, BSS and symbols, ABSFLAG, and what follows 16 bytes of code. A table that would start
     * beyond the file is left out: EmuTOS 1.4 refuses that, and its later source notes that TOS does not.
     */
    private static final String PROGRAMS = """
            16 0 0 0 0 0000000400
            44 0 0 0 -1 -
            16 0 0 0 1 0000000400
            16 0 0 0 0 -
            16 0 0 0 0 0000
            16 0 0 0 0 00000004
            16 0 0 0 0 0000000404
            16 0 0 0 0 000000040101010100
            16 0 0 0 0 0000000400FFFFFF
            16 0 8 0 0 0000000E00
            16 0 8 0 0 0000001000
            16 0 8 0 0 000000040C00
            16 0 0 0 0 000000040300
            16 0 0 0 0 FFFFFFFC00
            16 0 0 3 0 FFFFFF0000000400
            20 -4 0 0 0 0000000400
            15 1 1 0 0 0000000400
            20 0 0 -4 0 0000000400
            16 0 -2 0 0 0000000400
            16 0 8000000 0 0 0000000400
            16 0 2000000000 0 0 0000000400
            8000000 0 0 0 0 -
            0 0 0 0 -1 -
            """;

    @Test
    void programsLoadOrFailAsOnTheRom() {
        List<String> lines = PROGRAMS.lines().toList();
        Map<String, byte[]> files = new TreeMap<>();
        lines.forEach(line -> files.put(lines.indexOf(line) + ".PRG", program(line.split(" "))));
        Differential.assertAsRecorded("program-headers", Resolution.HIGH, files, probe -> {
            for (String line : lines) {
                int[] names = Words.longs(probe.string(lines.indexOf(line) + ".PRG"), probe.string(""), 0);
                int basepage =
                        probe.quietly(() -> probe.gemdos(GemdosFunction.PEXEC, Words.join(Words.of(LOAD_ONLY), names)));
                probe.note(line, basepage < 0 ? basepage : describe(probe, basepage));
            }
        });
    }

    /** Its segments and its first longs, in which an address is marked and counts from the text. Frees it. */
    private static String describe(Probe probe, int basepage) {
        int text = probe.memory.readLong(basepage + P_TBASE);
        String longs = IntStream.concat(
                        IntStream.range(0, 6).map(i -> basepage + P_TBASE + 4 * i),
                        IntStream.range(0, 3).map(i -> text + 4 * i))
                .map(probe.memory::readLong)
                .mapToObj(value -> Math.abs(value - text) < 0x1000 ? "@" + (value - text) : "" + value)
                .collect(Collectors.joining(" "));
        for (int block : Words.of(probe.memory.readLong(basepage + P_ENV), basepage)) {
            probe.quietly(() -> probe.gemdos(GemdosFunction.MFREE, Words.longs(block)));
        }
        return longs;
    }

    private static byte[] program(String[] fields) {
        byte[] tail = HexFormat.of().parseHex(fields[5].replace("-", ""));
        ByteBuffer file = ByteBuffer.allocate(28 + TEXT_BYTES + tail.length).putShort((short) 0x601A);
        IntStream.range(0, 4).forEach(i -> file.putInt(Integer.parseInt(fields[i])));
        file.putLong(0).putShort(Short.parseShort(fields[4]));
        return file.putInt(1).putInt(2).putInt(3).putInt(0).put(tail).array();
    }
}
