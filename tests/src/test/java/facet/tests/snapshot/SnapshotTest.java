package facet.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.options.MachineOptions;
import facet.automation.screen.Picture;
import facet.automation.snapshot.Snapshot;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import facet.reversi.BundledDisk;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    private static final Host HOST = Host.headless().withDefaultDisk(BundledDisk::create);

    @Test
    void takesAMoveBack() {
        try (AtariSt st = AtariSt.boot(MachineOptions.NONE, HOST)) {
            st.menu("Desk", "Reversi");
            Snapshot start = st.snapshot();
            long frames = st.frames();
            st.click(337, 217);
            Picture afterMove = Picture.of(st.screenshot());
            assertThat(st.text()).contains("03").doesNotContain("02");

            st.restore(start);

            assertThat(st.frames()).isEqualTo(frames);
            assertThat(st.text()).contains("02").doesNotContain("03");
            st.click(337, 217);
            assertThat(Picture.of(st.screenshot()).differenceFrom(afterMove).count())
                    .isZero();
        }
    }

    @Test
    void aMachineBecomesOneOfAnotherKind() {
        try (AtariSt mono = AtariSt.boot(MachineOptions.NONE, HOST);
                AtariSt colour = AtariSt.boot(
                        MachineOptions.NONE.withResolution(Resolution.LOW).withRam(RamSize.K512), HOST)) {
            mono.restore(colour.snapshot());
            mono.menu("Desk", "Reversi");

            assertThat(mono.options().ram()).contains(RamSize.K512);
            assertThat(mono.screenshot().width()).isEqualTo(320);
            assertThat(mono.windows()).hasSize(colour.windows().size() + 1);
        }
    }
}
