package facet.disk.filesystem;

import facet.disk.DosPath;
import facet.disk.VolumeException;
import facet.disk.VolumeException.Reason;
import java.util.Arrays;
import java.util.List;

/** The bytes of one file, along its chain of clusters. */
final class FileContents {
    private final FolderTree tree;
    private final DosPath path;
    private final Slot slot;
    private final List<Integer> chain;
    private final int clusterBytes;
    private final int size;

    FileContents(FolderTree tree, DosPath path, Slot slot) {
        this.tree = tree;
        this.path = path;
        this.slot = slot;
        chain = tree.table().chain(slot.firstCluster());
        clusterBytes = tree.layout().bytesPerCluster();
        size = slot.entry().size();
    }

    /** The part of a damaged file that comes before the damage still reads. */
    byte[] read(int offset, int length) throws VolumeException {
        refuseIf(offset < 0 || length < 0, Reason.OUT_OF_RANGE);
        int count = Math.max(0, Math.min(length, size - offset));
        refuseIf(count > 0 && offset + count > capacity(), Reason.DAMAGED);
        byte[] bytes = new byte[count];
        for (int done = 0; done < count; ) {
            byte[] piece = tree.disk().read(positionOf(offset + done), pieceLength(offset + done, count - done));
            System.arraycopy(piece, 0, bytes, done, piece.length);
            done += piece.length;
        }
        return bytes;
    }

    int write(int offset, byte[] bytes) throws VolumeException {
        refuseIf(offset < 0 || offset > size, Reason.OUT_OF_RANGE);
        refuseIf(size > capacity() || !tree.table().isWhole(chain), Reason.DAMAGED);
        tree.table().extend(chain, (int) (((long) offset + bytes.length + clusterBytes - 1) / clusterBytes));
        int count = Math.min(bytes.length, capacity() - offset);
        for (int done = 0; done < count; ) {
            int length = pieceLength(offset + done, count - done);
            tree.disk().write(positionOf(offset + done), Arrays.copyOfRange(bytes, done, done + length));
            done += length;
        }
        if (count > 0) {
            slot.setContents(chain.get(0), Math.max(size, offset + count));
        }
        return count;
    }

    private int capacity() {
        return chain.size() * clusterBytes;
    }

    private int positionOf(int offset) {
        return tree.layout().positionOf(chain.get(offset / clusterBytes)) + offset % clusterBytes;
    }

    /** How much of {@code length} lies in the same cluster as {@code offset}. */
    private int pieceLength(int offset, int length) {
        return Math.min(length, clusterBytes - offset % clusterBytes);
    }

    private void refuseIf(boolean wrong, Reason reason) throws VolumeException {
        if (wrong) {
            throw new VolumeException(reason, path);
        }
    }
}
