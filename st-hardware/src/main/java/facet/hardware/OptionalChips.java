package facet.hardware;

import facet.hardware.blitter.Blitter;
import facet.hardware.dmasound.SoundSystem;
import facet.hardware.joypad.JoypadPorts;
import facet.hardware.rtc.Rp5c15;
import facet.state.State;
import facet.state.Stateful;

/** What only some models have. Every board holds them all, and {@link IoRegion} says which a program can reach. */
record OptionalChips(Blitter blitter, SoundSystem sound, JoypadPorts joypads, Rp5c15 clock) implements Stateful {
    /** The clock has no reset. */
    void reset() {
        blitter.reset();
        sound.reset();
        joypads.reset();
    }

    @Override
    public void exchange(State state) {
        state.part("blitter", blitter);
        state.part("sound", sound);
        state.part("joypads", joypads);
        state.part("clock", clock);
    }
}
