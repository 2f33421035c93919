package facet.gem.aes;

import facet.gem.aes.event.AccessoryWait;
import facet.gem.aes.event.Applications;
import facet.gem.aes.event.Input;
import facet.gem.aes.form.FormDo;
import facet.gem.aes.menu.MenuBar;
import facet.gem.aes.screen.Screen;
import facet.gem.aes.screen.ScreenLock;
import facet.gem.kernel.Kernel;
import facet.state.State;
import facet.state.Stateful;

/** What the AES does as programs begin and end, and how the accessories get their turn in between. */
public final class Lifecycle implements Stateful {
    private final Kernel kernel;
    private final Applications applications;
    private final Screen screen;
    private final ScreenLock lock;
    private final Input input;
    private final MenuBar menuBar;
    private boolean accessoriesAreClosed;

    Lifecycle(Kernel kernel, Applications applications, Screen screen, ScreenLock lock, Input input, MenuBar menuBar) {
        this.kernel = kernel;
        this.applications = applications;
        this.screen = screen;
        this.lock = lock;
        this.input = input;
        this.menuBar = menuBar;
        kernel.catalogue().add("accessory-rest", AccessoryWait.class, this::accessoryWait);
    }

    /** A task that waits for the accessories to set themselves up, or to close. */
    public AccessoryWait accessoryWait() {
        return new AccessoryWait(kernel, applications, this::isAccessoryAsking);
    }

    /** Whether an accessory shows an alert, a dialog or the file selector. */
    public boolean isAccessoryAsking() {
        int captor = lock.mouseCaptor();
        return captor >= Applications.FIRST_ACCESSORY && kernel.isInside(captor, FormDo.class);
    }

    /** Tells the accessories that the application is ending, once, and lets them close while its memory is there. */
    public void closeAccessories() {
        if (!accessoriesAreClosed) {
            accessoriesAreClosed = true;
            menuBar.closeAccessories();
            kernel.start(accessoryWait());
        }
    }

    /** The main process goes on using the AES after an appl_exit, as a shell does once its child has ended. */
    void resumeApplication() {
        accessoriesAreClosed = false;
    }

    /** The main process has begun a program, or the desktop, which gets what accessories have sent ahead. */
    public void beginApplication(String name) {
        applications.rename(Applications.MAIN, name);
        accessoriesAreClosed = false;
    }

    /** Takes back all that the current process's program, which has ended, had of the AES. */
    public void forgetProgram() {
        int process = kernel.currentProcess();
        lock.releaseAll();
        screen.reclaim();
        input.forget(process);
        menuBar.forget(process);
        applications.assign(process, "");
    }

    @Override
    public void exchange(State state) {
        accessoriesAreClosed = state.bool("accessories-are-closed", accessoriesAreClosed);
    }
}
