package facet.demos;

import facet.automation.screen.Picture;
import facet.engine.screen.PngReader;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The {@code hatari} on the PATH, in its exact mode and with no display, stepped through its debugger. */
final class HatariRun implements AutoCloseable {
    private static final String OPTIONS = "hatari --sound off --borders on --statusbar off --drive-led off"
            + " --max-width 832 --max-height 552 --frameskips 0 --fast-forward on --fast-boot off --timer-d off"
            + " --protect-floppy off --confirm-quit off --alert-level fatal";
    private static final int MOST_MINUTES = 5;
    private static final String SPACE = "0x39";

    private final Process process;
    private final Writer commands;
    private final BufferedReader answers;
    private final Path events;

    private HatariRun(Setup setup, Path home) throws IOException {
        Demo demo = setup.demo();
        events = home.resolve("events");
        ProcessBuilder command = new ProcessBuilder(OPTIONS.split(" "));
        int kilobytes = demo.machine().ram().orElseThrow().bytes() / 1024;
        List<Object> more = List.of(
                "--machine",
                demo.model(),
                "--memsize",
                kilobytes,
                "--monitor",
                demo.resolution().equals("high") ? "mono" : "rgb",
                "--fastfdc",
                demo.isDisk() ? "off" : "on",
                "--tos",
                setup.rom(),
                "--disk-a",
                Files.copy(setup.disk(), home.resolve(setup.disk().getFileName())),
                "--cmd-fifo",
                events,
                "--parse",
                Files.writeString(home.resolve("start.ini"), "b VBL = 1 :once :quiet\n"));
        more.forEach(word -> command.command().add(word.toString()));
        // A home of its own keeps the user's settings out.
        command.environment().put("HOME", home.toString());
        command.environment().put("SDL_VIDEODRIVER", "dummy");
        command.environment().put("TERM", "dumb");
        process = command.redirectOutput(Redirect.DISCARD).start();
        commands = process.outputWriter();
        answers = process.errorReader();
        CompletableFuture.delayedExecutor(MOST_MINUTES, TimeUnit.MINUTES).execute(process::destroyForcibly);
    }

    /** Of each of the item's frames, with each line once. */
    static List<Picture> pictures(Setup setup, Path home) throws IOException {
        List<Picture> pictures = new ArrayList<>();
        try (HatariRun hatari = new HatariRun(setup, home)) {
            if (setup.demo().waitsForSpace()) {
                hatari.runTo(Setup.SPACE_FRAME);
                hatari.send("keydown " + SPACE);
                hatari.runTo(Setup.SPACE_FRAME + Setup.SPACE_HELD_FRAMES);
                hatari.send("keyup " + SPACE);
            }
            for (int frame : setup.demo().frames()) {
                Path file = home.resolve(frame + ".png");
                hatari.runTo(frame);
                hatari.ask("screenshot " + file);
                pictures.add(undoubled(PngReader.read(file)));
            }
        }
        return pictures;
    }

    private void runTo(int frame) throws IOException {
        ask("b VBL = " + frame + " :once :quiet\nc");
    }

    private void send(String event) throws IOException {
        Files.writeString(events, "hatari-event " + event + "\n");
    }

    /** The debugger has no prompt on a pipe, so a sum marks the end of its answer. */
    private void ask(String command) throws IOException {
        commands.write(command + "\ne $7e57ab1e\n");
        commands.flush();
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.contains("$7e57ab1e (hex)")) {
                return;
            }
        }
        throw new IOException("Hatari has ended");
    }

    private static Picture undoubled(Picture picture) {
        int height = Frame.wholeHeight(Resolution.MEDIUM);
        if (picture.height() != 2 * height) {
            return picture;
        }
        int[] pixels = new int[picture.width() * height];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = picture.rgb(i % picture.width(), i / picture.width() * 2);
        }
        return new Picture(picture.width(), height, pixels);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
