package facet.hardware.keyboard;

import facet.hardware.ikbd.Key;
import facet.hardware.signal.Scheduler;
import facet.hardware.signal.Slot;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.IntConsumer;

/** The serial line to the computer. A byte is delivered at the moment that it ends. */
final class Transmitter implements Stateful {
    /** Ten bits at 7812.5 baud, which is 1.28 ms. */
    static final long CYCLES_PER_BYTE = Scheduler.CYCLES_PER_SECOND * 128L / 100_000;

    /** The controller takes about a millisecond to begin an answer. */
    private static final long REPLY_CYCLES = Scheduler.CYCLES_PER_SECOND / 1000;

    private static final int STATUS_HEADER = 0xF6;
    private static final int STATUS_LENGTH = 7;

    private record Waiting(int value, long cycles) {}

    private final Scheduler scheduler;
    private final Scheduler.Alarm alarm;
    private final IntConsumer line;
    private final Runnable becameIdle;

    /** The first is on the line. */
    private final Deque<Waiting> bytes = new ArrayDeque<>();

    Transmitter(Scheduler scheduler, IntConsumer line, Runnable becameIdle) {
        this.scheduler = scheduler;
        this.line = line;
        this.becameIdle = becameIdle;
        alarm = scheduler.claim(Slot.IKBD, this::wake);
    }

    boolean isIdle() {
        return bytes.isEmpty();
    }

    void clear() {
        bytes.clear();
        alarm.set(Scheduler.NEVER);
    }

    /** Tells again at this cycle that the line is idle, unless it is used before then. */
    void wakeAt(long cycle) {
        if (isIdle()) {
            alarm.set(cycle);
        }
    }

    /** Sends the low byte of each value. */
    void send(int... values) {
        for (int value : values) {
            sendTaking(CYCLES_PER_BYTE, value);
        }
    }

    void sendKey(int scancode, boolean down) {
        send(down ? scancode : scancode | Key.BREAK);
    }

    void sendKeystroke(Key key) {
        sendKey(key.scancode(), true);
        sendKey(key.scancode(), false);
    }

    void reply(int header, int... values) {
        sendTaking(REPLY_CYCLES + CYCLES_PER_BYTE, header);
        send(values);
    }

    /** A status report is the command that would restore the setting, padded with zeros. */
    void replyStatus(int... command) {
        reply(STATUS_HEADER, Arrays.copyOf(command, STATUS_LENGTH));
    }

    /** Sends a byte that ends this long after the one before it. */
    void sendTaking(long cycles, int value) {
        if (isIdle()) {
            alarm.set(scheduler.now() + cycles);
        }
        bytes.add(new Waiting(value & 0xFF, cycles));
    }

    private void wake() {
        if (!isIdle()) {
            line.accept(bytes.removeFirst().value);
        }
        if (isIdle()) {
            becameIdle.run();
        } else {
            alarm.set(scheduler.now() + bytes.getFirst().cycles);
        }
    }

    @Override
    public void exchange(State state) {
        state.values(
                "bytes",
                bytes,
                new Waiting(0, 0),
                next -> new Waiting(state.int32("value", next.value), state.int64("cycles", next.cycles)));
    }
}
