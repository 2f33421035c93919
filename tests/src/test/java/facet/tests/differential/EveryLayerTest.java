package facet.tests.differential;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.gem.aes.AesFunction;
import facet.gem.bios.BiosFunction;
import facet.gem.gemdos.GemdosFunction;
import facet.gem.linea.LineAVariables;
import facet.gem.vdi.VdiFunction;
import facet.gem.xbios.XbiosFunction;
import facet.hardware.video.Resolution;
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
