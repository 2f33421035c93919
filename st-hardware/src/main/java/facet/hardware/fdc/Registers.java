package facet.hardware.fdc;

import facet.hardware.signal.Wire;
import facet.state.State;
import facet.state.Stateful;

/** What the controller shares with the computer, and the handshake on the data register. */
final class Registers implements Stateful {
    int track;
    int sector;
    int data;

    /** The bits of {@link Status} that a command leaves; the others follow pins. */
    int flags;

    private final Wire drq;
    private boolean requesting;

    Registers(Wire drq) {
        this.drq = drq;
    }

    boolean isRequesting() {
        return requesting;
    }

    void setRequest(boolean asserted) {
        requesting = asserted;
        drq.set(asserted);
    }

    /** Hands over a byte that has been read from the disk. */
    void give(int value) {
        if (requesting) {
            flags |= Status.LOST_DATA;
        }
        data = value & 0xFF;
        setRequest(true);
    }

    /** The byte that was last asked for, or zero if it has not come. */
    int take() {
        if (requesting) {
            flags |= Status.LOST_DATA;
            return 0;
        }
        return data;
    }

    @Override
    public void exchange(State state) {
        track = state.int32("track", track);
        sector = state.int32("sector", sector);
        data = state.int32("data", data);
        flags = state.int32("flags", flags);
        requesting = state.bool("requesting", requesting);
    }
}
