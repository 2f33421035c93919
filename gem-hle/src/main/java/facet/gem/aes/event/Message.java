package facet.gem.aes.event;

import facet.gem.geometry.Rect;
import java.nio.ByteBuffer;

/** The messages that the AES sends. Each is eight words: its number, the sender, 0, and five of its own. */
public enum Message {
    MN_SELECTED(10),
    WM_REDRAW(20),
    WM_TOPPED(21),
    WM_CLOSED(22),
    WM_FULLED(23),
    WM_ARROWED(24),
    WM_HSLID(25),
    WM_VSLID(26),
    WM_SIZED(27),
    WM_MOVED(28),
    AC_OPEN(40),
    AC_CLOSE(41);

    static final int BYTES = 16;

    private static final int SENDER = 1;
    private static final int FIRST_ARGUMENT = 3;

    private final int number;

    Message(int number) {
        this.number = number;
    }

    /** Whether {@code message} is one of these. */
    public boolean describes(byte[] message) {
        return message.length == BYTES && word(message, 0) == number;
    }

    public static int argument(byte[] message, int index) {
        return word(message, FIRST_ARGUMENT + index);
    }

    public static Rect area(byte[] message) {
        return new Rect(argument(message, 1), argument(message, 2), argument(message, 3), argument(message, 4));
    }

    static int sender(byte[] message) {
        return word(message, SENDER);
    }

    /** The arguments of a message about an area of a window. */
    public static int[] arguments(int handle, Rect area) {
        return new int[] {handle, area.x(), area.y(), area.width(), area.height()};
    }

    byte[] encode(int sender, int... arguments) {
        ByteBuffer message = ByteBuffer.allocate(BYTES);
        message.putShort((short) number).putShort((short) sender).position(FIRST_ARGUMENT * Short.BYTES);
        for (int argument : arguments) {
            message.putShort((short) argument);
        }
        return message.array();
    }

    private static int word(byte[] message, int index) {
        return ByteBuffer.wrap(message).getShort(index * Short.BYTES);
    }
}
