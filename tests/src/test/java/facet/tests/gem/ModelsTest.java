package facet.tests.gem;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.options.MachineOptions;
import facet.automation.steps.Driver;
import facet.hardware.bus.Memory;
import facet.hardware.model.Model;
import facet.hardware.model.Rate;
import facet.hardware.video.Resolution;
import facet.tests.Hosts;
import facet.tos.memory.GuestStrings;
import facet.tos.memory.SystemVariables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The header and the cookies are tos.hyp's, and the addresses are those in STOS 2.06's table of versions. */
class ModelsTest {
    @ParameterizedTest
    @CsvSource({
        "ST,      HZ_50, 0xFC0000, 0x104, 0x04061989, 1, 2, 0,       1, 0xE3E, 0x2882",
        "MEGA_ST, HZ_60, 0xFC0000, 0x104, 0x04061989, 0, 0, 0,       1, 0xE3E, 0x2882",
        "STE,     HZ_50, 0xE00000, 0x162, 0x01111990, 1, 2, 0x10000, 3, 0xE7E, 0x28C2"
    })
    void theSystemFollowsTheModel(
            Model model,
            Rate rate,
            int base,
            int version,
            int date,
            int conf,
            int sync,
            int machine,
            int sound,
            int mousevec,
            int pointer) {
        MachineOptions options =
                MachineOptions.NONE.withModel(model).withRate(rate).withResolution(Resolution.LOW);
        try (Driver st = (Driver) AtariSt.boot(options, Hosts.QUIET_WITH_BUNDLED_DISK)) {
            st.restore(st.snapshot());
            st.reset();
            st.menu("Desk", "Reversi");
            st.expectWindow("REVERSI");
            st.move(123, 45);
            Memory memory = st.run().machine().board().memory();
            assertThat(memory.readLong(SystemVariables.SYSBASE)).isEqualTo(base);
            assertThat(List.of(memory.readWord(base + 2), memory.readLong(base + 0x18), memory.readWord(base + 0x1C)))
                    .containsExactly(version, date, conf);
            assertThat(memory.readByte(0xFF820A) & 3).isEqualTo(sync);
            assertThat(cookies(memory))
                    .containsEntry("_MCH", machine)
                    .containsEntry("_VDO", machine)
                    .containsEntry("_SND", sound);
            assertThat(memory.readLong(mousevec)).isBetween(base, base + 0x1000);
            assertThat(memory.readLong(pointer)).isEqualTo(123 << Short.SIZE | 45);
        }
    }

    private static Map<String, Integer> cookies(Memory memory) {
        Map<String, Integer> cookies = new HashMap<>();
        for (int at = memory.readLong(SystemVariables.P_COOKIES); memory.readLong(at) != 0; at += 8) {
            cookies.put(GuestStrings.read(memory, at, Integer.BYTES), memory.readLong(at + Integer.BYTES));
        }
        return cookies;
    }
}
