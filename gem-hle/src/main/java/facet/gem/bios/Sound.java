package facet.gem.bios;

import facet.gem.memory.SystemVariables;
import facet.gem.rom.Label;
import facet.gem.rom.SystemRom;
import facet.hardware.IoAddress;
import facet.hardware.memory.Memory;
import facet.m68k.BusError;
import facet.state.State;
import facet.state.Stateful;

/** The PSG as the system uses it: its registers, its ports, and the player of Dosound's programs. */
public final class Sound implements Stateful {
    static final int MIXER = 7;
    static final int PORT_A = 14;
    static final int PORT_B = 15;
    static final int PORTS_AS_OUTPUTS = 0xC0;
    /** Port A's lines that select side 1 and the two drives when low. */
    static final int FLOPPY_LINES = 0x07;

    private static final int REGISTER_MASK = 0x0F;
    private static final int GIACCESS_WRITE = 0x80;
    private static final int CONTERM_CLICK = 0x01;
    private static final int CONTERM_BELL = 0x04;
    /** Dosound's commands. Lower ones write a register, and higher ones pause. */
    private static final int LOAD = 0x80;

    private static final int SWEEP = 0x81;
    /** Bounds a program that never pauses. */
    private static final int COMMANDS_PER_TICK = 256;

    private final Memory memory;
    /** The next command's address; 0 while nothing plays. */
    private int next;

    private int pauseTicks;
    private int sweepValue;

    Sound(Memory memory) {
        this.memory = memory;
    }

    void start() {
        write(PORT_A, FLOPPY_LINES);
        write(MIXER, PORTS_AS_OUTPUTS);
    }

    /** Giaccess. */
    public int access(int value, int register) {
        if ((register & GIACCESS_WRITE) != 0) {
            write(register, value);
        }
        return read(register);
    }

    /** Keeps the bits of port A that are in {@code kept}, and sets those in {@code set}. */
    public void changePortA(int kept, int set) {
        write(PORT_A, (read(PORT_A) & kept) | set);
    }

    /** Dosound: returns how far the old program had got; a negative address changes nothing. */
    public int play(int program) {
        int old = next;
        if (program >= 0) {
            next = program;
            pauseTicks = 0;
        }
        return old;
    }

    public void bell() {
        playIfWanted(CONTERM_BELL, Label.BELL);
    }

    void click() {
        playIfWanted(CONTERM_CLICK, Label.KEY_CLICK);
    }

    /** Called at 50 Hz. */
    void tick() {
        if (pauseTicks > 0) {
            pauseTicks--;
            return;
        }
        try {
            int left = COMMANDS_PER_TICK;
            while (next != 0 && left > 0 && obey()) {
                left--;
            }
        } catch (BusError nowhere) {
            // Bombs from the timer's interrupt would hit whichever program happens to be running.
            next = 0;
        }
    }

    int read(int register) {
        memory.writeByte(IoAddress.PSG_SELECT, register & REGISTER_MASK);
        return memory.readByte(IoAddress.PSG_SELECT);
    }

    void write(int register, int value) {
        memory.writeByte(IoAddress.PSG_SELECT, register & REGISTER_MASK);
        memory.writeByte(IoAddress.PSG_WRITE, value & 0xFF);
    }

    /** One command; true if the next follows in the same tick. */
    private boolean obey() {
        int command = memory.readByte(next);
        int operand = memory.readByte(next + 1);
        if (command == SWEEP) {
            sweepValue = (sweepValue + memory.readByte(next + 2)) & 0xFF;
            write(operand, sweepValue);
            next += sweepValue == memory.readByte(next + 3) ? 4 : 0;
            return false;
        }
        next += 2;
        if (command > SWEEP) {
            pauseTicks = operand;
            next = operand == 0 ? 0 : next;
        } else if (command == LOAD) {
            sweepValue = operand;
        } else if (command == MIXER) {
            write(MIXER, (read(MIXER) & PORTS_AS_OUTPUTS) | (operand & ~PORTS_AS_OUTPUTS));
        } else {
            write(command, operand);
        }
        return command <= LOAD;
    }

    private void playIfWanted(int contermBit, Label program) {
        if ((memory.readByte(SystemVariables.CONTERM) & contermBit) != 0) {
            play(SystemRom.address(program));
        }
    }

    @Override
    public void exchange(State state) {
        next = state.int32(next);
        pauseTicks = state.int32(pauseTicks);
        sweepValue = state.int32(sweepValue);
    }
}
