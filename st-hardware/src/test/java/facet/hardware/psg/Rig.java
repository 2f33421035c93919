package facet.hardware.psg;

import static facet.hardware.signal.Bench.CPU_HZ;

import facet.hardware.signal.Bench;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** A YM2149 with a recorder on its output. */
final class Rig implements Stateful {
    final Bench bench = new Bench();
    final List<Boolean> busy = new ArrayList<>();
    final Psg psg = new Psg(bench.scheduler, busy::add);
    private DoubleStream.Builder samples = DoubleStream.builder();

    Rig listen() {
        psg.connectAudio((mono, count) -> {
            for (int i = 0; i < count; i++) {
                samples.add(mono[i]);
            }
        });
        return this;
    }

    Rig set(int register, int value) {
        psg.select(register);
        psg.write(value);
        return this;
    }

    Rig setPeriod(int fineRegister, int period) {
        return set(fineRegister, period & 0xFF).set(fineRegister + 1, period >> 8);
    }

    /** Runs, and returns all samples since the last recording. */
    double[] record(double seconds) {
        bench.run(Math.round(seconds * CPU_HZ));
        psg.flushAudio();
        double[] recorded = samples.build().toArray();
        samples = DoubleStream.builder();
        return recorded;
    }

    @Override
    public void exchange(State state) {
        state.part("bench", bench);
        state.part("psg", psg);
    }
}
