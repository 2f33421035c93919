package facet.tests.log;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.Host;
import facet.automation.log.LogDiff;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.tests.Checkout;
import facet.tests.Floppy;
import facet.tests.Guest;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample is what the release that wrote version 1 logged of this run. */
class StoredLogTest {
    private static final String PROGRAM = "WINPROBE.PRG";

    @Test
    void aLogOfVersion1EqualsTodaysOfTheSameRun(@TempDir Path folder) throws Exception {
        MachineOptions disk = new Floppy().with(PROGRAM, Guest.bytes(PROGRAM)).in(folder);
        Path script = Files.writeString(folder.resolve("wait.script"), "wait 200 frames\n");
        Path log = folder.resolve("calls.log");

        Replay.run(
                Script.read(script, folder),
                disk.with(MachineOption.RUN, "A:\\" + PROGRAM).with(MachineOption.LOG, log.toString()),
                Host.headless());

        assertThat(log).content().startsWith("# facet call log 2\n").contains(" buf=crc:");
        // The sample ends in the middle of the program.
        Path stored = Checkout.RESOURCES.resolve("log/version-1.log");
        Files.write(
                log,
                Files.readAllLines(log).subList(0, Files.readAllLines(stored).size()));
        assertThat(LogDiff.of(stored, log).report()).isEmpty();
    }
}
