package facet.reversi;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.filesystem.FatVolume;
import facet.text.AtariCharset;
import org.junit.jupiter.api.Test;

class BundledDiskTest {
    private final FloppyDisk disk = BundledDisk.create();
    private final Volume volume = FatVolume.on(disk);

    @Test
    void holdsTheAccessoryInItsRoot() throws VolumeException {
        assertThat(volume.list(DosPath.ROOT))
                .extracting(DirectoryEntry::name)
                .containsExactly("REVERSI.ACC", "README.TXT");
        assertThat(volume.read(DosPath.parse("REVERSI.ACC")))
                .startsWith(0x60, 0x1a)
                .isEqualTo(BundledDisk.accessory());
    }

    @Test
    void saysThatItIsARewriteInLinesThatFitLowResolution() throws VolumeException {
        String readme = AtariCharset.decode(volume.read(DosPath.parse("README.TXT")));

        assertThat(readme).contains("rewrite");
        assertThat(readme.split("\r\n")).allMatch(line -> line.length() < 40);
    }

    @Test
    void isAnUnmodified720KDisk() {
        assertThat(disk.bytes()).hasSize(720 * 1024);
        assertThat(disk.isModified()).isFalse();
    }

    @Test
    void isTheSameEachTimeWhateverWasDoneToAnEarlierOne() throws VolumeException {
        byte[] first = disk.bytes();
        volume.delete(DosPath.parse("REVERSI.ACC"));

        assertThat(BundledDisk.create().bytes()).isEqualTo(first);
    }
}
