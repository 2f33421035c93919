package facet.gem.gemdos;

import facet.disk.DirectoryEntry;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.VolumeException.Reason;
import facet.disk.filesystem.BiosParameterBlock;
import facet.disk.filesystem.FatVolume;
import facet.gem.bios.Floppies;
import facet.gem.kernel.Kernel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The files of a drive that a program's driver serves, such as a RAM disk, laid out as its Getbpb says. */
final class DriverVolume implements Volume {
    /** The words of a BPB. */
    private static final int RECSIZ = 0;

    private static final int CLSIZ = 1;
    private static final int RDLEN = 3;
    private static final int FSIZ = 4;
    private static final int FATREC = 5;
    private static final int DATREC = 6;
    private static final int NUMCL = 7;
    private static final int BFLAGS = 8;

    private static final int SIXTEEN_BIT_FAT = 1;
    private static final int ADDRESSABLE_SECTORS = 0x10000;

    /** Of a cluster, a FAT or the root, which are read whole. */
    private static final int MOST_SECTORS = 256;

    private interface Operation<T> {
        T on(Volume files) throws VolumeException;
    }

    private interface Change {
        void on(Volume files) throws VolumeException;
    }

    private final Kernel kernel;
    private final int drive;
    private final int[] bpb = new int[BFLAGS + 1];

    DriverVolume(Kernel kernel, int drive, int parameterBlock) {
        this.kernel = kernel;
        this.drive = drive;
        Arrays.setAll(bpb, word -> kernel.memory().readWord(parameterBlock + word * Short.BYTES));
    }

    @Override
    public List<DirectoryEntry> list(DosPath folder) throws VolumeException {
        return perform(files -> files.list(folder));
    }

    @Override
    public Optional<DirectoryEntry> find(DosPath path) throws VolumeException {
        return perform(files -> files.find(path));
    }

    @Override
    public byte[] read(DosPath file, int offset, int length) throws VolumeException {
        return perform(files -> files.read(file, offset, length));
    }

    @Override
    public int write(DosPath file, int offset, byte[] bytes) throws VolumeException {
        return perform(files -> files.write(file, offset, bytes));
    }

    @Override
    public void create(DosPath file, int attributes, DosTimestamp timestamp) throws VolumeException {
        change(files -> files.create(file, attributes, timestamp));
    }

    @Override
    public void delete(DosPath file) throws VolumeException {
        change(files -> files.delete(file));
    }

    @Override
    public void makeFolder(DosPath folder, DosTimestamp timestamp) throws VolumeException {
        change(files -> files.makeFolder(folder, timestamp));
    }

    @Override
    public void removeFolder(DosPath folder) throws VolumeException {
        change(files -> files.removeFolder(folder));
    }

    @Override
    public void rename(DosPath from, DosPath to) throws VolumeException {
        change(files -> files.rename(from, to));
    }

    @Override
    public void setAttributes(DosPath path, int attributes) throws VolumeException {
        change(files -> files.setAttributes(path, attributes));
    }

    @Override
    public void setTimestamp(DosPath path, DosTimestamp timestamp) throws VolumeException {
        change(files -> files.setTimestamp(path, timestamp));
    }

    @Override
    public Space space() throws VolumeException {
        return perform(Volume::space);
    }

    private void change(Change change) throws VolumeException {
        perform(files -> {
            change.on(files);
            return true;
        });
    }

    private <T> T perform(Operation<T> operation) throws VolumeException {
        DriverSectors sectors = new DriverSectors(kernel, drive);
        int entryBits = (bpb[BFLAGS] & SIXTEEN_BIT_FAT) != 0 ? 16 : 12;
        try {
            T result = operation.on(FatVolume.on(sectors, layout(), entryBits));
            sectors.flush();
            return result;
        } catch (DriverSectors.Failure failure) {
            boolean isProtected = failure.error == Reason.WRITE_PROTECTED.gemdosError();
            throw new VolumeException(isProtected ? Reason.WRITE_PROTECTED : Reason.DAMAGED);
        }
    }

    /** A BPB names the second FAT. The first lies before it, and the root after it. */
    private BiosParameterBlock layout() throws VolumeException {
        int fats = (bpb[BFLAGS] & Floppies.ONE_FAT) != 0 || bpb[FATREC] < bpb[FSIZ] ? 1 : 2;
        int rootSectors = bpb[DATREC] - bpb[FATREC] - bpb[FSIZ];
        if (bpb[RECSIZ] != Geometry.SECTOR_BYTES
                || rootSectors < bpb[RDLEN]
                || IntStream.of(bpb[CLSIZ], bpb[FSIZ], rootSectors).anyMatch(size -> size < 1 || size > MOST_SECTORS)) {
            throw new VolumeException(Reason.NO_FILE_SYSTEM);
        }
        int firstFat = bpb[FATREC] - (fats - 1) * bpb[FSIZ];
        int sectors = bpb[DATREC] + Math.min(bpb[NUMCL] * bpb[CLSIZ], ADDRESSABLE_SECTORS - bpb[DATREC]);
        return new BiosParameterBlock(bpb[CLSIZ], firstFat, fats, bpb[FSIZ], rootSectors, sectors);
    }
}
