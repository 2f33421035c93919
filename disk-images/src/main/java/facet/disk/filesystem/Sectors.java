package facet.disk.filesystem;

import static facet.disk.Geometry.SECTOR_BYTES;

/** What a file system lies on: sectors of 512 bytes, numbered from 0. */
public interface Sectors {
    byte[] readSector(int logical);

    void writeSector(int logical, byte[] sector);

    /** Bytes from a position that is counted from the start of sector 0. */
    default byte[] read(int position, int length) {
        byte[] bytes = new byte[length];
        for (int done = 0; done < length; ) {
            int offset = (position + done) % SECTOR_BYTES;
            int count = Math.min(SECTOR_BYTES - offset, length - done);
            System.arraycopy(readSector((position + done) / SECTOR_BYTES), offset, bytes, done, count);
            done += count;
        }
        return bytes;
    }

    default void write(int position, byte[] bytes) {
        for (int done = 0; done < bytes.length; ) {
            int logical = (position + done) / SECTOR_BYTES;
            int offset = (position + done) % SECTOR_BYTES;
            int count = Math.min(SECTOR_BYTES - offset, bytes.length - done);
            byte[] sector = readSector(logical);
            System.arraycopy(bytes, done, sector, offset, count);
            writeSector(logical, sector);
            done += count;
        }
    }
}
