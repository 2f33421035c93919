package facet.engine.settle;

import facet.state.State;
import facet.state.Stateful;
import java.util.EnumSet;
import java.util.Set;

/** How near one program is to rest. */
final class ProgramActivity implements Stateful {
    private static final int IDLE_POLLS_AT_REST = 2;

    private final Set<Delivery> levelsReported = EnumSet.noneOf(Delivery.class);
    private int serial;
    /** Where it made the AES call in which it waits for the user; 0 if it is in none. */
    private int dialogCall;

    private boolean blocked;
    private boolean stopped;
    /** Its code runs only when another program calls it, and counts as that one's work. */
    private boolean resident;

    private int idlePolls;
    private int restingFrames;

    ProgramActivity(int serial) {
        this.serial = serial;
    }

    int serial() {
        return serial;
    }

    int dialogCall() {
        return dialogCall;
    }

    void setDialogCall(int address) {
        dialogCall = address;
    }

    void block() {
        blocked = true;
    }

    /** Whether it is taken never to run again. */
    void setStopped(boolean stopped) {
        this.stopped = stopped;
    }

    void stayResident() {
        resident = true;
    }

    void wake() {
        blocked = false;
        restingFrames = isPolling() ? restingFrames : 0;
    }

    /** Counts a poll, and says whether it brought the program anything new. */
    boolean polled(Delivery delivery) {
        idlePolls = Math.min(idlePolls + 1, IDLE_POLLS_AT_REST);
        return delivery == Delivery.EVENT || (delivery != Delivery.NOTHING && levelsReported.add(delivery));
    }

    /** Something has happened that the program may yet react to. */
    void disturb() {
        idlePolls = 0;
        restingFrames = 0;
    }

    void forgetButtons() {
        levelsReported.clear();
    }

    /** At the end of a frame: at how many frame ends in a row it has rested, up to {@code most}. */
    int countFrame(int most) {
        restingFrames = blocked || stopped || resident || isPolling() ? Math.min(restingFrames + 1, most) : 0;
        return restingFrames;
    }

    @Override
    public void exchange(State state) {
        serial = state.int32("serial", serial);
        dialogCall = state.int32("dialog-call", dialogCall);
        blocked = state.bool("blocked", blocked);
        stopped = state.bool("stopped", stopped);
        idlePolls = state.int32("idle-polls", idlePolls);
        restingFrames = state.int32("resting-frames", restingFrames);
        state.choices("levels-reported", levelsReported, Delivery.NOTHING);
        resident = state.bool("resident", resident);
    }

    private boolean isPolling() {
        return idlePolls >= IDLE_POLLS_AT_REST;
    }
}
