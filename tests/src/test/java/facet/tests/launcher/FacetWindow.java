package facet.tests.launcher;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.video.Frame;
import facet.tests.Tools;
import java.nio.file.Path;

/** Facet in a real window, at the top left of a display of its own. */
final class FacetWindow implements AutoCloseable {
    /** Where the picture is in a window of the size that it opens with on that display. */
    static final Rect WHOLE = new Rect(0, 0, 640, 400);

    /** The same in colour, with the border round it. */
    static final Rect IN_BORDER = new Rect(96, 58, 640, 400);

    private final VirtualDisplay display;
    private final Running facet;
    private String id = "";

    FacetWindow(Path folder, Object... arguments) throws Exception {
        this(folder, Facet.process(arguments));
    }

    FacetWindow(Path folder, ProcessBuilder command) throws Exception {
        display = new VirtualDisplay(folder);
        // Off the window, so that the guest's pointer stays where it is until the test moves it.
        display.xdotool("mousemove 1023 767");
        facet = display.start(command);
        try {
            facet.await("the window", () -> {
                id = display.xdotool("search --onlyvisible --name ^Facet");
                return !id.isEmpty();
            });
            xdotool("windowmove WINDOW 0 0 windowfocus --sync WINDOW");
        } catch (Exception | AssertionError e) {
            close();
            throw e;
        }
    }

    /** Starts a window manager, and returns once it has taken charge of the window. */
    Running manageWith(Path windowManager) throws Exception {
        Running manager = display.start(new ProcessBuilder(windowManager.toString()));
        manager.await(
                "the window manager",
                () -> xdotool("windowactivate WINDOW getactivewindow").equals(id));
        return manager;
    }

    void useLayout(String name) throws Exception {
        display.start(new ProcessBuilder(Tools.require("setxkbmap").toString(), name))
                .finish()
                .assertSucceeded();
    }

    void awaitTitle(String title) throws Exception {
        facet.await("the title " + title, () -> xdotool("getwindowname WINDOW").equals(title));
    }

    void awaitPixel(String what, int x, int y, int rgb) throws Exception {
        VirtualDisplay.Screen screen = display.screen();
        facet.await(what, () -> screen.rgb(x, y) == rgb);
    }

    Running process() {
        return facet;
    }

    /** {@code WINDOW} in the commands stands for Facet's. */
    String xdotool(String commands) throws Exception {
        return display.xdotool(commands.replace("WINDOW", id));
    }

    static String moveTo(Point point) {
        return "mousemove " + point.x() + " " + point.y();
    }

    /** Waits until {@code area} shows every pixel of the frame, each enlarged by a whole number. */
    void awaitPicture(String what, Frame frame, Rect area) throws Exception {
        VirtualDisplay.Screen screen = display.screen();
        facet.await(what, () -> shows(screen, frame, area));
    }

    private static boolean shows(VirtualDisplay.Screen screen, Frame frame, Rect area) {
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) {
                int expected = frame.rgb(x * frame.width() / area.width(), y * frame.height() / area.height());
                if (screen.rgb(area.x() + x, area.y() + y) != expected) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public void close() throws Exception {
        try (display) {
            facet.close();
        }
    }
}
