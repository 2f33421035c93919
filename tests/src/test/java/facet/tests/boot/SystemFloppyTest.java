package facet.tests.boot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.disk.DosPath;
import facet.disk.filesystem.FatVolume;
import facet.hardware.memory.RamSize;
import facet.tests.Floppy;
import facet.tests.Guest;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The route of an early system floppy, with our own loader and image. */
class SystemFloppyTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"K512", "M4"})
    void theSystemOnTheDiskTakesTheMachineOver(RamSize ram) throws Exception {
        Floppy floppy = new Floppy().with("HOLE", new byte[1]).with("BETWEEN", new byte[3000]);
        FatVolume.on(floppy.disk()).delete(DosPath.parse("HOLE"));
        floppy.with("TOS.IMG", Guest.bytes("RAMSYS.BIN")).withBootCode(Guest.bytes("LOADER.BIN"));

        try (AtariSt st = AtariSt.boot(floppy.in(folder).withRam(ram))) {
            assertThat(st.screenshot().rgb(0, 0)).isEqualTo(0x00FF00);
            st.key("6");
            assertThat(st.screenshot().rgb(0, 0)).as("the colour of scancode 7").isEqualTo(0x0000FF);
        }
    }

    @Test
    void withoutTheImageTheLoaderReturnsToTheBuiltInSystem() throws Exception {
        try (AtariSt st = AtariSt.boot(
                new Floppy().withBootCode(Guest.bytes("LOADER.BIN")).in(folder))) {
            assertThat(st.text()).contains("TRASH");
        }
    }
}
