package facet.automation.junit;

import facet.automation.AtariSt;
import facet.automation.error.BadInputException;
import facet.automation.error.GuestCrashException;
import facet.engine.files.UserFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a machine leaves in its folder when its test fails: the screen, the log and a snapshot. */
final class Evidence {
    private static final String LOG = "calls.log";
    private static final String PICTURE = "screen.png";
    private static final String TEXT = "screen.txt";
    private static final String NOTICES = "notices.txt";
    private static final String SNAPSHOT = "machine.snap";

    private final Path folder;

    /** Null if it has not got as far as to settle. */
    private @Nullable AtariSt st;

    /** Says where the files are, under the failure's stack trace. */
    private static final class Note extends Exception {
        private static final long serialVersionUID = 1;

        Note(String message) {
            super(message, null, false, false);
        }
    }

    Evidence(Path folder) {
        this.folder = folder;
        deleteFiles();
    }

    Path log() {
        return folder.resolve(LOG);
    }

    void comesFrom(AtariSt machine) {
        st = machine;
    }

    /** What the machine has to say after the test's last step. */
    void awaitEnding() {
        if (st != null) {
            st.finish();
        }
    }

    void abandon() {
        if (st != null) {
            st.abandon();
        }
    }

    void discard() {
        if (st != null) {
            st.close();
        }
        deleteFiles();
    }

    void keep(Throwable failure, List<String> notices) {
        failure.addSuppressed(new Note("the machine's screen, log and snapshot are in " + folder.toAbsolutePath()));
        try (AtariSt machine = st) {
            writeLines(NOTICES, notices);
            if (machine != null) {
                writeLines(TEXT, machine.text());
                machine.save(folder.resolve(SNAPSHOT));
                photograph(machine);
            }
        }
    }

    private void photograph(AtariSt machine) {
        try {
            machine.screenshot(folder.resolve(PICTURE));
        } catch (GuestCrashException inThatVeryFrame) {
            machine.screenshot(folder.resolve(PICTURE));
        }
    }

    private void writeLines(String name, List<String> lines) {
        if (!lines.isEmpty()) {
            UserFiles.overwrite(
                    folder.resolve(name), (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    private void deleteFiles() {
        try {
            for (String name : List.of(LOG, PICTURE, TEXT, NOTICES, SNAPSHOT)) {
                Files.deleteIfExists(folder.resolve(name));
            }
        } catch (IOException e) {
            throw BadInputException.unwritable(folder, e);
        }
        // It stays if it holds anything else.
        folder.toFile().delete();
    }
}
