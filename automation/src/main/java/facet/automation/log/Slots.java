package facet.automation.log;

import facet.automation.trap.SystemCall;
import facet.automation.trap.SystemCall.Kind;
import facet.gem.aes.call.AesCall;
import facet.hardware.memory.Memory;

/** Where a call keeps its arguments or its results. Reading throws a bus error behind a wild pointer. */
interface Slots {
    /** How a value is passed. */
    enum Width {
        WORD,
        LONG,
        POINTER
    }

    /** The value that follows so many words, a long counting as two, and so many pointers. */
    int read(Width width, int words, int pointers);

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
            return (width, words, pointers) -> new AesCall(memory, call.arguments()).intout(words);
        }
        return ofRegister(d0);
    }

    static Slots ofRegister(int d0) {
        return (width, words, pointers) -> width == Width.WORD ? (short) d0 : d0;
    }
}
