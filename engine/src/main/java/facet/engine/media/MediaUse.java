package facet.engine.media;

/** What a machine is run for. That decides where the guest's changes go without {@code --write}, and its clock. */
public enum MediaUse {
    /** Changes stay in memory and the clock is fixed, so every run repeats. */
    TEST,
    /** Named folders are written. Changes to other media are kept in the data folder, and come back next time. */
    WINDOW,
    /** Named folders are written. Changes to other media go to a copy in the data folder. */
    COMMAND
}
