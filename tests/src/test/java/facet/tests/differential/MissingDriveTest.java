package facet.tests.differential;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.hardware.video.Resolution;
import facet.tos.call.GemdosFunction;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Programs look for their settings on a hard disk that is not there. */
class MissingDriveTest {
    private static final int DRIVE_G = 7;

    /** A shell may hand over its whole command line. */
    @Test
    void aColonAfterTheNameIsNoDrive() {
        Differential.assertAsRecorded("colon-after-name", Resolution.HIGH, Map.of("A.DOC", new byte[1]), probe -> {
            probe.gemdos(GemdosFunction.FSFIRST, join(longs(probe.string("a.doc m:")), Words.of(0)));
        });
    }

    @Test
    void whatIsOnAMissingDriveIsNotFound() {
        Differential.assertAsRecorded("missing-drive", Resolution.HIGH, probe -> {
            int[] name = longs(probe.string("G:\\SETUP.INF"));
            for (GemdosFunction function : List.of(
                    GemdosFunction.FOPEN,
                    GemdosFunction.FCREATE,
                    GemdosFunction.FDELETE,
                    GemdosFunction.FSFIRST,
                    GemdosFunction.FATTRIB,
                    GemdosFunction.DCREATE,
                    GemdosFunction.DDELETE,
                    GemdosFunction.DSETPATH)) {
                probe.gemdos(function, join(name, Words.of(0, 0)));
            }
            probe.gemdos(GemdosFunction.FRENAME, join(Words.of(0), name, longs(probe.string("G:\\OLD.INF"))));
            probe.gemdos(GemdosFunction.PEXEC, join(Words.of(0), name, longs(probe.string(""), 0)));
            probe.gemdos(GemdosFunction.DGETPATH, join(longs(probe.block(128)), Words.of(DRIVE_G)));
            probe.gemdos(GemdosFunction.DFREE, join(longs(probe.block(16)), Words.of(DRIVE_G)));
        });
    }
}
