package facet.tests.differential;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.hardware.video.Resolution;
import facet.tos.call.AesFunction;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.VdiFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.LineAVariables;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One call of each kind, which also shows how a list is written. */
class EveryLayerTest {
    @ParameterizedTest
    @EnumSource
    void answersAsTheRom(Resolution resolution) {
        Differential.assertAsRecorded("every-layer", resolution, probe -> {
            probe.xbios(XbiosFunction.GETREZ);
            probe.bios(BiosFunction.TICKCAL);
            probe.gemdos(GemdosFunction.FOPEN, join(longs(probe.string("MISSING.TXT")), Words.of(0)));

            int variables = probe.run(Words.of(), 0xA000)[0];
            probe.note("planes", probe.words(variables + LineAVariables.PLANES, 1));

            probe.aes(AesFunction.GRAF_HANDLE, 5, Words.of());
            probe.meanwhile(user -> user.move(100, 50).key("A"));
            probe.aes(AesFunction.EVNT_KEYBD, 1, Words.of());
            probe.aes(AesFunction.GRAF_MKSTATE, 5, Words.of());

            probe.openWorkstation();
            probe.clearScreen();
            probe.vdi(VdiFunction.V_BAR, Words.of(), Words.of(10, 20, 110, 70));
            probe.noteScreen();
        });
    }
}
