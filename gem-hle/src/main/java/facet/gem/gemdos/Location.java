package facet.gem.gemdos;

import facet.disk.DosPath;
import facet.state.State;

/** A path with its drive, which is 0 for A. */
record Location(int drive, DosPath path) {
    static final Location ROOT_OF_A = new Location(0, DosPath.ROOT);

    Location exchange(State state) {
        return new Location(state.int32(drive), DosPath.parse(state.text(path.toString())));
    }
}
