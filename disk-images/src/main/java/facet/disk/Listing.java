package facet.disk;

import facet.disk.name.DosName;
import java.util.List;
import java.util.stream.IntStream;

/** A folder's entries by their places, for a search that takes one at a time. */
public interface Listing {
    static Listing of(List<DirectoryEntry> entries) {
        return new Listing() {
            @Override
            public int size() {
                return entries.size();
            }

            @Override
            public DirectoryEntry get(int place) {
                return entries.get(place);
            }
        };
    }

    int size();

    DirectoryEntry get(int place);

    /** The first place, from that one on, whose name {@linkplain DosName#matches matches}; the size if none does. */
    default int nextMatch(String pattern, int from) {
        for (int place = from; place < size(); place++) {
            if (DosName.matches(pattern, get(place).name())) {
                return place;
            }
        }
        return size();
    }

    /** In order, the places of the names with that {@link String#hashCode}, which is all that a DTA has room for. */
    default IntStream placesOf(int nameHash) {
        return IntStream.range(0, size()).filter(place -> get(place).name().hashCode() == nameHash);
    }
}
