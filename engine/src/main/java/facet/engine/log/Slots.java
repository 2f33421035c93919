package facet.engine.log;

import facet.engine.trap.SystemCall;
import facet.engine.trap.SystemCall.Kind;
import facet.hardware.bus.Memory;
import facet.tos.call.AesCall;
import facet.tos.call.ValueType.Width;

/** Where a call keeps its arguments or its results. Reading throws a bus error behind a wild pointer. */
interface Slots {

    /** The value that follows so many words, a long counting as two, and so many pointers. */
    int read(Width width, int words, int pointers);

    /** Whether there is room for a word there. */
    default boolean has(int words) {
        return true;
    }

    static Slots arguments(SystemCall call, Memory memory) {
        if (call.kind() == Kind.AES) {
            AesCall aes = new AesCall(memory, call.arguments());
            return (width, words, pointers) -> switch (width) {
                case WORD -> aes.intin(words);
                case LONG -> aes.longAt(words);
                case POINTER -> aes.addrin(pointers);
            };
        }
        return (width, words, pointers) -> {
            int address = call.arguments() + words * Short.BYTES + pointers * Integer.BYTES;
            return width == Width.WORD ? memory.readShort(address) : memory.readLong(address);
        };
    }

    static Slots results(SystemCall call, Memory memory, int d0) {
        if (call.kind() == Kind.AES) {
            return new AesResults(new AesCall(memory, call.arguments()));
        }
        return ofRegister(d0);
    }

    /** The AES writes no more of int_out than the control array asks for. */
    record AesResults(AesCall call) implements Slots {
        @Override
        public int read(Width width, int words, int pointers) {
            return call.intout(words);
        }

        @Override
        public boolean has(int words) {
            return words < call.intoutRoom();
        }
    }

    static Slots ofRegister(int d0) {
        return (width, words, pointers) -> width == Width.WORD ? (short) d0 : d0;
    }
}
