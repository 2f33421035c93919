package facet.gem.aes.selector;

import facet.disk.name.DosName;
import facet.state.State;
import facet.state.StateValue;

/** One line of the selector's list. */
record Item(String name, boolean isFolder) implements StateValue<Item> {
    static final Item NONE = new Item("", false);

    /** As in {@code READ    .ME}. */
    String inColumns() {
        int dot = name.indexOf('.');
        return dot < 0 ? name : DosName.pad(name).substring(0, DosName.STEM_LENGTH) + name.substring(dot);
    }

    @Override
    public Item exchange(State state) {
        return new Item(state.text("name", name), state.bool("is-folder", isFolder));
    }
}
