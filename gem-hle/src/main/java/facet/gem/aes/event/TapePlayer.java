package facet.gem.aes.event;

import facet.gem.bios.Bios;
import facet.gem.geometry.Point;
import facet.gem.kernel.Task;
import facet.hardware.bus.Memory;
import facet.state.State;

/** appl_tplay: gives recorded events as input, one at a time, and lets the other processes react to each. */
final class TapePlayer implements Task {
    private static final int NORMAL_SPEED = 100;

    private final Memory memory;
    private final Input input;
    private final AesTimer timer;

    private int next;
    private int left;

    /** In percent. */
    private int speed;

    private long dueMillis;

    TapePlayer(Memory memory, Input input, AesTimer timer, int tape, int count, int speed) {
        this.memory = memory;
        this.input = input;
        this.timer = timer;
        this.speed = Math.max(speed, 1);
        next = tape;
        left = count;
    }

    @Override
    public boolean yields() {
        return true;
    }

    @Override
    public boolean isReady() {
        return timer.millis() >= dueMillis;
    }

    @Override
    public boolean step() {
        if (left <= 0) {
            return true;
        }
        TapeRecord event = TapeRecord.at(memory, next);
        next += TapeRecord.BYTES;
        left--;
        switch (event.type()) {
            case TapeRecord.TIMER ->
                dueMillis = timer.millis() + event.ticks() * Bios.TICK_MILLIS * NORMAL_SPEED / speed;
            case TapeRecord.BUTTON -> input.playButtons(event.high(), event.low());
            case TapeRecord.MOUSE -> input.playMotion(new Point(event.high(), event.low()));
            case TapeRecord.KEYBOARD -> input.keys().add(event.high() & 0xFFFF);
            default -> {}
        }
        return false;
    }

    @Override
    public void exchange(State state) {
        next = state.int32("next", next);
        left = state.int32("left", left);
        speed = state.int32("speed", speed);
        dueMillis = state.int64("due-millis", dueMillis);
    }
}
