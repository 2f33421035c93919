package facet.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A short share of the {@link Soak}, with our own accessories so that it is the same everywhere. */
class SoakTest {
    @Test
    void theSystemOutlastsARandomUser() throws Exception {
        Soak soak = new Soak(DeskAccessory.ours(), new PrintStream(OutputStream.nullOutputStream()));

        Tally tally = soak.run(Duration.ofSeconds(75), 2);

        assertThat(tally.of("accessories")).hasSize(6);
        assertThat(tally.of("windows")).containsKeys("opened", "closed");
        assertThat(tally.of("dialogs")).hasSizeGreaterThan(1);
        assertThat(tally.of("checks")).containsKey("answered");
    }
}
