package facet.gem.rom;

import facet.gem.memory.RamLayout;
import facet.gem.memory.SystemRam;
import facet.hardware.model.Rate;
import facet.state.State;
import facet.state.StateValue;

/**
 * The ROM and the RAM addresses that a machine has run on since its last reset. The guest's vectors and stacks are full
 * of them, so a snapshot carries them too.
 */
public record Layout(SystemRom rom, RamLayout ram) implements StateValue<Layout> {
    public Layout at(Rate rate) {
        return rate == Rate.HZ_50 ? new Layout(rom.forFiftyHertz(), ram) : this;
    }

    public int address(Label label) {
        return rom.address(label);
    }

    public int address(SystemRam place) {
        return ram.address(place);
    }

    /** The result equals this one unless the saved one differs. */
    @Override
    public Layout exchange(State state) {
        RamLayout savedRam = state.value("ram", ram);
        return new Layout(state.value("rom", rom, present -> present.exchange(state, savedRam)), savedRam);
    }
}
