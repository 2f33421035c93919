package facet.gem.boot;

import facet.hardware.bus.Memory;
import facet.hardware.memory.RamSize;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.memory.SystemVariables;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds the pages of code that programs have left in memory for TOS to run after a reset, from the top down. */
final class ResidentPages implements Stateful {
    /** The magic number and the page's own address come first. */
    static final int CODE = 2 * Integer.BYTES;

    private static final int BYTES = 0x200;
    private static final int LOWEST = 0x600;
    private static final int MAGIC = 0x12123456;
    private static final int CHECKSUM = 0x5678;

    private final Memory memory;

    /** The page that was last looked at. */
    private int page;

    ResidentPages(Memory memory) {
        this.memory = memory;
    }

    void begin() {
        page = Math.min(memory.readLong(SystemVariables.PHYSTOP), RamSize.M4.bytes()) & -BYTES;
    }

    OptionalInt next() {
        while (page > LOWEST) {
            page -= BYTES;
            if (memory.readLong(page) == MAGIC && memory.readLong(page + Integer.BYTES) == page && sum() == CHECKSUM) {
                return OptionalInt.of(page);
            }
        }
        return OptionalInt.empty();
    }

    private int sum() {
        return IntStream.range(0, BYTES / Short.BYTES)
                        .map(index -> memory.readWord(page + index * Short.BYTES))
                        .sum()
                & 0xFFFF;
    }

    @Override
    public void exchange(State state) {
        page = state.int32("page", page);
    }
}
