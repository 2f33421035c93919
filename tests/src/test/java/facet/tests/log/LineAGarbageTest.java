package facet.tests.log;

import static facet.tos.memory.LineAVariables.COLBIT0;
import static facet.tos.memory.LineAVariables.CONTRL;
import static facet.tos.memory.LineAVariables.COPYTRAN;
import static facet.tos.memory.LineAVariables.CUR_WORK;
import static facet.tos.memory.LineAVariables.FBASE;
import static facet.tos.memory.LineAVariables.PATPTR;
import static facet.tos.memory.LineAVariables.SCRTCHP;
import static facet.tos.memory.LineAVariables.SEEDABORT;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.bus.Memory;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.memory.LineAVariables;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Garbage in the variables that a Line-A call does not use leaves its line alone; what changes pixels does not. */
class LineAGarbageTest {
    /** The opcode, and the variables that tos.hyp lists for it; a list fills those that follow too. */
    private static final String CALLS = """
            0
            1
            2
            3 X1=10,20,90,50 COLBIT0=1,0,1,0 LN_MASK=0xF3F1 WRT_MODE=0
            3 X1=10,20,90,50 LN_MASK=0xFFFF WRT_MODE=2 LSTLIN=0
            4 X1=10,20,90 COLBIT0=1,0,1,0 WRT_MODE=1 PATMSK=3,0
            5 X1=10,20,90,50 COLBIT0=1,0,1,0 WRT_MODE=0 PATMSK=15,1 CLIP=0
            5 X1=10,20,90,50 WRT_MODE=2 PATMSK=7,0 CLIP=1,20,25,70,40
            6 Y1=30 COLBIT0=0,1,1,0 WRT_MODE=0 PATMSK=3,0 CLIP=0
            7
            8 WRT_MODE=0 CLIP=0 SOURCEX=5,1,40,50,9,12 FWIDTH=4,0 SCALE=0,0,5
            8 WRT_MODE=7 CLIP=1,42,52,99,99 SOURCEX=5,1,40,50,9,12 FWIDTH=4,7,0x5555,0x5555,1,2,1,0,900,5 MONO=0 \
            TEXTBG=2
            8 WRT_MODE=1 CLIP=0 XDDA=0x4000,0x8000,1 SOURCEX=5,1,40,50,9,12 FWIDTH=4,0 SCALE=1,0,5
            11
            13
            14 CLIP=0 COPYTRAN=0
            14 CLIP=1,12,22,30,28 COPYTRAN=1
            15 WRT_MODE=0 PATMSK=3,0 CLIP=1,0,0,40,30
            """;

    private static final int DATA_BYTES = 0x1000;

    // Offsets in the data, which lies at another address each time.
    private static final int CONTRL_AT = 0x000;
    private static final int INTIN_AT = 0x020;
    private static final int PTSIN_AT = 0x070;
    private static final int PATTERN_AT = 0x080;
    private static final int BLOCK_AT = 0x100;
    private static final int SOURCE_AT = 0x140;
    private static final int DESTINATION_AT = 0x150;
    private static final int SPRITE_AT = 0x160;
    private static final int STATION_AT = 0x1B0;
    private static final int PIXELS_AT = 0x1D0;
    private static final int END_OF_READ = 0x290;
    private static final int ABORT_AT = 0x700;
    private static final int SCRATCH_AT = 0x800;

    /** Where the data has words that a change would turn into wild addresses or sizes. */
    private static final List<Integer> ADDRESSES = List.of(
            CONTRL_AT + 14, CONTRL_AT + 18, BLOCK_AT + 18, BLOCK_AT + 32, BLOCK_AT + 42, SOURCE_AT, DESTINATION_AT);

    private static final int NOWHERE = -1;

    private record Seen(List<String> lines, String picture) {}

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void garbageLeavesTheLogAlone(boolean onRom) {
        LoggedProbe logged = new LoggedProbe(onRom);
        Random garbage = new Random(15);
        // The ROM needs the offsets of a skewed character even for an upright one.
        CALLS.lines()
                .map(call -> onRom && call.contains("FWIDTH=4,0") ? call + " WEIGHT=0,0,0" : call)
                .forEach(call -> {
                    Seen once = perform(logged, call, NOWHERE, NOWHERE, garbage);
                    assertThat(once.lines())
                            .singleElement()
                            .asString()
                            .startsWith("PROBE linea_")
                            .doesNotContain("?");
                    assertThat(perform(logged, call, NOWHERE, NOWHERE, garbage))
                            .as(call)
                            .isEqualTo(once);
                });
    }

    @Test
    void whatChangesThePictureChangesTheLog() {
        LoggedProbe logged = new LoggedProbe(false);
        int changes = 0;
        for (String call : CALLS.lines().toList()) {
            Seen plain = perform(logged, call, NOWHERE, NOWHERE, new Random(16));
            for (int variable : variables().toArray()) {
                changes += check(plain, perform(logged, call, variable, NOWHERE, new Random(16)), call, variable);
            }
            for (int word = 0; word < END_OF_READ; word += 2) {
                if (!ADDRESSES.contains(word) && !ADDRESSES.contains(word - 2)) {
                    changes += check(plain, perform(logged, call, NOWHERE, word, new Random(16)), call, word);
                }
            }
        }
        assertThat(changes).as("changes that showed").isGreaterThan(200);
    }

    private static int check(Seen plain, Seen changed, String call, int offset) {
        if (changed.picture().equals(plain.picture())) {
            return 0;
        }
        assertThat(changed.lines()).as("offset 0x%x for %s", offset, call).isNotEqualTo(plain.lines());
        return 1;
    }

    private static Seen perform(LoggedProbe logged, String call, int changedVariable, int changedData, Random garbage) {
        Probe probe = logged.probe;
        LineAVariables lineA = probe.lineA;
        String[] parts = call.split(" ");
        int opcode = Integer.parseInt(parts[0]);
        int data = Probe.DATA + 2 * garbage.nextInt(1000);
        int station = lineA.longWord(CUR_WORK);
        logged.paintBackground();
        logged.fill(data, DATA_BYTES, new Random(1));
        storeData(logged, data, call.endsWith("COPYTRAN=1"), opcode == 15);
        variables().forEach(variable -> lineA.setWords(variable, garbage.nextInt()));
        lineA.setWords(CONTRL, Words.longs(data + CONTRL_AT, data + INTIN_AT, data + PTSIN_AT));
        lineA.setLongWord(PATPTR, data + PATTERN_AT);
        lineA.setLongWord(FBASE, data + PIXELS_AT);
        lineA.setLongWord(SEEDABORT, data + ABORT_AT);
        lineA.setLongWord(CUR_WORK, data + STATION_AT);
        for (int i = 1; i < parts.length; i++) {
            String[] setting = parts[i].split("[=,]");
            lineA.setWords(
                    offsetOf(setting[0]),
                    IntStream.range(1, setting.length)
                            .map(at -> Integer.decode(setting[at]))
                            .toArray());
        }
        if (changedVariable != NOWHERE) {
            lineA.setWords(changedVariable, lineA.word(changedVariable) ^ 1);
        }
        if (changedData != NOWHERE) {
            probe.memory.writeWord(data + changedData, probe.memory.readWord(data + changedData) ^ 1);
        }
        int[] registers = new int[15];
        registers[0] = garbage.nextInt() << 16 | 100;
        registers[1] = garbage.nextInt() << 16 | 80;
        registers[8] = data + SPRITE_AT;
        registers[10] = data + SCRATCH_AT;
        registers[14] = data + BLOCK_AT;

        List<String> lines = logged.linesOf(() -> probe.run(registers, 0xA000 + opcode));

        lineA.setLongWord(CUR_WORK, station);
        return new Seen(lines, probe.screen().digest());
    }

    private static void storeData(LoggedProbe logged, int data, boolean onePlane, boolean fills) {
        Memory memory = logged.probe.memory;
        memory.writeWord(data + CONTRL_AT + 2, 3);
        memory.writeWords(data + CONTRL_AT + 14, Words.longs(data + SOURCE_AT, data + DESTINATION_AT));
        memory.writeWords(data + INTIN_AT, fills ? -1 : onePlane ? 1 : 3, 2, 1, 0, 1);
        memory.writeWords(
                data + PTSIN_AT,
                onePlane || fills ? Words.of(3, 2, 24, 9, 10, 20, 31, 27) : Words.of(3, 2, 24, 9, 10, 40, 3, 2));
        memory.writeWords(data + BLOCK_AT, 20, 8, 4, 5, 3, 0x0306, 0x070C);
        memory.writeWords(
                data + BLOCK_AT + 14, Words.join(Words.of(3, 2), Words.longs(data + PIXELS_AT), Words.of(8, 16, 2)));
        memory.writeWords(
                data + BLOCK_AT + 28, Words.join(Words.of(30, 20), Words.longs(logged.screen()), Words.of(8, 160, 2)));
        memory.writeWords(data + BLOCK_AT + 42, Words.join(Words.longs(data + PATTERN_AT), Words.of(2, 8, 6)));
        memory.writeWords(
                data + SOURCE_AT, Words.join(Words.longs(data + PIXELS_AT), Words.of(32, 12, 2, 0, onePlane ? 1 : 4)));
        memory.writeLong(data + DESTINATION_AT, 0);
        memory.writeWords(data + SPRITE_AT, 1, 2, 1, 3, 4);
        memory.writeWord(data + STATION_AT + 30, 6);
        // moveq #0,d0; rts
        memory.writeWords(data + ABORT_AT, 0x7000, 0x4E75);
    }

    /** Those that are no addresses, less the size of the system's scratch buffer. */
    private static IntStream variables() {
        return IntStream.iterate(COLBIT0, offset -> offset <= COPYTRAN, offset -> offset + 2)
                .filter(offset ->
                        IntStream.of(PATPTR, FBASE, SCRTCHP).noneMatch(at -> offset == at || offset == at + 2))
                .filter(offset -> offset != LineAVariables.SCRPT2);
    }

    private static int offsetOf(String variable) {
        try {
            return LineAVariables.class.getField(variable).getInt(null);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }
}
