package facet.tests.automation;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.fat.Fat12Volume;
import facet.text.AtariCharset;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What a program receives for each kind of input, as WATCHER.ACC notes it. */
class InputTest {
    @Test
    void keysArriveWithTheirScancodesAndCharacters() throws Exception {
        assertThat(notesOn(st -> {
                    st.type("aA!\n");
                    st.key("Ctrl+C");
                    st.key("F1");
                }))
                .containsExactly("key $1e61", "key $1e41", "key $221", "key $1c0d", "key $2e03", "key $3b00");
    }

    @Test
    void eachLeftClickIsOneEvent() throws Exception {
        assertThat(notesOn(st -> {
                    st.click(130, 100);
                    st.rightClick(140, 110);
                    st.doubleClick(150, 120);
                }))
                .containsExactly("click 130,100", "click 150,120", "click 150,120");
    }

    private List<String> notesOn(Consumer<AtariSt> input) throws Exception {
        FloppyDisk disk = Fat12Volume.format(Geometry.SINGLE_SIDED);
        Volume volume = Fat12Volume.open(disk);
        DosPath watcher = DosPath.parse("WATCHER.ACC");
        try (InputStream in = getClass().getResourceAsStream("/guest/WATCHER.ACC")) {
            volume.create(watcher, 0, new DosTimestamp(0, 0));
            volume.write(watcher, 0, in.readAllBytes());
        }
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE, Host.headless().withDefaultDisk(() -> disk))) {
            st.menu("Desk", "Watcher");
            input.accept(st);
        }
        return AtariCharset.decode(volume.read(DosPath.parse("WATCHER.TXT")))
                .lines()
                .filter(line -> !line.startsWith("message"))
                .toList();
    }
}
