package facet.hardware.keyboard;

import static facet.hardware.signal.Bench.CPU_HZ;

import facet.hardware.ikbd.MouseButton;
import facet.hardware.signal.Bench;
import facet.state.State;
import facet.state.Stateful;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/** A keyboard controller that is spoken to, and answers, in hexadecimal. */
final class Rig implements Stateful {
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    final Bench bench = new Bench();
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    final Ikbd ikbd = new Ikbd(bench.scheduler, line::write, () -> false);

    void send(String bytes) {
        for (byte value : HEX.parseHex(bytes)) {
            ikbd.receive(Byte.toUnsignedInt(value));
        }
    }

    String ask(String bytes) {
        send(bytes);
        return listen();
    }

    String listen() {
        return listen(0.1);
    }

    String listen(double seconds) {
        bench.run(Math.round(seconds * CPU_HZ));
        String heard = HEX.formatHex(line.toByteArray());
        line.reset();
        return heard;
    }

    void click(MouseButton button) {
        ikbd.setButton(button, true);
        ikbd.setButton(button, false);
    }

    @Override
    public void exchange(State state) {
        state.part("bench", bench);
        state.part("ikbd", ikbd);
    }
}
