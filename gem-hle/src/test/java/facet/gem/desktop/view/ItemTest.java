package facet.gem.desktop.view;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.desktop.settings.SortOrder;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ItemTest {
    @Test
    void theLargestFileLeadsEvenWithTheTopBitOfItsSizeSet() {
        Stream<Item> files = Stream.of(file("SMALL", 1), file("HUGE", 0x8000_0000), file("LARGE", 0x7FFF_FFFF));

        assertThat(files.sorted(Item.order(SortOrder.SIZE)).map(Item::name)).containsExactly("HUGE", "LARGE", "SMALL");
    }

    private static Item file(String name, int size) {
        return new Item("A:\\" + name, 0, size, Item.TRASH.timestamp());
    }
}
