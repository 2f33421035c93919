package facet.m68k;

import facet.m68k.Access.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Sparse memory that notes every cycle that is answered. */
final class RecordingBus implements Bus {
    static final int FC_ACKNOWLEDGE = 7;

    final Map<Integer, Integer> words = new HashMap<>();
    final List<Access> accesses = new ArrayList<>();
    IntPredicate unmapped = address -> false;
    IntUnaryOperator interruptingDevice = level -> AUTOVECTOR;
    int waitStates;

    private final Clock clock;

    RecordingBus(Clock clock) {
        this.clock = clock;
    }

    int word(int address) {
        return words.getOrDefault(address, 0);
    }

    @Override
    public int readByte(int address, int functionCode) {
        return note(Kind.READ_BYTE, functionCode, address, word(address & ~1) >> laneShift(address) & 0xFF);
    }

    @Override
    public int readWord(int address, int functionCode) {
        return note(Kind.READ_WORD, functionCode, address, word(address));
    }

    @Override
    public void writeByte(int address, int value, int functionCode) {
        note(Kind.WRITE_BYTE, functionCode, address, value);
        int shift = laneShift(address);
        words.put(address & ~1, (word(address & ~1) & ~(0xFF << shift)) | value << shift);
    }

    @Override
    public void writeWord(int address, int value, int functionCode) {
        words.put(address, note(Kind.WRITE_WORD, functionCode, address, value));
    }

    @Override
    public int acknowledgeInterrupt(int level) {
        note(Kind.ACKNOWLEDGE, FC_ACKNOWLEDGE, 0, level);
        return interruptingDevice.applyAsInt(level);
    }

    @Override
    public void resetDevices() {
        accesses.add(new Access(clock.now(), Kind.RESET, 0, 0, 0));
    }

    private static int laneShift(int address) {
        return (address & 1) == 0 ? 8 : 0;
    }

    private int note(Kind kind, int functionCode, int address, int data) {
        if (unmapped.test(address)) {
            throw new BusError(address, kind == Kind.WRITE_BYTE || kind == Kind.WRITE_WORD);
        }
        accesses.add(new Access(clock.now(), kind, functionCode, address, data));
        clock.advance(waitStates);
        return data;
    }
}
