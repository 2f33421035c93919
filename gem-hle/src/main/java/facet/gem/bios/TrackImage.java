package facet.gem.bios;

import facet.disk.Geometry;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.IntStream;

/** What the controller's Write Track command is fed to make an ordinary track. */
public record TrackImage(int track, int side, List<Integer> sectors, int virgin) {
    private static final int GAP = 0x4E;
    private static final int SYNC_MARK = 0xF5;
    private static final int WRITE_CRC = 0xF7;
    private static final int DATA_MARK = 0xFB;
    private static final int ID_MARK = 0xFE;
    private static final int SIZE_512 = 2;
    /** The lengths of the WD1772's data sheet. */
    private static final int GAP_AFTER_INDEX = 60;

    private static final int GAP_AFTER_ID = 22;
    private static final int GAP_AFTER_DATA = 40;
    private static final int ZEROS_BEFORE_MARK = 12;
    private static final int SYNC_MARKS = 3;
    /** The controller takes bytes up to the index hole: more than either of these leaves over. */
    private static final int LAST_GAP = 1400;

    private static final int SHORTEST_IMAGE = 6400;

    /** The numbers from 1 to {@code count}, each {@code interleave} places after the one before. */
    public static List<Integer> interleaved(int count, int interleave) {
        int[] numbers = new int[count];
        int place = 0;
        for (int number = 1; number <= count; number++) {
            while (numbers[place] != 0) {
                place = (place + 1) % count;
            }
            numbers[place] = number;
            place = Math.floorMod(place + interleave, count);
        }
        return IntStream.of(numbers).boxed().toList();
    }

    byte[] bytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        repeat(out, GAP, GAP_AFTER_INDEX);
        for (int sector : sectors) {
            mark(out, ID_MARK);
            IntStream.of(track, side, sector, SIZE_512, WRITE_CRC).forEach(out::write);
            repeat(out, GAP, GAP_AFTER_ID);
            mark(out, DATA_MARK);
            for (int i = 0; i < Geometry.SECTOR_BYTES; i++) {
                out.write(i % 2 == 0 ? virgin >> Byte.SIZE : virgin);
            }
            out.write(WRITE_CRC);
            repeat(out, GAP, GAP_AFTER_DATA);
        }
        repeat(out, GAP, Math.max(LAST_GAP, SHORTEST_IMAGE - out.size()));
        return out.toByteArray();
    }

    private static void mark(ByteArrayOutputStream out, int mark) {
        repeat(out, 0, ZEROS_BEFORE_MARK);
        repeat(out, SYNC_MARK, SYNC_MARKS);
        out.write(mark);
    }

    private static void repeat(ByteArrayOutputStream out, int value, int count) {
        for (int i = 0; i < count; i++) {
            out.write(value);
        }
    }
}
