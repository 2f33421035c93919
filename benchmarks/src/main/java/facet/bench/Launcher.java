package facet.bench;

import facet.tests.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The checkout's {@code facet} script, working in a folder that also holds its settings and its output. */
record Launcher(Path folder) {
    ProcessBuilder command(String... arguments) {
        ProcessBuilder command = new ProcessBuilder(arguments).directory(folder.toFile());
        command.command().add(0, Checkout.ROOT.resolve("facet").toString());
        command.environment().put("XDG_CONFIG_HOME", folder.toString());
        return command.redirectErrorStream(true).redirectOutput(log().toFile());
    }

    /** Runs it to its end, and returns the milliseconds that took. */
    double run(String... arguments) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (command(arguments).start().waitFor() != 0) {
            throw new IOException("facet failed: " + Files.readString(log()));
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private Path log() {
        return folder.resolve("facet.log");
    }
}
