package facet.state;

/** Stands before each saved value, so that a state with another layout is refused where it first differs. */
enum Kind {
    INT('i'),
    BOOLEAN('z'),
    LONG('l'),
    INTS('I'),
    BYTES('B'),
    LENGTH('n');

    final byte tag;

    Kind(char tag) {
        this.tag = (byte) tag;
    }
}
