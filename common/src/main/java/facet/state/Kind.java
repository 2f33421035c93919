package facet.state;

/** What a saved field holds. Each kind says where it ends, so a reader can skip a field that it does not know. */
enum Kind {
    /** Seven bits to a byte, the lowest first, with the sign in the lowest bit of all. */
    NUMBER('n'),
    /** A length, and that many bytes. */
    BYTES('b'),
    /** A version, a length, and that many bytes of fields. */
    SECTION('s');

    final byte tag;

    Kind(char tag) {
        this.tag = (byte) tag;
    }
}
