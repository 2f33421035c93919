package facet.tests.differential;

import facet.hardware.video.Resolution;
import facet.text.AtariCharset;
import facet.tos.memory.SystemVariables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CookieJarTest {
    @Test
    void itDescribesAPlainSt() {
        Differential.assertAsRecorded("cookie-jar", Resolution.HIGH, probe -> {
            Map<String, Integer> cookies = new HashMap<>();
            for (int at = probe.memory.readLong(SystemVariables.P_COOKIES); probe.memory.readLong(at) != 0; at += 8) {
                cookies.put(AtariCharset.decode(probe.memory.readBytes(at, 4)), probe.memory.readLong(at + 4));
            }
            List.of("_CPU", "_VDO", "_MCH", "_SND").forEach(name -> probe.note(name, cookies.get(name)));
        });
    }
}
