package facet.gem.vdi.workstation;

import facet.gem.vdi.text.FontRing;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of open workstations. */
public final class Workstations implements Stateful {
    private static final int PHYSICAL_HANDLE = 1;
    private static final int LAST_HANDLE = 128;

    private final FontRing fonts;
    private final List<Workstation> open = new ArrayList<>();

    public Workstations(FontRing fonts) {
        this.fonts = fonts;
    }

    /** Closes all, and opens the physical workstation afresh. */
    public void reset() {
        open.clear();
        open.add(new Workstation(PHYSICAL_HANDLE, fonts));
    }

    /** With the default attributes; the others stay as they are. */
    public Workstation reopenPhysical() {
        Workstation station = new Workstation(PHYSICAL_HANDLE, fonts);
        open.set(0, station);
        return station;
    }

    /** Opens one under the lowest free handle; null if the table is full. */
    public @Nullable Workstation openVirtual() {
        for (int handle = PHYSICAL_HANDLE + 1; handle <= LAST_HANDLE; handle++) {
            if (find(handle) == null) {
                Workstation station = new Workstation(handle, fonts);
                open.add(station);
                return station;
            }
        }
        return null;
    }

    /** The physical workstation stays open. */
    public void closeVirtual(Workstation station) {
        if (station.handle() != PHYSICAL_HANDLE) {
            open.remove(station);
        }
    }

    public Workstation physical() {
        return open.get(0);
    }

    /** The physical one first. */
    public List<Integer> handles() {
        return open.stream().map(Workstation::handle).toList();
    }

    public @Nullable Workstation find(int handle) {
        for (Workstation station : open) {
            if (station.handle() == handle) {
                return station;
            }
        }
        return null;
    }

    @Override
    public void exchange(State state) {
        state.parts("open", open, () -> new Workstation(0, fonts));
    }
}
