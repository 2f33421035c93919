package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Tools;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game in a real terminal, which a private tmux server provides. */
class ReversiTerminalTest {
    private static final int MOST_LOOKS = 1200;

    /** The trap keeps the shell alive through Ctrl+C. */
    private static final String AROUND_THE_GAME = """
            trap : INT
            unset NO_COLOR
            modes=$(stty -g)
            "$@"
            status=$?
            [ "$modes" = "$(stty -g)" ] && echo "restored after status $status"
            echo ended
            read -r line
            """;

    @TempDir
    Path folder;

    @Test
    void arrowsAndUndoWorkInColourAndCtrlCRestoresTheTerminal() throws Exception {
        Path script = Files.writeString(folder.resolve("game.sh"), AROUND_THE_GAME);
        List<String> session = new ArrayList<>(List.of("new-session", "-d", "sh", script.toString()));
        session.addAll(Facet.process("reversi", "--opponent", "oneliner").command());
        tmux(session.toArray(String[]::new));
        try {
            await("e6 turns 1 disc");
            assertThat(tmux("capture-pane", "-p", "-e")).contains("\033[42m");
            tmux("send-keys", "Right", "Enter");
            assertThat(await("The one-liner played f6")).contains("[○]");
            tmux("send-keys", "u");
            assertThat(await("r redo")).doesNotContain("[○]");
            tmux("send-keys", "C-c");
            assertThat(await("ended")).contains("restored after status 130").doesNotContain("error");
        } finally {
            tmux("kill-server");
        }
    }

    private String await(String text) throws Exception {
        String screen = "";
        for (int looks = 0; looks < MOST_LOOKS && !screen.contains(text); looks++) {
            Thread.sleep(50);
            screen = tmux("capture-pane", "-p");
        }
        assertThat(screen).contains(text);
        return screen;
    }

    private String tmux(String... arguments) throws Exception {
        ProcessBuilder tmux = new ProcessBuilder(
                Tools.require("tmux").toString(),
                "-u",
                "-f",
                "/dev/null",
                "-S",
                folder.resolve("tmux").toString());
        tmux.command().addAll(List.of(arguments));
        Process process = tmux.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
