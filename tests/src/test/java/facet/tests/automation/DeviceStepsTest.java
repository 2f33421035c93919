package facet.tests.automation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOptions;
import facet.disk.FloppyDisk;
import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.input.JoypadButton;
import facet.hardware.model.Model;
import facet.tests.Corpus;
import facet.tests.Floppy;
import facet.tests.Guest;
import facet.tests.Hosts;
import facet.text.AtariCharset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The steps for disks, the reset button and joysticks. */
class DeviceStepsTest {
    /** Turns joystick events on, and at each key prints '@' with the bits of all that stick 1 has reported. */
    private static final String STICK_PROGRAM = "3F3C00224E4E204043FA002A21490018" // Kbdvbase; joyvec = handler
            + "2F3C000400143F3C00034E4D" // Bconout(IKBD, $14)
            + "3F3C00084E41" // Cnecin
            + "3EBA001C3F3C00053F3C00034E4D5C8F60E8" // Bconout(RAW, seen); again
            + "43FA000B1028000281114E75" // handler: seen |= packet[2]
            + "0040";

    private final Host host = Hosts.QUIET_WITH_BUNDLED_DISK;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theGuestSeesAnotherDiskAndAResetBootsFromIt(boolean onRom) throws Exception {
        FloppyDisk other = new Floppy().with("SECOND.DOC", new byte[0]).disk();
        Path image = Files.write(folder.resolve("second.st"), other.bytes());
        MachineOptions options = onRom ? MachineOptions.NONE.withTos(Corpus.rom()) : MachineOptions.NONE;
        try (AtariSt st = AtariSt.boot(options, host)) {
            assertThat(st.outline().toText()).contains("entry \"Reversi\"");
            st.eject('A');
            st.insert('A', image);
            st.doubleClick("A:");
            assertThat(st.text()).contains("SECOND.DOC").doesNotContain("README.TXT");

            st.reset();
            assertThat(st.windows()).isEmpty();
            assertThat(st.outline().toText()).contains("icon \"TRASH\"").doesNotContain("Reversi");
        }
    }

    @Test
    void anStHasNoJoypadPorts() {
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE.withModel(Model.ST), host)) {
            assertThatThrownBy(() -> st.joypad('A', Set.of(JoypadButton.UP)))
                    .hasMessage("the ST has no joypad ports; use --machine ste");
        }
    }

    /** The keyboard controller's manual gives up bit 0, right bit 3 and fire bit 7. */
    @Test
    void theJoystickReachesTheGuestsVector() throws Exception {
        Path program = Files.write(folder.resolve("STICK.TOS"), Guest.program(STICK_PROGRAM));
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE.withMedium(program), host)) {
            st.joystick(0, Set.of(JoystickSwitch.DOWN));
            st.key("Space");
            st.joystick(1, Set.of(JoystickSwitch.UP, JoystickSwitch.RIGHT));
            st.key("Space");
            st.joystick(1, Set.of(JoystickSwitch.FIRE));
            st.key("Space");
            assertThat(st.text()).contains("@I" + AtariCharset.toUnicode('I' | 0x80));
        }
    }
}
