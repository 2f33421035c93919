package facet.gem.aes;

import facet.gem.aes.call.Outcome;
import facet.gem.aes.event.AesTimer;
import facet.gem.aes.event.Applications;
import facet.gem.aes.event.Input;
import facet.gem.aes.form.FormParts;
import facet.gem.aes.form.Forms;
import facet.gem.aes.graf.Drags;
import facet.gem.aes.menu.MenuBar;
import facet.gem.aes.objc.ObjectPainter;
import facet.gem.aes.screen.PointerShape;
import facet.gem.aes.screen.Screen;
import facet.gem.aes.screen.ScreenLock;
import facet.gem.aes.selector.SelectorLibrary;
import facet.gem.aes.shell.Launches;
import facet.gem.aes.shell.ScrapLibrary;
import facet.gem.aes.shell.ShellBuffer;
import facet.gem.aes.wind.WindowControl;
import facet.gem.aes.wind.WindowManager;
import facet.gem.aes.wind.WindowStack;
import facet.gem.bios.Bios;
import facet.gem.gemdos.SystemFiles;
import facet.gem.kernel.Kernel;
import facet.gem.vdi.Vdi;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.memory.LineAVariables;
import facet.tos.window.Metrics;

/** The parts of the AES, joined together. Programs reach them through {@link AesCalls}, the desktop directly. */
public final class Aes implements Stateful {
    private final Kernel kernel;
    private final Screen screen;
    private final PointerShape pointer;
    private final ScreenLock lock;
    private final ObjectPainter objects;
    private final Applications applications;
    private final AesTimer timer = new AesTimer();
    private final WindowStack windowStack;
    private final WindowManager windows;
    private final MenuBar menuBar;
    private final Input input;
    private final Outcome outcome;
    private final Drags drags;
    private final Forms forms;
    private final SystemFiles files;
    private final Launches launches = new Launches();
    private final ShellBuffer shellBuffer = new ShellBuffer();
    private final ScrapLibrary scrap;
    private final SelectorLibrary selector;
    private final Lifecycle lifecycle;

    public Aes(Kernel kernel, Vdi vdi, LineAVariables lineA, Bios bios, SystemFiles files, Metrics metrics) {
        this.kernel = kernel;
        this.files = files;
        Memory memory = kernel.memory();
        screen = new Screen(vdi, metrics);
        pointer = new PointerShape(memory, kernel.layout(), vdi.pointer());
        lock = new ScreenLock(kernel);
        objects = new ObjectPainter(kernel, screen);
        applications = new Applications(kernel);
        windowStack = new WindowStack(metrics);
        windows = new WindowManager(memory, windowStack, screen, objects, applications);
        menuBar = new MenuBar(memory, screen, objects, applications);
        scrap = new ScrapLibrary(memory);
        input = new Input(lineA, bios.gemKeys(), timer, lock, windowStack);
        outcome = new Outcome(kernel);
        drags = new Drags(kernel, screen, lock, objects, input, outcome);
        forms = new Forms(
                new FormParts(kernel, screen, lock, pointer, objects, input, drags, outcome, bios.sound()::bell));
        selector = new SelectorLibrary(kernel, forms, windows, files);
        lifecycle = new Lifecycle(kernel, applications, screen, lock, input, menuBar);
        ScreenManager.listTasks(kernel, this);
    }

    public void start() {
        screen.start();
        applications.assign(Applications.SCREEN_MANAGER, "SCRENMGR");
        selector.reserveTree();
        kernel.spawn(Applications.SCREEN_MANAGER, new ScreenManager(kernel, this));
    }

    public Lifecycle lifecycle() {
        return lifecycle;
    }

    public Forms forms() {
        return forms;
    }

    public Drags drags() {
        return drags;
    }

    /** The result of the form or drag that the current process has just finished. */
    public Outcome outcome() {
        return outcome;
    }

    public Screen screen() {
        return screen;
    }

    public PointerShape pointer() {
        return pointer;
    }

    public ScreenLock lock() {
        return lock;
    }

    public ObjectPainter objects() {
        return objects;
    }

    public Applications applications() {
        return applications;
    }

    public AesTimer timer() {
        return timer;
    }

    public WindowManager windows() {
        return windows;
    }

    public WindowControl windowControl() {
        return new WindowControl(screen.metrics(), windowStack, windows, applications);
    }

    public MenuBar menuBar() {
        return menuBar;
    }

    public Input input() {
        return input;
    }

    public SystemFiles files() {
        return files;
    }

    public Launches launches() {
        return launches;
    }

    public ShellBuffer shellBuffer() {
        return shellBuffer;
    }

    SelectorLibrary selector() {
        return selector;
    }

    ScrapLibrary scrap() {
        return scrap;
    }

    WindowStack windowStack() {
        return windowStack;
    }

    @Override
    public void exchange(State state) {
        state.part("screen", screen);
        state.part("pointer", pointer);
        state.part("lock", lock);
        state.part("applications", applications);
        state.part("timer", timer);
        state.part("window-stack", windowStack);
        state.part("windows", windows);
        state.part("menu-bar", menuBar);
        state.part("input", input);
        state.part("outcome", outcome);
        state.part("launches", launches);
        state.part("shell-buffer", shellBuffer);
        state.part("scrap", scrap);
        state.part("selector", selector);
        state.part("metrics", screen.metrics());
        lifecycle.exchange(state);
    }
}
