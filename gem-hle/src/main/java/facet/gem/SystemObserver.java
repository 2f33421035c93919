package facet.gem;

import facet.gem.vdi.DrawingObserver;

/** What the built-in system tells the host. */
public interface SystemObserver extends DrawingObserver {
    void fault(GuestFault fault);

    /** One line for the user, such as why an accessory could not be loaded. */
    void notice(String line);
}
