package facet.disk.filesystem;

import facet.disk.DirectoryEntry;
import facet.disk.name.DosName;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A folder's slots, used and free. The root's first cluster is {@link AllocationTable#NONE}. */
record Folder(int firstCluster, List<Slot> slots) {
    boolean isRoot() {
        return firstCluster == AllocationTable.NONE;
    }

    List<DirectoryEntry> entries() {
        return used().stream().map(Slot::entry).toList();
    }

    /** The file or folder with that normalised name. */
    Optional<Slot> named(String name) {
        return first(
                entry -> !entry.isLabel() && DosName.normalise(entry.name()).equals(name));
    }

    Optional<Slot> label() {
        return first(DirectoryEntry::isLabel);
    }

    /** A free slot, which the caller must fill. */
    Optional<Slot> claimFree() {
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            if (slot.isEnd() && i + 1 < slots.size()) {
                // Whatever lies past the end must not turn into entries.
                slots.get(i + 1).markEnd();
            }
            if (slot.isFree()) {
                return Optional.of(slot);
            }
        }
        return Optional.empty();
    }

    boolean isFull() {
        return slots.stream().noneMatch(Slot::isFree);
    }

    private Optional<Slot> first(Predicate<DirectoryEntry> wanted) {
        return used().stream().filter(slot -> wanted.test(slot.entry())).findFirst();
    }

    List<Slot> used() {
        return slots.stream()
                .takeWhile(slot -> !slot.isEnd())
                .filter(Slot::holdsEntry)
                .toList();
    }
}
