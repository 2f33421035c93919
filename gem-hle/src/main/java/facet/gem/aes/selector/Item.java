package facet.gem.aes.selector;

import facet.state.State;
import facet.state.StateValue;

/** One line of the selector's list. */
record Item(String name, boolean isFolder) implements StateValue<Item> {
    static final Item NONE = new Item("", false);

    @Override
    public Item exchange(State state) {
        return new Item(state.text("name", name), state.bool("is-folder", isFolder));
    }
}
