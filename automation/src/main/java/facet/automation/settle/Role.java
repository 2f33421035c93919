package facet.automation.settle;

/** What a system call says of its caller. */
public enum Role {
    /** Asks or sets something and shows nothing. */
    NEUTRAL,
    /** The same, but the AES may hold the caller there while others run. */
    YIELD,
    /** Looks for input, and may wait for it. */
    POLL,
    /** Lets time pass: work, unless the program does nothing else. */
    PAUSE,
    /** Draws, prints, changes a window, sends a message or uses a file. */
    EFFECT,
    /** Returns only with input, or never. */
    WAIT;

    boolean mayBlock() {
        return this == YIELD || this == POLL || this == WAIT;
    }

    public boolean isEffect() {
        return this == EFFECT || this == WAIT;
    }

    boolean isPoll() {
        return this == POLL || this == PAUSE;
    }
}
