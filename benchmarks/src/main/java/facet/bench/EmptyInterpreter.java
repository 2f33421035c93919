package facet.bench;

import facet.m68k.isa.InstructionSet;
import facet.m68k.isa.Mnemonic;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.EnumMap;
import java.util.Map;

/** Dispatches recorded opcodes as the CPU does, to a class for each mnemonic, but the handlers do nothing. */
final class EmptyInterpreter {
    abstract static class Handler {
        abstract void execute();
    }

    static final class Empty extends Handler {
        @Override
        void execute() {}
    }

    private final Handler[] handlers = new Handler[1 << Short.SIZE];
    private final int[] opcodes;

    EmptyInterpreter(int[] opcodes) throws Exception {
        this.opcodes = opcodes;
        Map<Mnemonic, Handler> byMnemonic = new EnumMap<>(Mnemonic.class);
        for (Mnemonic mnemonic : Mnemonic.values()) {
            byMnemonic.put(mnemonic, ofNewClass());
        }
        for (int opcode = 0; opcode < handlers.length; opcode++) {
            var operation = InstructionSet.decode(opcode);
            handlers[opcode] = byMnemonic.get(operation == null ? Mnemonic.ILLEGAL : operation.mnemonic());
        }
    }

    private static Handler ofNewClass() throws Exception {
        try (InputStream code = Empty.class.getResourceAsStream("EmptyInterpreter$Empty.class")) {
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClass(code.readAllBytes(), true)
                    .lookupClass();
            return (Handler) copy.getDeclaredConstructor().newInstance();
        }
    }

    void run() {
        for (int opcode : opcodes) {
            handlers[opcode].execute();
        }
    }
}
