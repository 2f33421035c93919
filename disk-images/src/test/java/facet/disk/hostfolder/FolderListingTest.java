package facet.disk.hostfolder;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.DirectoryEntry;
import facet.disk.Listing;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FolderListingTest {
    @Test
    void aSearchLooksOnlyAtWhatItFinds() {
        Children children = new Children();
        for (int number = 1000; number < 3000; number++) {
            children.put(new Node("F" + number, "", false));
        }
        List<String> seen = new ArrayList<>();
        Listing listing = new FolderListing(Listing.of(List.of()), children, node -> {
            seen.add(node.name);
            return new DirectoryEntry(node.name, 0, 0, HostVolume.UNDATED);
        });
        assertThat(listing.placesOf("F2500".hashCode())).containsExactly(1500);
        assertThat(listing.nextMatch("F2000", 0)).isEqualTo(1000);
        assertThat(listing.nextMatch("F2000", 1001)).isEqualTo(2000);
        assertThat(listing.nextMatch("*.*", 1501)).isEqualTo(1501);
        assertThat(seen).containsExactly("F2501");
    }
}
