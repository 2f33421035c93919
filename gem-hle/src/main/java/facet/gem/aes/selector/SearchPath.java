package facet.gem.aes.selector;

import facet.disk.DirectoryEntry;
import facet.disk.name.DosName;
import facet.gem.gemdos.GemdosException;
import facet.gem.gemdos.SystemFiles;
import facet.state.State;
import facet.state.StateValue;
import facet.tos.program.PathText;
import java.util.Comparator;
import java.util.List;

/**
 * What the selector shows, as in {@code A:\GAMES\*.PRG}.
 *
 * @param folder ends with a backslash
 */
record SearchPath(String folder, String mask) implements StateValue<SearchPath> {
    static final SearchPath NONE = new SearchPath("", "");

    /** Supplies what a program or the user has left out. */
    static SearchPath complete(String text, SystemFiles files) {
        String path = DosName.inCapitals(text);
        String folder = PathText.folderOf(path);
        String mask = PathText.nameOf(path);
        try {
            folder = files.fullFolder(folder);
        } catch (GemdosException noSuchDrive) {
            folder = files.currentFolder();
        }
        return new SearchPath(folder, mask.isEmpty() ? "*.*" : mask);
    }

    int drive() {
        return folder.charAt(0) - 'A';
    }

    /** Folders first, then the files that match, each by name. A folder that cannot be read is empty. */
    List<Item> list(SystemFiles files) {
        try {
            return files.listVisible(folder, mask).stream()
                    .sorted(Comparator.comparing(DirectoryEntry::isFile)
                            .thenComparing(entry -> DosName.pad(entry.name())))
                    .map(entry -> new Item(entry.name(), entry.isFolder()))
                    .toList();
        } catch (GemdosException unreadable) {
            return List.of();
        }
    }

    @Override
    public String toString() {
        return folder + mask;
    }

    @Override
    public SearchPath exchange(State state) {
        return new SearchPath(state.text("folder", folder), state.text("mask", mask));
    }
}
