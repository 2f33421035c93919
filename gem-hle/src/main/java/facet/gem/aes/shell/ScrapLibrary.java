package facet.gem.aes.shell;

import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.AesCall;
import facet.tos.memory.GuestStrings;

/** The scrp_ calls: the name of the clipboard's folder, which the AES keeps and never looks at. */
public final class ScrapLibrary implements Stateful {
    private final Memory memory;
    private String folder = "";

    public ScrapLibrary(Memory memory) {
        this.memory = memory;
    }

    public void read(AesCall call) {
        GuestStrings.write(memory, call.addrin(0), folder);
        call.answer(true);
    }

    public void write(AesCall call) {
        folder = GuestStrings.read(memory, call.addrin(0));
        call.answer(true);
    }

    @Override
    public void exchange(State state) {
        folder = state.text("folder", folder);
    }
}
