package facet.tests.start;

import static facet.tests.differential.Opcodes.PUSH_WORD;
import static facet.tests.differential.Opcodes.TRAP;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.tests.Guest;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import java.nio.ByteBuffer;
import java.util.Map;

/** Leads a probe through one boot, in which STARTPROBE.BIN is started in each way that TOS has. */
final class Starts {
    enum Place {
        BOOT_SECTOR,
        AUTO,
        ACCESSORY,
        PROGRAM,
        CHILD
    }

    private static final int MOVE_TO_SP = 0x2E7C;
    private static final int FIRST_REGISTERS = 0x80080;
    private static final int SP = 15;
    private static final int PROGRAM_MAGIC = 0x601A;
    private static final int HEADER_BYTES = 28;
    private static final int DATA_BYTES = 6;
    private static final int BSS_BYTES = 10;

    private final Probe probe;

    Starts(Probe probe) {
        this.probe = probe;
    }

    static Map<String, byte[]> files() {
        byte[] code = Guest.bytes("STARTPROBE.BIN");
        byte[] program = ByteBuffer.allocate(HEADER_BYTES + code.length + DATA_BYTES + Integer.BYTES)
                .putShort((short) PROGRAM_MAGIC)
                .putInt(code.length)
                .putInt(DATA_BYTES)
                .putInt(BSS_BYTES)
                .put(HEADER_BYTES, code)
                .array();
        return Map.of(Probe.BOOT_SECTOR, code, "AUTO\\FIRST.PRG", program, "FIRST.ACC", program, "PROBE.PRG", program);
    }

    /** d0 to a7 as the present code found them, and then the status register. */
    int register(int number) {
        int address = FIRST_REGISTERS + number * Integer.BYTES;
        return number > SP ? probe.memory.readWord(address) : probe.memory.readLong(address);
    }

    int stack() {
        return register(SP);
    }

    /** 0 in a boot sector. */
    int basepage(Place place) {
        return switch (place) {
            case BOOT_SECTOR -> 0;
            case ACCESSORY -> register(8);
            case AUTO, PROGRAM, CHILD -> probe.memory.readLong(stack() + Integer.BYTES);
        };
    }

    /** Returns when the next has started. */
    void leave(Place place) {
        probe.quietly(() -> switch (place) {
            case BOOT_SECTOR -> probe.run(Words.of(), join(Words.of(MOVE_TO_SP), longs(stack())));
            case AUTO -> probe.run(Words.of(), PUSH_WORD, GemdosFunction.PTERM0.opcode(), TRAP + 1);
            case ACCESSORY -> probe.aes(AesFunction.EVNT_TIMER, 1, Words.of(0, 0x100));
            case PROGRAM -> startChild();
            case CHILD -> 0;
        });
    }

    /** Up to two zeros, with a comma for each single one. */
    String strings(int environment) {
        StringBuilder text = new StringBuilder("\"");
        for (int at = environment; probe.memory.readByte(at) + probe.memory.readByte(at + 1) != 0; at++) {
            text.append(probe.memory.readByte(at) == 0 ? ',' : (char) probe.memory.readByte(at));
        }
        return text + "\"";
    }

    private int startChild() {
        int basepage = basepage(Place.PROGRAM);
        probe.gemdos(GemdosFunction.MSHRINK, join(Words.of(0), longs(basepage, Probe.END_OF_DATA - basepage)));
        return probe.gemdos(
                GemdosFunction.PEXEC, join(Words.of(0), longs(probe.string("PROBE.PRG"), probe.string("\2AB"), 0)));
    }
}
