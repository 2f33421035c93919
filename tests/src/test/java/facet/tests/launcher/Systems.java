package facet.tests.launcher;

import facet.tests.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The two systems that a script can be replayed on. */
enum Systems {
    BUILT_IN,
    ROM;

    /** The script and its outputs go into the folder. */
    Outcome replay(Path folder, String steps, Object... more) throws IOException {
        Path script = Files.writeString(folder.resolve("test.script"), steps);
        List<Object> arguments = new ArrayList<>(List.of("replay", script, "--out", folder.resolve("out")));
        arguments.addAll(List.of(more));
        if (this == ROM) {
            arguments.addAll(List.of("--tos", Corpus.rom()));
        }
        return Facet.run(arguments.toArray());
    }
}
