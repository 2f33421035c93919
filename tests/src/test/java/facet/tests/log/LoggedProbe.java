package facet.tests.log;

import facet.engine.log.CallLog;
import facet.hardware.video.Resolution;
import facet.tests.differential.Probe;
import facet.tos.call.GemdosFunction;
import facet.tos.call.VdiFunction;
import facet.tos.memory.SystemVariables;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A probe in low resolution, with the pointer hidden, whose calls are logged. */
final class LoggedProbe {
    static final int SCREEN_BYTES = 32_000;

    final Probe probe;
    private final StringWriter out = new StringWriter();
    final CallLog log;

    LoggedProbe(boolean onRom) {
        probe = onRom ? Probe.rom(Resolution.LOW, Map.of()) : Probe.builtIn(Resolution.LOW, Map.of());
        log = probe.log(out);
        probe.useWorkstation(1);
        probe.vdi(VdiFunction.V_HIDE_C);
    }

    /** The lines of these calls. */
    List<String> linesOf(Runnable calls) {
        endRound();
        out.getBuffer().setLength(0);
        calls.run();
        String written = out.toString();
        return List.of((written + String.join("\n", log.heldBack())).split("\n"));
    }

    int screen() {
        return probe.memory.readLong(SystemVariables.V_BAS_AD);
    }

    /** Always the same stripes, on which any colour and any mode shows. */
    void paintBackground() {
        byte[] pixels = new byte[SCREEN_BYTES];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (byte) (i % 8 == 0 ? 0xC3 : 0);
        }
        probe.memory.writeBytes(screen(), pixels);
    }

    void fill(int address, int length, Random garbage) {
        byte[] bytes = new byte[length];
        garbage.nextBytes(bytes);
        probe.memory.writeBytes(address, bytes);
    }

    /** A call that acts, and so ends any round of polling, but changes nothing. */
    private void endRound() {
        probe.gemdos(GemdosFunction.FCLOSE, 70);
    }
}
