package facet.tests.traps;

import facet.tests.differential.Probe;
import facet.tos.call.GemdosFunction;
import java.util.List;
import java.util.stream.IntStream;

/** RESIDENT.PRG's table of the calls that have come from the ROM. */
final class ResidentHooks {
    private static final int TABLE_POINTER = 0x3FC;
    private static final int FUNCTIONS = 256;
    private static final List<Integer> TRAPS = List.of(1, 2, 13, 14);

    private ResidentHooks() {}

    static boolean hasSeen(Probe probe, GemdosFunction function) {
        return hasSeen(probe, 1, function.opcode());
    }

    static void forget(Probe probe) {
        probe.memory.clear(probe.memory.readLong(TABLE_POINTER), TRAPS.size() * FUNCTIONS);
    }

    /** A line for each trap, with the numbers of its functions since the last time. */
    static List<String> take(Probe probe, String stage) {
        List<String> lines = TRAPS.stream()
                .map(trap -> stage + ", trap #" + trap + " -> "
                        + IntStream.range(0, FUNCTIONS)
                                .filter(number -> hasSeen(probe, trap, number))
                                .boxed()
                                .toList())
                .toList();
        forget(probe);
        return lines;
    }

    private static boolean hasSeen(Probe probe, int trap, int function) {
        return probe.memory.readByte(probe.memory.readLong(TABLE_POINTER) + TRAPS.indexOf(trap) * FUNCTIONS + function)
                != 0;
    }
}
