package facet.m68k;

/** A CPU in supervisor mode at {@link #START}, with a handler of its own for each vector. */
final class Rig {
    static final int START = 0x1000;
    static final int USP = 0x7000;
    static final int SSP = 0x8000;
    static final int UNMAPPED = 0xF0_0000;

    static final int USER = 0x0000;
    static final int SUPERVISOR = 0x2000;
    static final int TRACE = 0x8000;

    static final int NOP = 0x4E71;
    static final int RTE = 0x4E73;
    static final int STOP = 0x4E72;
    static final int TRAP_0 = 0x4E40;
    static final int ILLEGAL = 0x4AFC;

    /** The six bytes that every exception stacks. */
    record Frame(int sr, int pc) {}

    final Clock clock = new Clock();
    final RecordingBus bus = new RecordingBus(clock);
    final Cpu cpu = new Cpu(bus, clock);

    Rig(int... program) {
        for (int vector = 2; vector < 256; vector++) {
            pokeLong(4 * vector, handler(vector));
            poke(handler(vector), NOP, RTE);
        }
        bus.unmapped = address -> address >= UNMAPPED;
        cpu.setSr(SUPERVISOR);
        cpu.setSsp(SSP);
        cpu.setUsp(USP);
        poke(START, program);
        cpu.jump(START);
        bus.accesses.clear();
    }

    /** The address of a NOP and an RTE. */
    static int handler(int vector) {
        return 0x2_0000 + 0x10 * vector;
    }

    void poke(int address, int... words) {
        for (int i = 0; i < words.length; i++) {
            bus.words.put(address + 2 * i, words[i] & 0xFFFF);
        }
    }

    void pokeLong(int address, int value) {
        poke(address, value >>> 16, value);
    }

    int peekLong(int address) {
        return bus.word(address) << 16 | bus.word(address + 2);
    }

    /** The frame at an offset from the top of the supervisor stack. */
    Frame frame(int offset) {
        return new Frame(bus.word(cpu.ssp() + offset), peekLong(cpu.ssp() + offset + 2));
    }

    /** Takes one step and returns its cycles. */
    long step() {
        long start = clock.now();
        cpu.step();
        return clock.now() - start;
    }

    void runFor(int cycles) {
        clock.setDeadline(clock.now() + cycles);
        cpu.run();
    }
}
