package facet.gem.aes.selector;

import facet.state.State;

/** One line of the selector's list. */
record Item(String name, boolean isFolder) {
    static final Item NONE = new Item("", false);

    Item exchange(State state) {
        return new Item(state.text(name), state.bool(isFolder));
    }
}
