package facet.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The API changes only on purpose, and never loses what has been released. */
class PublicApiTest {
    static Set<String> modules() {
        return PublicApi.packagesByModule().keySet();
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aModuleExportsWhatItsListSays(String module) throws IOException {
        Path list = Checkout.ROOT.resolve(module).resolve("api.txt");
        List<String> signatures = signaturesIn(PublicApi.packagesByModule().get(module));
        if (TestRun.isRecording()) {
            Files.write(list, signatures);
        }

        assertThat(signatures)
                .as("%s; if the change is meant, -Drecord writes it", list)
                .isEqualTo(Files.readAllLines(list));
    }

    /** The file was listed from the released classes. Each release adds its own, and no line is ever removed. */
    @Test
    void everyReleasedSignatureIsStillThere() throws IOException {
        List<String> released = Files.readAllLines(Checkout.RESOURCES.resolve("api/released.txt"));

        assertThat(released).contains("facet.automation.AtariSt: void menu(String,String)");
        assertThat(signaturesIn(PublicApi.packages())).containsAll(released);
    }

    private static List<String> signaturesIn(Set<String> packages) {
        return PublicApi.typesIn(packages).stream()
                .flatMap(type -> PublicApi.signaturesOf(type).stream())
                .toList();
    }
}
