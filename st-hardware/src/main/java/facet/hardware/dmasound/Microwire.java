package facet.hardware.dmasound;

import facet.hardware.signal.Scheduler;
import facet.hardware.signal.Slot;
import facet.state.State;
import facet.state.Stateful;

/** The serial line to the LMC1992. Both registers shift out together: the data, and the mask as its enable. */
final class Microwire implements Stateful {
    private static final int CYCLES_PER_BIT = 8;

    /** Shifting begins when the bus cycle that has written the data is over. */
    private static final int WRITE_CYCLES = 4;

    private final Scheduler scheduler;
    private final Scheduler.Alarm sent;
    private final Lmc1992 receiver;

    private int data;
    private int mask;

    Microwire(Scheduler scheduler, Lmc1992 receiver) {
        this.scheduler = scheduler;
        this.receiver = receiver;
        sent = scheduler.claim(Slot.MICROWIRE, this::deliver);
    }

    void reset() {
        data = 0;
        sent.set(Scheduler.NEVER);
    }

    /** Zero once it has been sent. */
    int readData() {
        return data << bitsSent() & 0xFFFF;
    }

    /** It rotates, and so ends as it began. */
    int readMask() {
        return (mask << Short.SIZE | mask) >>> (Short.SIZE - bitsSent()) & 0xFFFF;
    }

    /** Starts sending. Until that has ended, neither register can be written. */
    void writeData(int word) {
        if (!sent.isSet()) {
            data = word;
            sent.set(scheduler.now() + WRITE_CYCLES + Short.SIZE * CYCLES_PER_BIT);
        }
    }

    void writeMask(int word) {
        if (!sent.isSet()) {
            mask = word;
        }
    }

    private int bitsSent() {
        return sent.isSet() ? (int) (Short.SIZE * CYCLES_PER_BIT - (sent.due() - scheduler.now())) / CYCLES_PER_BIT : 0;
    }

    /** Each run of ones in the mask is a message. */
    private void deliver() {
        int length = 0;
        for (int bit = Short.SIZE - 1; bit >= -1; bit--) {
            if (bit >= 0 && (mask >> bit & 1) != 0) {
                length++;
            } else {
                receiver.receive(data >> (bit + 1) & ((1 << length) - 1), length);
                length = 0;
            }
        }
        data = 0;
    }

    @Override
    public void exchange(State state) {
        data = state.int32("data", data);
        mask = state.int32("mask", mask);
    }
}
