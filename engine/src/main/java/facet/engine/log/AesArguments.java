package facet.engine.log;

import facet.engine.trap.SystemCall;
import facet.engine.trap.SystemCall.Kind;
import facet.hardware.bus.Memory;
import facet.m68k.BusError;
import facet.state.State;
import facet.state.StateValue;
import facet.tos.call.AesCall;
import facet.tos.call.ValueType.Width;
import java.util.ArrayList;
import java.util.List;

/** int_in and addr_in as they were at the trap. A program may use its arrays again while a call waits. */
record AesArguments(List<Integer> words, List<Integer> pointers) implements StateValue<AesArguments> {
    static final AesArguments NONE = new AesArguments(List.of(), List.of());

    /** The most that any call takes. */
    private static final int WORDS = 16;

    private static final int POINTERS = 3;

    static AesArguments of(SystemCall call, Memory memory) {
        if (call.kind() != Kind.AES) {
            return NONE;
        }
        AesCall aes = new AesCall(memory, call.arguments());
        AesArguments copy = new AesArguments(new ArrayList<>(), new ArrayList<>());
        try {
            while (copy.words.size() < WORDS) {
                copy.words.add(aes.intin(copy.words.size()));
            }
            while (copy.pointers.size() < POINTERS) {
                copy.pointers.add(aes.addrin(copy.pointers.size()));
            }
        } catch (BusError wildPointer) {
            // The rest is tried again at the return, and shown as unknown.
        }
        return copy;
    }

    /** The copied values, and those of {@code live} where there are none. */
    Slots over(Slots live) {
        return (width, word, pointer) -> {
            if (width == Width.POINTER) {
                return pointer < pointers.size() ? pointers.get(pointer) : live.read(width, word, pointer);
            }
            if (width == Width.WORD && word < words.size()) {
                return words.get(word);
            }
            return width == Width.LONG && word + 1 < words.size()
                    ? words.get(word) << Short.SIZE | (words.get(word + 1) & 0xFFFF)
                    : live.read(width, word, pointer);
        };
    }

    @Override
    public AesArguments exchange(State state) {
        AesArguments result = new AesArguments(new ArrayList<>(words), new ArrayList<>(pointers));
        state.numbers("words", result.words);
        state.numbers("pointers", result.pointers);
        return result;
    }
}
