package facet.gem.desktop;

import facet.gem.aes.Aes;
import facet.gem.aes.event.AccessoryRest;
import facet.gem.aes.event.Applications;
import facet.gem.aes.shell.Launch;
import facet.gem.art.PointerForm;
import facet.gem.gemdos.GemdosException;
import facet.gem.gemdos.LoadedProgram;
import facet.gem.gemdos.Processes;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Service;
import facet.gem.kernel.Task;
import facet.gem.kernel.TaskCatalogue;
import facet.state.State;
import facet.state.Stateful;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The main process's life: it loads the accessories, runs a program if one was asked for, and shows the desktop. */
public final class Shell implements Stateful {
    private enum Phase {
        LOADING_ACCESSORIES,
        AWAITING_ACCESSORIES,
        STARTING,
        RUNNING_PROGRAM,
        RUNNING_DESKTOP
    }

    private final Kernel kernel;
    private final Aes aes;
    private final Processes processes;
    private final Bombs bombs;
    private final TextScreen textScreen;
    private final Consumer<String> notices;
    private final List<String> accessories;

    private Phase phase = Phase.LOADING_ACCESSORIES;

    /** The path of the program to start once the accessories have loaded; "" for none. */
    private String first;

    public Shell(
            Kernel kernel,
            Aes aes,
            Processes processes,
            Bombs bombs,
            TextScreen textScreen,
            Consumer<String> notices,
            List<String> accessories,
            @Nullable String program) {
        this.kernel = kernel;
        this.aes = aes;
        this.processes = processes;
        this.bombs = bombs;
        this.textScreen = textScreen;
        this.notices = notices;
        this.accessories = accessories;
        first = program == null ? "" : program;
        TaskCatalogue tasks = kernel.catalogue();
        tasks.add(ShellLoop.class, ShellLoop::new);
        tasks.add(Desktop.class, () -> new Desktop(kernel, aes));
        tasks.add(AccessoryEnd.class, () -> new AccessoryEnd(kernel, aes, bombs));
    }

    /** The main process's task once GEM has started. A program that has run is not run again after a reset. */
    public Task task() {
        phase = Phase.LOADING_ACCESSORIES;
        return new ShellLoop();
    }

    /** Whether the main process has work of the system's own to do. */
    public boolean isBusy() {
        return switch (phase) {
            case RUNNING_PROGRAM -> false;
            case RUNNING_DESKTOP -> kernel.hasWork(Applications.MAIN);
            case LOADING_ACCESSORIES, AWAITING_ACCESSORIES, STARTING -> true;
        };
    }

    private void advance() {
        switch (phase) {
            case LOADING_ACCESSORIES -> {
                aes.pointer().reset(PointerForm.BUSY_BEE);
                loadDesktopFile();
                loadAccessories();
                aes.launches().setNext(Launch.opening(first, ""));
                first = "";
                // They set themselves up before an application takes all the memory.
                phase = Phase.AWAITING_ACCESSORIES;
                kernel.start(new AccessoryRest(kernel, aes.applications()));
            }
            case AWAITING_ACCESSORIES -> {
                phase = Phase.STARTING;
                aes.lock().acquire(false);
            }
            case STARTING -> {
                Launch launch = aes.launches().startNext();
                if (launch.isDesktop()) {
                    startDesktop();
                } else {
                    startProgram(launch);
                }
                aes.lock().releaseAll();
            }
            case RUNNING_PROGRAM, RUNNING_DESKTOP -> {
                textScreen.leave();
                aes.forgetProgram();
                aes.windows().reset();
                phase = Phase.AWAITING_ACCESSORIES;
                aes.closeAccessories();
            }
        }
    }

    private void loadDesktopFile() {
        try {
            aes.shellBuffer().load(aes.files().read("\\DESKTOP.INF", 0, Short.MAX_VALUE));
        } catch (GemdosException absent) {
            aes.shellBuffer().load(new byte[0]);
        }
    }

    private void loadAccessories() {
        int process = Applications.FIRST_ACCESSORY;
        for (String path : accessories) {
            if (process == Kernel.PROCESSES) {
                notices.accept(path + " was not loaded: GEM has room for six accessories");
                continue;
            }
            try {
                LoadedProgram accessory = processes.loadAccessory(path);
                aes.applications().assign(process, accessory.name());
                aes.launches().setProgram(process, aes.files().fullPath(path));
                kernel.spawn(process++, processes.accessoryTask(accessory), new AccessoryEnd(kernel, aes, bombs));
            } catch (GemdosException failure) {
                notices.accept(path + " was not loaded: " + failure.getMessage());
            }
        }
    }

    private void startDesktop() {
        phase = Phase.RUNNING_DESKTOP;
        kernel.start(new Desktop(kernel, aes).show());
        aes.pointer().reset(PointerForm.ARROW);
        bombs.drawAgain();
    }

    private void startProgram(Launch launch) {
        String path = launch.path();
        try {
            aes.files().setCurrentFolder(launch.folder());
            aes.launches().setProgram(Applications.MAIN, aes.files().fullPath(path));
            LoadedProgram program = processes.run(path, launch.line());
            phase = Phase.RUNNING_PROGRAM;
            aes.beginApplication(program.name());
            if (!launch.graphic()) {
                textScreen.enter();
            } else {
                aes.menuBar().showName(Launch.nameOf(path));
                aes.windows().repair(aes.screen().metrics().desktop());
            }
            bombs.drawAgain();
            bombs.forget();
        } catch (GemdosException failure) {
            notices.accept(path + " was not started: " + failure.getMessage());
            startDesktop();
        }
    }

    @Override
    public void exchange(State state) {
        phase = state.choice(phase);
        first = state.text(first);
    }

    private final class ShellLoop implements Service {
        @Override
        public boolean step() {
            advance();
            return false;
        }

        /** Its next step clears up and starts the desktop afresh, as after any program. */
        @Override
        public void recover() {
            phase = Phase.RUNNING_DESKTOP;
        }

        @Override
        public void exchange(State state) {}
    }
}
