package facet.tests.differential;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.hardware.video.Resolution;
import facet.tos.call.GemdosFunction;
import facet.tos.memory.GuestStrings;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Files that change while they are searched for, or open. */
class FileSequencesTest {
    private static final int D_FNAME = 30;
    private static final int MOST_MATCHES = 12;

    @Test
    void aSearchFindsEachFileOnce() {
        Map<String, byte[]> files = new TreeMap<>();
        Stream.of("A.1", "A.2", "A.3", "B.C", "C.C", "D.C").forEach(name -> files.put("S\\" + name, new byte[0]));
        Differential.assertAsRecorded("changing-search", Resolution.HIGH, files, probe -> {
            probe.gemdos(GemdosFunction.DSETPATH, longs(probe.string("S")));
            search(
                    probe,
                    "*.C",
                    found -> Stream.of("A.1", "A.2", "A.3")
                            .forEach(name -> probe.gemdos(GemdosFunction.FDELETE, longs(probe.string(name)))));
            search(probe, "*.C", found -> {
                int handle = probe.gemdos(
                        GemdosFunction.FCREATE, join(longs(probe.string(found.replace(".C", ".O"))), Words.of(0)));
                probe.gemdos(GemdosFunction.FCLOSE, handle);
            });
            search(
                    probe,
                    "*.*",
                    found -> probe.gemdos(
                            GemdosFunction.FRENAME,
                            join(Words.of(0), longs(probe.string(found), probe.string("X" + found)))));
            search(probe, "*.*", found -> probe.gemdos(GemdosFunction.FDELETE, longs(probe.string(found))));
        });
    }

    @Test
    void anOpenFileKeepsItsStampAndSurvivesARename() {
        Differential.assertAsRecorded("changing-open-file", Resolution.HIGH, probe -> {
            int[] name = longs(probe.string("OLD"));
            int[] newName = longs(probe.string("NEW"));
            int stamp = probe.block(Words.of(0x1234, 0x1234));
            int handle = probe.gemdos(GemdosFunction.FCREATE, join(name, Words.of(0)));
            probe.gemdos(GemdosFunction.FWRITE, join(Words.of(handle), longs(4, stamp)));
            probe.gemdos(GemdosFunction.FRENAME, join(Words.of(0), name, newName));
            probe.gemdos(GemdosFunction.FDATIME, join(longs(stamp), Words.of(handle, 1)));
            probe.gemdos(GemdosFunction.FWRITE, join(Words.of(handle), longs(4, stamp)));
            probe.gemdos(GemdosFunction.FCLOSE, handle);
            handle = probe.gemdos(GemdosFunction.FOPEN, join(newName, Words.of(0)));
            probe.gemdos(GemdosFunction.FSEEK, join(longs(0), Words.of(handle, 2)));
            int found = probe.block(4);
            probe.gemdos(GemdosFunction.FDATIME, join(longs(found), Words.of(handle, 0)));
            probe.note("stamp", probe.words(found, 2));
        });
    }

    private static void search(Probe probe, String pattern, Consumer<String> action) {
        int dta = probe.block(44);
        probe.quietly(() -> probe.gemdos(GemdosFunction.FSETDTA, longs(dta)));
        int result = probe.gemdos(GemdosFunction.FSFIRST, join(longs(probe.string(pattern)), Words.of(0)));
        for (int count = 0; result == 0 && count < MOST_MATCHES; count++) {
            String name = GuestStrings.read(probe.memory, dta + D_FNAME);
            probe.note("found", name);
            action.accept(name);
            result = probe.gemdos(GemdosFunction.FSNEXT);
        }
    }
}
