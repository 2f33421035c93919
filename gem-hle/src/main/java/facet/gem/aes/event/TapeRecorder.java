package facet.gem.aes.event;

import facet.gem.bios.Bios;
import facet.gem.geometry.Point;
import facet.gem.kernel.Task;
import facet.hardware.bus.Memory;
import facet.state.State;

/** appl_trecord: notes the user's input, which also reaches its owners, until the tape is full. */
final class TapeRecorder implements Task {
    private final Memory memory;
    private final Input input;
    private final AesTimer timer;

    private int next;
    private int left;
    private long lastMillis;
    private Point pointer;
    private int buttons;
    private int keysSeen;

    TapeRecorder(Memory memory, Input input, AesTimer timer, int tape, int count) {
        this.memory = memory;
        this.input = input;
        this.timer = timer;
        next = tape;
        left = count;
        lastMillis = timer.millis();
        pointer = input.pointer();
        buttons = input.buttons();
        keysSeen = input.keys().count();
    }

    @Override
    public boolean yields() {
        return true;
    }

    @Override
    public boolean isReady() {
        return left <= 0
                || !input.pointer().equals(pointer)
                || input.buttons() != buttons
                || input.keys().hasArrival()
                || input.keys().count() != keysSeen;
    }

    @Override
    public boolean step() {
        input.keys().collect();
        note(timer.millis() > lastMillis, TapeRecord.pause((int) ((timer.millis() - lastMillis) / Bios.TICK_MILLIS)));
        lastMillis = timer.millis();
        Point now = input.pointer();
        note(!now.equals(pointer), new TapeRecord(TapeRecord.MOUSE, now.x(), now.y()));
        pointer = now;
        note(input.buttons() != buttons, new TapeRecord(TapeRecord.BUTTON, input.buttons(), 1));
        buttons = input.buttons();
        KeyQueue keys = input.keys();
        note(keys.count() != keysSeen, new TapeRecord(TapeRecord.KEYBOARD, keys.latest(), input.modifiers()));
        keysSeen = keys.count();
        return left <= 0;
    }

    private void note(boolean happened, TapeRecord event) {
        if (happened && left > 0) {
            event.write(memory, next);
            next += TapeRecord.BYTES;
            left--;
        }
    }

    @Override
    public void exchange(State state) {
        next = state.int32("next", next);
        left = state.int32("left", left);
        lastMillis = state.int64("last-millis", lastMillis);
        pointer = state.value("pointer", pointer);
        buttons = state.int32("buttons", buttons);
        keysSeen = state.int32("keys-seen", keysSeen);
    }
}
