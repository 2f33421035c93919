package facet.tests.traps;

import facet.hardware.video.Resolution;
import facet.tests.Checkout;
import facet.tests.Guest;
import facet.tests.TestRun;
import facet.tests.differential.ListedDifferences;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Which of the system's own calls a hook in each trap sees, during a boot and inside other calls, against EmuTOS. */
class HooksTest {
    private static final Path RECORDING = Checkout.RESOURCES.resolve("differential/hooks.txt");
    private static final Path DIFFERENCES = Checkout.RESOURCES.resolve("differential/hooks.differences");

    @Test
    void eachTrap() throws IOException {
        Map<String, byte[]> files = Map.of(
                "AUTO\\RESIDENT.PRG", Guest.bytes("RESIDENT.PRG"),
                "PRIVATE\\WATCHER.ACC", Guest.bytes("WATCHER.ACC"),
                "EMPTY.RSC", ByteBuffer.allocate(36).putShort(34, (short) 36).array());
        if (TestRun.isRecording()) {
            Files.write(RECORDING, seenBy(Probe.rom(Resolution.HIGH, files)));
        }
        ListedDifferences.assertOnly(seenBy(Probe.builtIn(Resolution.HIGH, files)), RECORDING, DIFFERENCES);
    }

    private static List<String> seenBy(Probe probe) {
        List<String> lines = new ArrayList<>(ResidentHooks.take(probe, "boot"));
        probe.aes(AesFunction.RSRC_LOAD, 1, Words.of(), probe.string("EMPTY.RSC"));
        lines.addAll(ResidentHooks.take(probe, "rsrc_load"));
        probe.meanwhile(user -> user.waitFrames(150).key("Return"));
        probe.aes(AesFunction.FSEL_INPUT, 2, Words.of(), probe.string("A:\\*.*" + "\0".repeat(99)), probe.block(16));
        lines.addAll(ResidentHooks.take(probe, "fsel_input"));
        probe.gemdos(GemdosFunction.CCONOUT, 'x');
        lines.addAll(ResidentHooks.take(probe, "Cconout"));
        probe.gemdos(GemdosFunction.TSETTIME, 0);
        lines.addAll(ResidentHooks.take(probe, "Tsettime"));
        return lines;
    }
}
