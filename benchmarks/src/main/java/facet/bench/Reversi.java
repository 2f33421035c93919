package facet.bench;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOptions;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.tests.Corpus;
import facet.tests.Hosts;
import facet.tests.Shared;
import java.nio.file.Path;

/** The two accessories, as the benchmarks use them. */
final class Reversi {
    static final Host SILENT = Host.headless().withNotices(line -> {});

    private Reversi() {}

    static AtariSt bootBundled() {
        return AtariSt.boot(MachineOptions.NONE, Hosts.QUIET_WITH_BUNDLED_DISK);
    }

    static AtariSt bootOriginal() {
        return AtariSt.boot(startDisk(), SILENT);
    }

    static AtariSt open(AtariSt st) {
        st.menu("Desk", "Reversi");
        st.expectText("Your move...");
        return st;
    }

    /** Plays the original's reference game of that name, and returns how many frames that took. */
    static long playGame(String name, Path out) {
        long[] frames = {0};
        Script script = Script.read(Shared.reversi(name + ".script"), out);
        Replay.run(script, startDisk(), SILENT, st -> frames[0] = st.frames());
        return frames[0];
    }

    private static MachineOptions startDisk() {
        return MachineOptions.NONE.withMedium(Corpus.startDisk());
    }
}
