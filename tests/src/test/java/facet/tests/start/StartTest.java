package facet.tests.start;

import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.start.Starts.Place;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a boot sector, an AUTO program, an accessory, the desktop's program and its child find, in that order. */
class StartTest {
    @ParameterizedTest
    @EnumSource(names = {"LOW", "HIGH"})
    void eachFindsWhatItFindsOnTheRom(Resolution resolution) throws Exception {
        Differential.assertAsRecordedOrListed("start", resolution, Starts.files(), StartTest::readAll);
    }

    private static void readAll(Probe probe) {
        Starts starts = new Starts(probe);
        Findings findings = new Findings(probe.memory);
        for (Place place : Place.values()) {
            findings.beginStart(starts.basepage(place));
            probe.quietly(() -> {
                new Chips(probe, findings).read();
                new Variables(probe, findings).read();
                new OwnState(probe, starts, findings).read(place);
                return findings;
            });
            starts.leave(place);
        }
        findings.noteIn(probe);
    }
}
