package facet.gem.desktop;

import facet.gem.aes.Aes;
import facet.gem.art.PointerForm;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Service;
import facet.state.State;

/** Follows an accessory that ends or crashes, which would hang a real ST: its windows and menu entries go with it. */
final class AccessoryEnd implements Service {
    private final Kernel kernel;
    private final Aes aes;
    private final Bombs bombs;
    private boolean hasScreen;

    AccessoryEnd(Kernel kernel, Aes aes, Bombs bombs) {
        this.kernel = kernel;
        this.aes = aes;
        this.bombs = bombs;
    }

    @Override
    public boolean step() {
        if (!hasScreen) {
            hasScreen = true;
            aes.lock().acquire(false);
            return false;
        }
        aes.lifecycle().forgetProgram();
        aes.pointer().reset(PointerForm.ARROW);
        aes.windows().deleteAll(kernel.currentProcess());
        bombs.drawAgain();
        return true;
    }

    @Override
    public void recover() {
        // Only another program's damaged menu or background can have been the cause.
        aes.menuBar().remove();
        aes.windows().setBackground(0, 0);
    }

    @Override
    public void exchange(State state) {
        hasScreen = state.bool("has-screen", hasScreen);
    }
}
