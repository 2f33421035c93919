package facet.disk.hostfolder;

import java.nio.file.Path;

/** Host files that a drive does not show, such as the outputs of the run itself. All paths are real. */
public interface Hidden {
    Hidden NOTHING = new Hidden() {
        @Override
        public boolean includes(Path entry) {
            return false;
        }

        @Override
        public boolean liesIn(Path folder) {
            return false;
        }
    };

    boolean includes(Path entry);

    /** Whether any of it does, or will, at any depth. A folder that holds nothing else is hidden too. */
    boolean liesIn(Path folder);
}
