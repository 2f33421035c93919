package facet.tests.boot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Floppy;
import facet.tests.Guest;
import org.junit.jupiter.api.Test;

class DeviceProbeTest {
    @Test
    void theConsoleTheHandlesAndTheChipsAnswerAsOnEmuTosAndSurviveChangesOfMachine() throws Exception {
        BareSystem unbroken = probe().runToDesktop();

        assertThat(unbroken.lines("DEVPROBE.TXT"))
                .containsExactlyElementsOf(BareSystem.lines(Guest.bytes("devprobe-low.txt")));
        assertThat(probe().runToDesktop(5).state()).isEqualTo(unbroken.state());
    }

    private static BareSystem probe() throws Exception {
        return new BareSystem(
                new Floppy()
                        .with("AUTO\\DEVPROBE.PRG", Guest.bytes("DEVPROBE.PRG"))
                        .disk(),
                null);
    }
}
