package facet.tos.system;

/** What the host learns of the system: the built-in one tells it, and watchers work it out for a ROM. */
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
