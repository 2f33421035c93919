package facet.gem.bios;

import facet.gem.kernel.Task;
import facet.m68k.Cpu;
import facet.state.State;

/** Waits for a key and returns it in d0. As on a real ST, no other process runs meanwhile. */
public final class ConsoleInput implements Task {
    private final Cpu cpu;
    private final Keyboard keyboard;

    ConsoleInput(Cpu cpu, Keyboard keyboard) {
        this.cpu = cpu;
        this.keyboard = keyboard;
    }

    @Override
    public boolean isReady() {
        return keyboard.hasKey();
    }

    @Override
    public boolean step() {
        cpu.setD(0, keyboard.takeKey());
        return true;
    }

    @Override
    public void exchange(State state) {}
}
