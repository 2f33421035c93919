package facet.engine.log;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.log.LogDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Logs of two versions are compared on what both hold. A semicolon parts two calls of the program P. */
class VersionsTest {
    private static final String OLD = "# facet call log 1\n";
    private static final String NEW = "# facet call log 2\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ws=1 vs_clip pts=7,7,7,7 int=0                 | ws=1 vs_clip int=0
            ws=1 vqt_width int=32 -> pts=8,7,0,7,0,7 int=32 | ws=1 vqt_width int=32 -> pts=8,0,0,0,0,0 int=32
            ws=1 v_bar pts=1,2,3,4,7,7 int=7               | ws=1 v_bar pts=1,2,3,4
            ws=1 v_bar pts=1,2                             | ws=1 v_bar pts=1,2,3,4
            ws=1 v_show_c                                  | ws=1 v_show_c int=1
            ws=1 vr_trnfm src=16x8x1 dst=7x7x7             | ws=1 vr_trnfm src=memory:1x1 rows=8 standard=1 bits=crc:1
            Fwrite handle=6 count=2 -> ret=2               | Fwrite handle=6 count=2 buf=crc:1 -> ret=2
            Dgetpath driveno=9 -> ret=-46 path="junk"      | Dgetpath driveno=9 -> ret=-46
            wind_get wi_ghandle=7 wi_gfield=10 -> ret=1 wi_gw1=2 | wind_get wi_gfield=10 -> ret=1 wi_gw1=2
            evnt_mesag -> msg=30,1,0,2,7,7,7,7             | evnt_mesag -> msg=30,1,0,2
            Cconis -> ret=0 | Cconis -> ret=0;linea_putpixel pts=1,2 int=1;Cconis -> ret=0
            Vsync;Dosound                                  | Vsync;Dosound buf=crc:1;Vsync;Dosound buf=crc:2
            ws=1 vs_clip pts=7,7,7,7 int=0;ws=1 vs_clip pts=8,8,8,8 int=0 | ws=1 vs_clip int=0
            """)
    void whatOnlyOneHoldsIsNoDifference(String older, String newer) throws IOException {
        for (String header : new String[] {OLD, ""}) {
            Path left = log(header, older);
            assertThat(LogDiff.of(left, log(NEW, newer)).report()).isEmpty();
            assertThat(LogDiff.of(log(NEW, newer), left).report()).isEmpty();
            assertThat(LogDiff.of(left, log(NEW, newer)).warnings())
                    .containsExactly(left + " is a log of version 1, so checksums and Line-A calls were not compared");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ws=1 vs_clip pts=7,7,7,7 int=1          | ws=1 vs_clip int=0
            ws=1 v_bar pts=1,2,3,5,7,7              | ws=1 v_bar pts=1,2,3,4
            ws=1 v_pline pts=1,2,3,4                | ws=1 v_pline pts=1,2,3,4,5,6
            ws=1 v_gtext pts=1,2                    | ws=1 v_gtext pts=1,2 text="a"
            ws=1 vsf_color int=1 -> int=1           | ws=1 vsf_color int=1
            ws=1 v_clrwk;ws=1 v_clrwk               | ws=1 v_clrwk
            ws=1 vr_trnfm src=16x8x2 dst=7x7x7      | ws=1 vr_trnfm src=memory:1x1 rows=8 standard=1 bits=crc:1
            Fwrite handle=6 count=3 -> ret=3        | Fwrite handle=6 count=2 buf=crc:1 -> ret=2
            Fwrite handle=1 count=1 buf="a" -> ret=1 | Fwrite handle=1 count=1 buf="b" -> ret=1
            Fsnext -> ret=0 d_fname="A"             | Fsnext -> ret=0 d_fname="B"
            Malloc number=9 -> ret=ok;Malloc number=9 -> ret=ok | Malloc number=9 -> ret=ok
            Crawio w=255 -> ret=97;Crawio w=255 -> ret=97 | Crawio w=255 -> ret=97
            """)
    void whatBothHoldStillIs(String older, String newer) throws IOException {
        assertThat(LogDiff.of(log(OLD, older), log(NEW, newer)).differingCalls())
                .isOne();
        assertThat(LogDiff.of(log(NEW, newer), log(OLD, older)).differingCalls())
                .isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fwrite handle=6 count=2 buf=crc:1 -> ret=2 | Fwrite handle=6 count=2 buf=crc:2 -> ret=2
            Vsync;linea_putpixel pts=1,2 int=1         | Vsync
            """)
    void aNewLogIsComparedWholeWithOrWithoutItsHeader(String one, String other) throws IOException {
        assertThat(LogDiff.of(log(NEW, one), log(NEW, other)).differingCalls()).isOne();
        assertThat(LogDiff.of(log("", one), log(NEW, other)).differingCalls()).isOne();
        assertThat(LogDiff.of(log("", one), log("", other)).differingCalls()).isOne();
    }

    @Test
    void twoLogsWithNoCallsGetAWarning() throws IOException {
        Path empty = Files.writeString(folder.resolve("empty.log"), NEW);

        assertThat(LogDiff.of(empty, empty).warnings()).containsExactly("neither log holds a call to compare");
        assertThat(LogDiff.of(empty, log(NEW, "Vsync")).warnings()).isEmpty();
    }

    private Path log(String header, String calls) throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "", ".log"), header + "P " + calls.replace(";", "\nP ") + "\n");
    }
}
