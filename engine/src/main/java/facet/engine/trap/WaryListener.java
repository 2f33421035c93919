package facet.engine.trap;

import facet.m68k.BusError;

/** Lets a listener follow the guest's pointers freely: a call with a wild one is passed over. */
public record WaryListener(TrapListener listener) implements TrapListener {
    @Override
    public void called(SystemCall call) {
        try {
            listener.called(call);
        } catch (BusError wildPointer) {
            // The system will trip over it too, and that is what gets reported.
        }
    }

    @Override
    public void returned(SystemCall call) {
        try {
            listener.returned(call);
        } catch (BusError wildPointer) {
            // The call has given nothing that can be read.
        }
    }
}
