package facet.tests.boot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.FloppyDisk;
import facet.disk.VolumeException;
import facet.gem.BuiltInSystem;
import facet.gem.geometry.Rect;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.tests.Floppy;
import facet.tests.StrictObserver;
import facet.text.AtariCharset;
import facet.tos.system.BootOptions;
import java.time.LocalDateTime;
import java.util.List;

/** The built-in system with a disk in drive A, and all that its screen has been told to show. */
final class BareSystem extends StrictObserver {
    final StringBuilder printed = new StringBuilder();
    private final BootOptions options;
    private BuiltInSystem system;

    BareSystem(FloppyDisk disk, String run) {
        options = new BootOptions(RamSize.M1, Resolution.LOW, 1, LocalDateTime.of(1986, 10, 1, 12, 0), List.of(), run);
        system = new BuiltInSystem(options, this);
        system.board().drive(0).insert(disk);
    }

    BareSystem run(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            system.board().runFrame();
        }
        return this;
    }

    BareSystem runToDesktop() {
        return runToDesktop(Integer.MAX_VALUE);
    }

    /** Moves the state into a new machine every so many frames. */
    BareSystem runToDesktop(int framesPerMachine) {
        for (int frame = 1; frame < 3_000 && system.menuTree() == 0; frame++) {
            run(1);
            if (frame % framesPerMachine == 0) {
                byte[] saved = state();
                system = new BuiltInSystem(options, this);
                State.restore(system, saved);
            }
        }
        assertThat(system.menuTree()).as("the desktop's menu").isNotZero();
        return this;
    }

    byte[] state() {
        return State.save(system);
    }

    Frame picture() {
        return system.board().renderFrame();
    }

    List<String> lines(String file) throws VolumeException {
        return new Floppy(system.board().drive(0).disk()).text(file).lines().toList();
    }

    static List<String> lines(byte[] text) {
        return AtariCharset.decode(text).lines().toList();
    }

    @Override
    public void textDrawn(String text, Rect cells, Rect clip) {
        printed.append(text);
    }
}
