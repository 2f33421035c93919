package facet.gem;

import facet.gem.gemdos.LoadObserver;
import facet.gem.vdi.DrawingObserver;

/** What the built-in system tells the host. */
public interface SystemObserver extends DrawingObserver, LoadObserver {
    void fault(GuestFault fault);

    /** One line for the user, such as why an accessory could not be loaded. */
    void notice(String line);

    @Override
    default void loaded(String path) {}

    @Override
    default void notLoaded(String path, String cause) {
        notice(LoadObserver.describe(path, cause));
    }
}
