package facet.gem.aes.resource;

/** The arrays of a resource file, each with the header's words for its offset and its count. */
enum Table {
    OBJECTS(1, 10, 24),
    TEDINFOS(2, 12, 28),
    ICONBLKS(3, 13, 34),
    BITBLKS(4, 14, 14),
    FREE_STRINGS(5, 15, 4),
    FREE_IMAGES(8, 16, 4),
    TREES(9, 11, 4);

    final int offsetWord;
    final int countWord;
    final int entryBytes;

    Table(int offsetWord, int countWord, int entryBytes) {
        this.offsetWord = offsetWord;
        this.countWord = countWord;
        this.entryBytes = entryBytes;
    }

    /** How many addresses each entry starts with. An object's, if it has one, lies further in. */
    int leadingPointers() {
        return switch (this) {
            case OBJECTS -> 0;
            case TEDINFOS, ICONBLKS -> 3;
            case BITBLKS, FREE_STRINGS, FREE_IMAGES, TREES -> 1;
        };
    }
}
