package facet.launcher.overlay;

import java.nio.file.Path;
import java.util.function.Consumer;

/** What the menu asks of the host's desktop. */
public interface Desktop {
    /** Opens the host's dialog, and calls back later unless it is cancelled. */
    void chooseFile(Consumer<Path> chosen);

    void chooseFolder(Consumer<Path> chosen);

    String clipboard();

    void setClipboard(String text);

    /** Asks for the keyboard, which a drop leaves with the program that it came from. */
    void takeFocus();

    boolean isFullScreen();

    void setFullScreen(boolean wanted);

    void quit();
}
