package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
    /** Calls the function that the script has registered, as bash does at a Tab after the last word. */
    private static final String PRESS_TAB = """
            . "$0"
            COMP_LINE=$1; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            [[ $(complete -p facet) =~ -F\\ ([^ ]+) ]] && "${BASH_REMATCH[1]}"
            echo "${COMPREPLY[@]}"
            """;

    @TempDir
    private Path temp;

    @ParameterizedTest
    @CsvSource({
        "facet rep, replay",
        "facet disk ex, extract",
        "facet disk rm --rec, --recursive",
        "facet replay --res m, medium",
        "facet reversi match one, oneliner"
    })
    void bashCompletes(String line, String word) throws Exception {
        Path script = Files.writeString(
                temp.resolve("facet.bash"), Facet.run("completion", "bash").out());

        Outcome offer = Running.start(
                        new ProcessBuilder(Tools.require("bash").toString(), "-c", PRESS_TAB, script.toString(), line),
                        temp)
                .finish();

        assertThat(offer.out().strip()).as("%s", offer).isEqualTo(word);
    }

    /** By bash's manual, "-o default" completes file names when the function offers nothing. */
    @Test
    void fileNamesAreAlwaysTheFallback() {
        assertThat(Facet.run("completion", "bash").out())
                .containsPattern("complete .*-o default facet")
                .doesNotContain("+o default");
    }

    @Test
    void anotherShellIsRefused() {
        Facet.run("completion", "fish").assertRefused("bash and zsh", "\"fish\"");
    }
}
