package facet.tos.call;

/** How an argument or a result is passed, and what it holds. A {@link Signature} spells these in lower case. */
public enum ValueType {
    WORD(Width.WORD),
    UWORD(Width.WORD),
    CHAR(Width.WORD),
    LONG(Width.LONG),
    /** A returned address, or 0, or an error code. */
    ADDR(Width.LONG),
    /** An address whose data is of no interest. */
    PTR(Width.POINTER),
    /** Ends at a zero. */
    STR(Width.POINTER),
    /** The same, with its address in two words of int_in. */
    INTSTR(Width.LONG),
    /** As many characters as the number before it says. */
    TEXT(Width.POINTER),
    /** One character more than the number before it says. */
    BYTES(Width.POINTER),
    /** A command line, which starts with its length. */
    TAIL(Width.POINTER),
    /** Cconrs's buffer: its size, and then a length and the text. */
    LINE(Width.POINTER),
    /** Dfree's four longs. */
    DISKINFO(Width.POINTER),
    /** An AES message. */
    MSG(Width.POINTER),
    /** So many bytes. An address of -1 asks for no change. */
    DATA(Width.POINTER),
    /** So many sectors. */
    SECTORS(Width.POINTER),
    /** The 16 colours. */
    PALETTE(Width.POINTER),
    /** A mouse form. */
    MFORM(Width.POINTER),
    /** Dosound's commands. */
    SOUND(Width.POINTER),
    /** A tree's objects, given the first, the depth and any clip. */
    TREE(Width.POINTER),
    /** The same, with its address in two words of int_in. */
    INTTREE(Width.LONG),
    /** A menu's tree. */
    MENU(Width.POINTER);

    /** How a value is passed. */
    public enum Width {
        WORD,
        LONG,
        POINTER
    }

    private final Width width;

    ValueType(Width width) {
        this.width = width;
    }

    public Width width() {
        return width;
    }
}
