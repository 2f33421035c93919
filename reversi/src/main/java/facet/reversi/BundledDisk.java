package facet.reversi;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.text.AtariCharset;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;

/** The disk that Facet boots when it is given no media: our own Reversi accessory, and a note that says so. */
public final class BundledDisk {
    private static final String ACCESSORY = "REVERSI.ACC";

    /** Fixed, so that the disk is the same in every run. */
    private static final DosTimestamp WRITTEN = DosTimestamp.of(LocalDateTime.of(1986, 10, 1, 12, 0));

    /** Lines fit the 40 columns of low resolution. */
    private static final String README = """
            REVERSI.ACC

            This is the Facet project's rewrite of
            Christophe Bonnet's Reversi accessory
            (START magazine, Fall 1986), made from
            his article. It has none of the
            original's code. MIT licence.

            Choose Reversi in the Desk menu. You
            are black. Click a square to move;
            press any key to pass. When the game
            is over, click for a new one.

            To play the original, give Facet your
            own copy of the START disk:
              facet V1N2.MSA
            """;

    private BundledDisk() {}

    /** A new 720K disk, of which the caller has the only copy. */
    public static FloppyDisk create() {
        FloppyDisk disk = Fat12Volume.format(Geometry.DOUBLE_SIDED);
        Volume volume = FatVolume.on(disk);
        try {
            add(volume, ACCESSORY, accessory());
            add(volume, "README.TXT", AtariCharset.encode(README.replace("\n", "\r\n")));
        } catch (VolumeException e) {
            throw new IllegalStateException("a blank disk refused the bundled files", e);
        }
        disk.markSaved(); // only a guest's writes are changes
        return disk;
    }

    /** The 68000 executable that {@code guest/Makefile} builds. */
    public static byte[] accessory() {
        try (InputStream in = BundledDisk.class.getResourceAsStream(ACCESSORY)) {
            if (in == null) {
                throw new IllegalStateException(ACCESSORY + " is missing from this build of Facet");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void add(Volume volume, String name, byte[] contents) throws VolumeException {
        DosPath path = DosPath.parse(name);
        volume.create(path, DirectoryEntry.ARCHIVE, WRITTEN);
        volume.write(path, 0, contents);
    }
}
