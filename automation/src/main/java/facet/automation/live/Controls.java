package facet.automation.live;

import facet.automation.options.MachineOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What a person can do to a live machine besides giving it input. Each is done soon; a failure is a notice. */
public interface Controls {
    /**
     * Switches the machine off, and another on with these media. It keeps the ROM unless they name one. If they are
     * refused, the first goes on.
     */
    void open(List<Path> media);

    /** The same, with the present media, and these options over the present ones. */
    void changeMachine(MachineOptions changes);

    void insert(char drive, Path image);

    void eject(char drive);

    void reset();

    /** Puts the guest's changes into the user's file or folder. The medium is one that {@link LiveStatus} names. */
    void writeChanges(String medium);

    void exportChanges(String medium);

    /** Also starts the machine again, since it still holds what it has read, and perhaps a virus. */
    void discardChanges(String medium);

    void screenshot(Path file);

    void saveState(Path file);

    void loadState(Path file);

    void startRecording(Path script);

    void stopRecording();

    /** Types the text. Characters that the ST's keyboard lacks are left out, and a notice counts them. */
    void paste(String text);

    /** Hands the screen's text to {@code clipboard}. */
    void copy(Consumer<String> clipboard);
}
