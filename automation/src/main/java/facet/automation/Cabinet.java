package facet.automation;

import facet.automation.media.GuestChanges;
import facet.automation.screen.Picture;
import facet.automation.snapshot.Snapshot;
import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Frame;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;

/** What a live session needs of a machine beyond the steps of a script. Nothing here takes emulated time. */
public record Cabinet(AtariSt st) {
    /** Emulated time since power-on. */
    public Duration time() {
        return st.machine().time();
    }

    /** The images of the disks that are in the drives, A's first. */
    public List<Path> images() {
        return st.machine().media().images();
    }

    /** A token that stays the same until a disk or folder is written to, put in or taken out. */
    public Object mediaRevision() {
        return st.machine().media().revision();
    }

    public GuestChanges changes() {
        return st.machine().media().changes();
    }

    /** From now on the guest sees its media as it will in a replay of that script. */
    public void startRecording(Path script) {
        st.machine().media().startRecording(script);
    }

    /**
     * Goes back to a snapshot that was taken at that revision. If it is the present one the drives keep their files;
     * otherwise they lose them, as on any restore, so that older contents never replace newer ones.
     */
    public void rewind(Snapshot snapshot, Object revision) {
        if (revision.equals(mediaRevision())) {
            st.restoreKeepingMedia(snapshot);
        } else {
            st.restore(snapshot);
        }
    }

    /** Lets go of whatever was held when a snapshot was taken. */
    public void releaseAll() {
        EnumSet.allOf(Key.class).forEach(st::keyUp);
        EnumSet.allOf(MouseButton.class).forEach(st::release);
        st.setJoystick(0, EnumSet.allOf(JoystickSwitch.class), false);
        st.setJoystick(1, EnumSet.allOf(JoystickSwitch.class), false);
    }

    /** The screen's text, with strings that stand side by side on one line. */
    public String screenText() {
        return TextLayout.of(st.machine().guest().spans());
    }

    public void save(Frame frame, Path file) {
        st.machine().files().save(Picture.of(frame), file);
    }
}
