package facet.hardware.floppy;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.state.State;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloppyDriveTest {
    private final FloppyDrive drive = new FloppyDrive(() -> 0);
    private final FloppyDrive other = new FloppyDrive(() -> 0);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theStateHoldsTheDiskAndWhetherItNeedsSaving(boolean saved) {
        FloppyDisk disk = new FloppyDisk(new Geometry(2, 3, 10));
        byte[] sector = new byte[512];
        Arrays.fill(sector, (byte) 0xE5);
        disk.writeSector(59, sector);
        if (saved) {
            disk.markSaved();
        }
        drive.insert(disk);
        drive.setWriteProtected(true);
        FloppyDisk bystander = new FloppyDisk(disk.geometry());
        other.insert(bystander);

        State.restore(other, State.save(drive));

        assertThat(drive.disk()).isSameAs(disk);
        assertThat(other.disk().geometry()).isEqualTo(disk.geometry());
        assertThat(other.disk().bytes()).isEqualTo(disk.bytes());
        assertThat(other.disk().isModified()).isEqualTo(!saved);
        assertThat(other.isWriteProtected()).isTrue();
        assertThat(bystander.bytes()).containsOnly(0);
    }

    @Test
    void anEmptyDriveIsRestoredEmpty() {
        other.insert(new FloppyDisk(Geometry.SINGLE_SIDED));
        State.restore(other, State.save(drive));
        assertThat(other.disk()).isNull();
    }
}
