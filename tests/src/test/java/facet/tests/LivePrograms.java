package facet.tests;

import facet.disk.Geometry;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskImages;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** Tiny programs for the tests of live sessions, most of which keep a count in one sector of drive A. */
public final class LivePrograms {
    private static final int SECTOR = 700;
    private static final int SECTOR_BYTES = 512;

    private static final String SUPER = "42A73F3C00204E415C8F";
    private static final String CNECIN = "3F3C00084E41548F";
    /** Initmous(0, 0, 0). */
    private static final String MOUSE_OFF = "42A742A742A74E4E4FEF000C";
    /** lea bss(pc),a0; addq.l #1,(a0); Rwabs(3, a0, 1, 700, 0). A branch of two bytes must follow. */
    private static final String COUNT = "41FA00205290" + "42673F3C02BC3F3C00012F083F3C00033F3C00044E4D4FEF000E";

    private LivePrograms() {}

    /** Counts each key. */
    public static Path keyCounter(Path folder) throws IOException {
        return write(folder.resolve("KEYS.TOS"), CNECIN + COUNT + "60D6");
    }

    /** Switches to low resolution, and then counts each key. */
    public static Path colourGame(Path folder) throws IOException {
        String setscreen = "42672F3CFFFFFFFF2F3CFFFFFFFF3F3C00054E4E4FEF000C";
        return write(folder.resolve("COLOUR.PRG"), setscreen + CNECIN + COUNT + "60D6");
    }

    /** Takes the mouse from the system as a game does, waits for a key, and then counts without a pause. */
    public static Path game(Path folder) throws IOException {
        return write(folder.resolve("GAME.TOS"), MOUSE_OFF + CNECIN + COUNT + "60DE");
    }

    /** Counts each key, which it watches for in the keyboard's buffer and so never waits in a call. */
    public static Path pollingGame(Path folder) throws IOException {
        // Iorec(1) into a3; then for ever: until its head and tail differ, and then Cnecin.
        String watch = "3F3C00013F3C000E4E4E588F2640" + "302B0006B06B000867F6";
        return write(folder.resolve("POLL.TOS"), SUPER + watch + CNECIN + COUNT + "60CC");
    }

    /** Creates the file K beside itself, keeps it open, and adds a K to it for each key. */
    public static Path keyLogger(Path folder) throws IOException {
        // lea name(pc),a3; Fcreate(a3, 0) into d3; then for ever: Cnecin, and Fwrite(d3, 1, a3).
        String create = "47FA002E" + "42672F0B3F3C003C4E41508F3600";
        String add = "2F0B2F3C000000013F033F3C00404E414FEF000C";
        return write(folder.resolve("LOG.TOS"), create + CNECIN + add + "60E2" + "4B00");
    }

    /** A disk whose count is 0. */
    public static Path disk(Path file) throws IOException {
        byte[] sectors = Fat12Volume.format(Geometry.DOUBLE_SIDED).bytes();
        ByteBuffer.wrap(sectors).putInt(SECTOR * SECTOR_BYTES, 0);
        return Files.write(file, sectors);
    }

    public static int countOn(Path disk) throws IOException {
        return ByteBuffer.wrap(DiskImages.read(disk).readSector(SECTOR)).getInt();
    }

    private static Path write(Path file, String code) throws IOException {
        return Files.write(file, Guest.program(HexFormat.of().parseHex(code), SECTOR_BYTES));
    }
}
