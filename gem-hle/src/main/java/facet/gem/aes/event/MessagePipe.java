package facet.gem.aes.event;

import facet.gem.geometry.Rect;
import facet.state.State;
import facet.state.Stateful;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A process's message pipe. It is a stream of bytes to its reader, but keeps messages apart to merge redraws. */
public final class MessagePipe implements Stateful {
    static final int CAPACITY = 4096;

    private final List<byte[]> messages = new ArrayList<>();

    public boolean hasMessage() {
        return size() >= Message.BYTES;
    }

    public byte[] takeMessage() {
        return take(Message.BYTES);
    }

    int size() {
        int size = 0;
        for (byte[] message : messages) {
            size += message.length;
        }
        return size;
    }

    /** False if it does not fit, which takes a process that has stopped reading. */
    boolean put(byte[] message) {
        return mergeRedraw(message) || (size() + message.length <= CAPACITY && messages.add(message));
    }

    /** {@code count} is at most {@link #size}. */
    byte[] take(int count) {
        ByteBuffer taken = ByteBuffer.allocate(count);
        while (taken.hasRemaining()) {
            byte[] first = messages.remove(0);
            int used = Math.min(first.length, taken.remaining());
            taken.put(first, 0, used);
            if (used < first.length) {
                messages.add(0, Arrays.copyOfRange(first, used, first.length));
            }
        }
        return taken.array();
    }

    public void clear() {
        messages.clear();
    }

    /** A window has at most one redraw waiting, which grows to cover the later ones. */
    private boolean mergeRedraw(byte[] message) {
        if (!Message.WM_REDRAW.describes(message)) {
            return false;
        }
        int handle = Message.argument(message, 0);
        for (int i = 0; i < messages.size(); i++) {
            byte[] waiting = messages.get(i);
            if (Message.WM_REDRAW.describes(waiting) && Message.argument(waiting, 0) == handle) {
                Rect both = Message.area(waiting).union(Message.area(message));
                messages.set(i, Message.WM_REDRAW.encode(Message.sender(waiting), Message.arguments(handle, both)));
                return true;
            }
        }
        return false;
    }

    @Override
    public void exchange(State state) {
        state.blobs("messages", messages);
    }
}
