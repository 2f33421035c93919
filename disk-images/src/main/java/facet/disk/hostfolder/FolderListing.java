package facet.disk.hostfolder;

import facet.disk.DirectoryEntry;
import facet.disk.Listing;
import facet.disk.name.DosName;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The {@code dots} and then the children. Only the entries that are asked for are made. */
record FolderListing(Listing dots, Children children, Function<Node, DirectoryEntry> entryOf) implements Listing {
    @Override
    public int size() {
        return dots.size() + children.inOrder().size();
    }

    @Override
    public DirectoryEntry get(int place) {
        return place < dots.size()
                ? dots.get(place)
                : entryOf.apply(children.inOrder().get(place - dots.size()));
    }

    @Override
    public int nextMatch(String pattern, int from) {
        if (DosName.hasWildcards(pattern) || dots.nextMatch(pattern, from) < dots.size()) {
            return Listing.super.nextMatch(pattern, from);
        }
        Node node = children.get(DosName.normalise(pattern));
        return node != null && placeOf(node) >= from ? placeOf(node) : size();
    }

    @Override
    public IntStream placesOf(int nameHash) {
        return IntStream.concat(
                dots.placesOf(nameHash),
                children.withNameHash(nameHash).stream().mapToInt(this::placeOf).sorted());
    }

    private int placeOf(Node node) {
        return dots.size() + children.placeOf(node);
    }
}
