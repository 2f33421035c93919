package facet.m68k;

import static facet.m68k.Rig.START;
import static facet.m68k.Rig.STOP;
import static org.assertj.core.api.Assertions.assertThat;

import facet.state.State;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CpuStateTest {
    private static final int STEPS = 150;

    /** Random code meets every exception, and stops and halts; a fresh CPU takes over before each step. */
    @Property(tries = 100, seed = "68000")
    void aRestoredCpuGoesOnLikeTheUnbrokenOne(@ForAll long seed) {
        Random random = new Random(seed);
        int[] program = random.ints(400, 0, 0x10000).toArray();
        for (int i = 0; i < program.length - 1; i += 16) {
            program[i] = STOP;
        }
        Rig unbroken = new Rig(program);
        Rig broken = new Rig(program);
        Cpu cpu = broken.cpu;
        for (int step = 0; step < STEPS; step++) {
            long disturbance = random.nextLong();
            disturb(unbroken.cpu, new Random(disturbance));
            disturb(cpu, new Random(disturbance));
            byte[] saved = State.save(cpu);
            cpu = new Cpu(broken.bus, broken.clock);
            State.restore(cpu, saved);
            unbroken.cpu.step();
            cpu.step();
        }
        assertThat(broken.bus.accesses).isEqualTo(unbroken.bus.accesses);
        assertThat(State.save(cpu)).isEqualTo(State.save(unbroken.cpu));
    }

    private static void disturb(Cpu cpu, Random random) {
        switch (random.nextInt(12)) {
            case 0 -> cpu.setInterruptLevel(random.nextInt(8));
            case 1 -> cpu.setInterruptLevel(0);
            case 2 -> cpu.setSr(random.nextInt());
            case 3 -> cpu.setD(random.nextInt(8), random.nextInt());
            case 4, 5, 6 -> cpu.jump(START + 2 * random.nextInt(400));
            case 7 -> cpu.jump(random.nextInt());
            default -> {}
        }
    }
}
