package facet.hardware.ikbd;

import facet.hardware.ikbd.InputQueue.Input;
import facet.hardware.signal.Scheduler;
import facet.hardware.signal.Slot;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** The keyboard controller. The host works its keys and mouse; it reports them down its serial line, in order. */
public final class Ikbd implements Stateful {
    /** The first byte of a relative mouse packet, before the buttons' bits are added. */
    public static final int RELATIVE_MOUSE_HEADER = 0xF8;

    /** Sent when the self-test that follows a reset is over. */
    private static final int VERSION = 0xF1;

    /** Above this a break code would be a packet's header. */
    private static final int MAX_SCANCODE = 0x75;

    /** Ten bits at 7812.5 baud, which is 1.28 ms. */
    private static final long CYCLES_PER_BYTE = Scheduler.CYCLES_PER_SECOND * 128L / 100_000;

    private static final long SELF_TEST_CYCLES = Scheduler.CYCLES_PER_SECOND / 16;

    private final Scheduler scheduler;
    private final Scheduler.Alarm byteSent;
    private final IntConsumer transmitLine;
    private final BooleanSupplier lastByteUnread;

    private final CommandParser parser = new CommandParser();
    private final InputQueue inputs = new InputQueue();

    /** The rest of the packet that is being sent; the first byte is on the line. */
    private final Deque<Integer> packet = new ArrayDeque<>();

    private boolean selfTestDue;
    private boolean paused;
    private boolean reportsRelativeMouse = true;
    private boolean yOriginAtBottom;

    /** {@code lastByteUnread} serves only {@link #isIdle}: the line has no handshake, and a slow reader loses bytes. */
    public Ikbd(Scheduler scheduler, IntConsumer transmitLine, BooleanSupplier lastByteUnread) {
        this.scheduler = scheduler;
        this.transmitLine = transmitLine;
        this.lastByteUnread = lastByteUnread;
        byteSent = scheduler.claim(Slot.IKBD, this::finishByte);
    }

    /** Positive is right and down. */
    public void moveMouse(int dx, int dy) {
        inputs.addMotion(dx, dy);
        startPacket();
    }

    /** Does nothing if the button is already so. */
    public void setButton(MouseButton button, boolean down) {
        inputs.addButton(button, down);
        startPacket();
    }

    /** Does nothing if the key is already so: repeating is the operating system's job. */
    public void setKey(int scancode, boolean down) {
        if (scancode < 1 || scancode > MAX_SCANCODE) {
            throw new IllegalArgumentException("a scancode is from 1 to " + MAX_SCANCODE + ", not " + scancode);
        }
        inputs.addKey(scancode, down);
        startPacket();
    }

    /** Whether all input has been sent, and read by the guest. */
    public boolean isIdle() {
        return inputs.isEmpty() && packet.isEmpty() && !lastByteUnread.getAsBoolean();
    }

    /** The reset pin. Input that is waiting is reported after the self-test. */
    public void reset() {
        parser.reset();
        packet.clear();
        byteSent.set(Scheduler.NEVER);
        execute(Command.RESET);
    }

    /** A byte has arrived from the computer. */
    public void receive(int value) {
        Command command = parser.accept(value);
        if (command != null) {
            execute(command);
        }
    }

    private void execute(Command command) {
        paused = command == Command.PAUSE_OUTPUT;
        switch (command) {
            case RESET -> {
                selfTestDue = true;
                reportsRelativeMouse = true;
                yOriginAtBottom = false;
            }
            case SET_RELATIVE_MOUSE -> reportsRelativeMouse = true;
            case DISABLE_MOUSE, SET_ABSOLUTE_MOUSE, SET_MOUSE_KEYCODE_MODE -> reportsRelativeMouse = false;
            case SET_Y_ORIGIN_AT_BOTTOM -> yOriginAtBottom = true;
            case SET_Y_ORIGIN_AT_TOP -> yOriginAtBottom = false;
            default -> {}
        }
        startPacket();
    }

    private void startPacket() {
        if (!packet.isEmpty() || paused) {
            return;
        }
        if (!reportsRelativeMouse) {
            inputs.skipMouse();
        }
        if (selfTestDue) {
            selfTestDue = false;
            packet.add(VERSION);
            byteSent.set(scheduler.now() + SELF_TEST_CYCLES);
        } else if (!inputs.isEmpty()) {
            encode(inputs.take());
            startByte();
        }
    }

    private void encode(Input input) {
        if (input.isKey()) {
            packet.add(input.keyCode());
        } else {
            packet.add(RELATIVE_MOUSE_HEADER | input.buttons());
            packet.add((int) input.dx() & 0xFF);
            packet.add((int) (yOriginAtBottom ? -input.dy() : input.dy()) & 0xFF);
        }
    }

    private void startByte() {
        byteSent.set(scheduler.now() + CYCLES_PER_BYTE);
    }

    private void finishByte() {
        transmitLine.accept(packet.removeFirst());
        if (packet.isEmpty()) {
            startPacket();
        } else {
            startByte();
        }
    }

    @Override
    public void exchange(State state) {
        parser.exchange(state);
        inputs.exchange(state);
        state.values(packet, 0, state::int32);
        selfTestDue = state.bool(selfTestDue);
        paused = state.bool(paused);
        reportsRelativeMouse = state.bool(reportsRelativeMouse);
        yOriginAtBottom = state.bool(yOriginAtBottom);
    }
}
