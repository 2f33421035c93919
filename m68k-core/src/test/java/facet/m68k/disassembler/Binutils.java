package facet.m68k.disassembler;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** GNU's tools for the 68000. */
final class Binutils {
    private static final String PREFIX = "m68k-linux-gnu-";

    private Binutils() {}

    static boolean has(String tool) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, PREFIX + tool)));
    }

    /** Runs a tool with its options and then the files, and returns its output. */
    static String run(String toolAndOptions, Path... files) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of((PREFIX + toolAndOptions).split(" ")));
        Arrays.stream(files).map(Path::toString).forEach(command::add);
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed: " + output);
        }
        return output;
    }
}
