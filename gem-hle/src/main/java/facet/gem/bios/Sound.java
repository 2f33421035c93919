package facet.gem.bios;

import static facet.gem.bios.PsgDriver.MIXER;
import static facet.gem.bios.PsgDriver.PORTS_AS_OUTPUTS;

import facet.gem.memory.SystemRam;
import facet.gem.rom.Label;
import facet.gem.rom.Layout;
import facet.hardware.bus.Memory;
import facet.m68k.BusError;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.memory.SystemVariables;

/** Plays Dosound's programs, among them the bell and the key click. */
public final class Sound implements Stateful {
    private static final int CONTERM_CLICK = 0x01;
    private static final int CONTERM_BELL = 0x04;
    /** Dosound's commands. Lower ones write a register, and higher ones pause. */
    private static final int LOAD = 0x80;

    private static final int SWEEP = 0x81;
    /** Bounds a program that never pauses. */
    private static final int COMMANDS_PER_TICK = 256;

    private final Memory memory;
    private final Layout layout;
    private final PsgDriver psg;
    /** The next command's address; 0 while nothing plays. */
    private int next;

    private int pauseTicks;
    private int sweepValue;

    Sound(Memory memory, Layout layout, PsgDriver psg) {
        this.layout = layout;
        this.memory = memory;
        this.psg = psg;
    }

    /** Dosound: returns how far the old program had got; a negative address changes nothing. */
    public int play(int program) {
        readVariables();
        int old = next;
        if (program >= 0) {
            next = program;
            pauseTicks = 0;
            writeVariables();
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
        readVariables();
        if (pauseTicks > 0) {
            pauseTicks--;
        } else {
            obeyUntilPause();
        }
        writeVariables();
    }

    /** STOS starts its sounds by writing these, since it is inside an interrupt. */
    private void readVariables() {
        if (layout.ram().has(SystemRam.SOUND)) {
            next = memory.readLong(layout.address(SystemRam.SOUND));
            pauseTicks = memory.readByte(layout.address(SystemRam.SOUND) + Integer.BYTES);
        }
    }

    private void writeVariables() {
        if (layout.ram().has(SystemRam.SOUND)) {
            memory.writeLong(layout.address(SystemRam.SOUND), next);
            memory.writeByte(layout.address(SystemRam.SOUND) + Integer.BYTES, pauseTicks);
        }
    }

    private void obeyUntilPause() {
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

    /** One command; true if the next follows in the same tick. */
    private boolean obey() {
        int command = memory.readByte(next);
        int operand = memory.readByte(next + 1);
        if (command == SWEEP) {
            sweepValue = (sweepValue + memory.readByte(next + 2)) & 0xFF;
            psg.write(operand, sweepValue);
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
            psg.write(MIXER, (psg.read(MIXER) & PORTS_AS_OUTPUTS) | (operand & ~PORTS_AS_OUTPUTS));
        } else {
            psg.write(command, operand);
        }
        return command <= LOAD;
    }

    private void playIfWanted(int contermBit, Label program) {
        if ((memory.readByte(SystemVariables.CONTERM) & contermBit) != 0) {
            play(layout.address(program));
        }
    }

    @Override
    public void exchange(State state) {
        next = state.int32("next", next);
        pauseTicks = state.int32("pause-ticks", pauseTicks);
        sweepValue = state.int32("sweep-value", sweepValue);
    }
}
