package facet.automation.steps;

import facet.automation.AtariSt;
import facet.automation.error.BadInputException;
import facet.engine.Run;
import facet.hardware.floppy.FloppyDrive;
import facet.hardware.ikbd.JoystickSwitch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;

/** The hand at the disk drives, the reset button and the joysticks. */
final class Devices {
    /** Long enough for the drive to take the disk, and for TOS to notice. */
    private static final Duration DISK_CHANGE = Duration.ofSeconds(1);

    private final Run run;
    private final Settler settler;

    Devices(Run run, Settler settler) {
        this.run = run;
        this.settler = settler;
    }

    void insert(char drive, Path image) {
        run.media().insert(drive, image);
        FloppyDrive second = run.system().board().drive(1);
        if (second.disk() != null && !second.isConnected()) {
            second.setConnected(true);
            run.environment().notices().accept("the ROM started without drive B, and will not use it until a reset");
        }
        awaitDiskChange();
    }

    void eject(char drive) {
        run.media().eject(drive);
        awaitDiskChange();
    }

    private void awaitDiskChange() {
        run.runFor(DISK_CHANGE);
        settler.settle();
    }

    void reset() {
        run.system().reset();
        run.runFrames(1);
        settler.settleAfterReset();
    }

    void pushJoystick(int port, Set<JoystickSwitch> switches) {
        setJoystick(port, switches, true);
        try {
            run.runFrames(AtariSt.HOLD_FRAMES);
        } finally {
            setJoystick(port, switches, false);
        }
        settler.settle();
    }

    void setJoystick(int port, Set<JoystickSwitch> switches, boolean down) {
        if (port != 0 && port != 1) {
            throw new BadInputException("the joystick ports are 0 and 1, not " + port);
        }
        switches.stream().sorted().forEach(which -> run.ikbd().setJoystick(port, which, down));
    }
}
