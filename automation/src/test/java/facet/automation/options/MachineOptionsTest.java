package facet.automation.options;

import static facet.automation.options.MachineOption.ACC;
import static facet.automation.options.MachineOption.NO_ACC;
import static facet.automation.options.MachineOption.RES;
import static facet.automation.options.MachineOption.SEED;
import static facet.automation.options.MachineOptions.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.automation.error.BadInputException;
import facet.hardware.video.Resolution;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MachineOptionsTest {
    private final MachineOptions script =
            NONE.with(RES, "low").with(SEED, "7").with(ACC, "A.ACC").withMedium(Path.of("a.st"));

    @Test
    void whatIsSetWinsAndTheRestShowsThrough() {
        MachineOptions merged =
                NONE.with(RES, "HIGH").withMedium(Path.of("b.st")).over(script);
        assertThat(merged.resolution()).contains(Resolution.HIGH);
        assertThat(merged.media()).containsExactly(Path.of("b.st"));
        assertThat(merged.seed()).contains(7);
        assertThat(merged.accessories()).containsExactly(new Accessory.OnDisk("A.ACC"));
        assertThat(merged.ram()).isEmpty();
        assertThat(script.resolution()).contains(Resolution.LOW);
    }

    @Test
    void noAccOverridesTheAccessoriesBelow() {
        assertThat(NONE.with(NO_ACC).over(script).accessories()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0,0", "-2147483648,-2147483648", "4294967295,-1", "0xFF,255", "010,10"})
    void aSeedIsAny32Bits(String text, int seed) {
        assertThat(NONE.with(SEED, text).seed()).contains(seed);
    }

    @ParameterizedTest
    @CsvSource({
        "SEED,4294967296",
        "SEED,-2147483649",
        "SEED,one",
        "RAM,3M",
        "CLOCK,1986-02-30T12:00",
        "CLOCK,1979-12-31T23:59",
        "CLOCK,01/10/1986"
    })
    void aBadValueIsNamedWithItsOption(MachineOption option, String text) {
        assertThatThrownBy(() -> NONE.with(option, text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(option.flag(), text);
    }
}
