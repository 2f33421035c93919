package facet.tests.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The corpus suite's own verdicts, which need no corpus. */
class CausesTest {
    private static final String DRIVES = "A Drvmap: ret=3 | ret=1 @2";
    private static final String MODE = "A Fopen: mode=0 | mode=1 @7";
    private static final Causes KNOWN = Causes.parse(List.of("# Drive B", DRIVES));

    @Test
    void justTheKnownDifferencesPass() {
        assertThat(KNOWN.complaintsAbout(List.of(DRIVES))).isEmpty();
        assertThat(KNOWN.complaintsAbout(List.of(DRIVES, MODE))).containsExactly("new: " + MODE);
        assertThat(KNOWN.complaintsAbout(List.of())).containsExactly("gone: " + DRIVES);
    }

    @Test
    void aCauseEndsWithItsParagraph() {
        Causes causes = Causes.parse(List.of("# Drive B", DRIVES, "", MODE));
        assertThat(causes.complaintsAbout(List.of(DRIVES, MODE))).containsExactly("no cause: " + MODE);
    }

    @Test
    void aCandidateFailsUntilItHasBeenReviewed() {
        String moved = DRIVES.replace("@2", "@3");
        List<String> candidate = KNOWN.updatedTo(List.of(MODE, moved)).lines();

        assertThat(candidate).containsExactly("# Drive B", moved, "", "# ?", MODE);
        assertThat(Causes.parse(candidate).complaintsAbout(List.of(MODE, moved)))
                .containsExactly("no cause: " + MODE);
        assertThat(KNOWN.updatedTo(List.of()).complaintsAbout(List.of()))
                .containsExactly("explains nothing: # Drive B");
    }

    @Test
    void aDifferenceHoldsWhatDiffersAndWhere(@TempDir Path folder) throws Exception {
        List<String> here = List.of("A Vsync", "A Drvmap -> ret=3", "A Dgetdrv -> ret=0", "A Cconws buf=\"a b\"");
        List<String> onRom = List.of("A Vsync", "A Drvmap -> ret=1", "A Dgetdrv -> ret=0");

        assertThat(CallDifferences.between(here, folder.resolve("here"), onRom, folder.resolve("rom")))
                .containsExactly(DRIVES, "A Cconws: only here buf=\"a b\" @3");
    }
}
