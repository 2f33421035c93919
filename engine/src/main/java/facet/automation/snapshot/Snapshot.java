package facet.automation.snapshot;

import facet.engine.snapshot.SavedMachine;

/** A whole machine at one frame. It never changes, so any number of machines, on any threads, may start from it. */
public abstract sealed class Snapshot permits SavedMachine {
    /** Snapshots come from {@code AtariSt.snapshot()}. */
    protected Snapshot() {}
}
