package facet.tos.call;

/** What a system call says of its caller: whether it is at rest, and whether it is going round a loop of polling. */
public enum Role {
    /** Asks or sets something and shows nothing. */
    NEUTRAL,
    /** The same, but the AES may hold the caller there while others run. */
    YIELD,
    /** Asks for the time or a port's state. That is no sign of rest, but programs spin on it as they do on input. */
    STATUS,
    /** Looks for input, and may wait for it. */
    POLL,
    /** The same, but it makes a round of polling only in a log that shows it. */
    MINOR_POLL,
    /** Lets time pass: work, unless the program does nothing else. */
    PAUSE,
    /** Draws, prints, changes a window, sends a message or uses a file. */
    EFFECT,
    /** Returns only with input, or never. */
    WAIT;

    public boolean looksForInput() {
        return this == POLL || this == MINOR_POLL;
    }

    public boolean mayBlock() {
        return this == YIELD || looksForInput() || this == WAIT;
    }

    public boolean isEffect() {
        return this == EFFECT || this == WAIT;
    }

    public boolean isPoll() {
        return looksForInput() || this == PAUSE;
    }
}
