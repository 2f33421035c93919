package facet.tests.disks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import facet.tests.Corpus;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorpusDisksTest {
    private static final String SPEEDO =
            "disk-speedo-hd/SpeedoGDos_HD_Installation_disk_1_UK_CA500070-03_Rev_A00_0_raw.msa";
    private static final String FONT_GDOS = "disk-fontgdos-14/FontGDOS (1992-05-28)(Atari Corp.)[a].st";

    @ParameterizedTest
    @CsvSource({
        "disk-start-v1n2/V1N2.MSA, 1, 80, 9",
        "disk-adarod/adarod.msa, 1, 80, 9",
        "disk-sample-st/sample.st, 2, 80, 9",
        "disk-sample-msa/sample.msa, 2, 80, 9",
        "disk-saint/SainTDefault.msa, 2, 37, 9",
        "disk-steem402/STEEM402.ST, 2, 80, 9",
        "disk-cuddly/The_Cuddly_demo.msa, 2, 82, 10",
        "disk-overscan/overscan_top.st, 2, 80, 9",
        FONT_GDOS + ", 2, 80, 14",
        SPEEDO + ", 2, 82, 18"
    })
    void opensAndSurvivesBothFormats(String name, int sides, int tracks, int sectors) throws Exception {
        FloppyDisk disk = DiskImages.read(Corpus.file(name));

        assertThat(disk.geometry()).isEqualTo(new Geometry(sides, tracks, sectors));
        for (DiskFormat format : DiskFormat.values()) {
            assertThat(Arrays.mismatch(DiskImages.read(format.encode(disk)).bytes(), disk.bytes()))
                    .isEqualTo(-1);
        }
    }

    /** The figures are mtools's, from copies whose boot sector, FAT header or spare side was first put right. */
    @ParameterizedTest
    @CsvSource({
        "disk-start-v1n2/V1N2.MSA, 58, 314552",
        "disk-adarod/adarod.msa, 6, 52863",
        "disk-sample-st/sample.st, 3, 81",
        "disk-sample-msa/sample.msa, 3, 81",
        "disk-steem402/STEEM402.ST, 7, 116871",
        FONT_GDOS + ", 22, 1072261",
        SPEEDO + ", 25, 1118615"
    })
    void everyFileReads(String name, int count, int bytes) throws Exception {
        Volume volume = FatVolume.on(DiskImages.read(Corpus.file(name)));
        List<DosPath> files = volume.files();
        int read = 0;
        for (DosPath file : files) {
            read += volume.read(file).length;
        }

        assertThat(files).hasSize(count);
        assertThat(read).isEqualTo(bytes);
    }

    @Test
    void theStartDiskAndItsReversiHaveTheirPublishedHashes() throws Exception {
        FloppyDisk disk = DiskImages.read(Corpus.startDisk());
        byte[] accessory = FatVolume.on(disk).read(DosPath.parse("REVERSI.STQ\\REVERSI.ACC"));

        assertThat(hash("SHA-1", disk.bytes())).isEqualTo("c748fb642dfa516aec010c0fad75acdc20536a70");
        assertThat(hash("SHA-256", accessory))
                .isEqualTo("c952bbb1f4479de5e418ad295b3dc10c2735b7b2dfcf81067c248b22269ad9a9");
    }

    @ParameterizedTest
    @CsvSource({"zoo-nls/nls.zoo, a ZOO archive", "emutos/etos192us.img, a TOS ROM", "emutos/etos256us.img, a TOS ROM"})
    void otherKindsAreNamed(String name, String kind) {
        Path file = Corpus.file(name);
        assertThatIOException().isThrownBy(() -> DiskImages.read(file)).withMessageContaining(kind);
    }

    private static String hash(String algorithm, byte[] bytes) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(bytes));
    }
}
