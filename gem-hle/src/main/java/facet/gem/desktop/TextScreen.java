package facet.gem.desktop;

import facet.gem.bios.Bios;
import facet.gem.vdi.Pointer;
import facet.tos.window.Metrics;

/** Gives the screen to a program without GEM, and takes it back from any program. */
public final class TextScreen {
    private static final String CLEAR_AND_SHOW_CURSOR = "\033E\033e";

    private final Bios bios;
    private final Pointer pointer;
    private final Metrics metrics;

    public TextScreen(Bios bios, Pointer pointer, Metrics metrics) {
        this.bios = bios;
        this.pointer = pointer;
        this.metrics = metrics;
    }

    void enter() {
        bios.alertOnCriticalErrors(false);
        pointer.hide();
        bios.console().reset();
        CLEAR_AND_SHOW_CURSOR.chars().forEach(bios.console()::write);
    }

    /** The AES cannot follow a change of resolution, so one that a program has left behind is undone. */
    void leave() {
        bios.alertOnCriticalErrors(true);
        bios.console().cursor().hide();
        pointer.hide();
        bios.display().returnTo(metrics.resolution());
        pointer.show();
    }
}
