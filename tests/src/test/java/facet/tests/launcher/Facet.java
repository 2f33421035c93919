package facet.tests.launcher;

import facet.launcher.Main;
import facet.launcher.cli.Cli;
import facet.tests.Jvm;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** The {@code facet} command, from the classes under test. Arguments are words or paths. */
final class Facet {
    private static final List<String> AS_IN_THE_MANIFEST =
            List.of("--enable-native-access=ALL-UNNAMED", "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED");

    private Facet() {}

    /** Runs it in this JVM. */
    static Outcome run(Object... arguments) {
        return runReading("", arguments);
    }

    static Outcome runReading(String input, Object... arguments) {
        ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Cli.run(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new), in, out, err);
        return new Outcome(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** A process of its own, with no display. */
    static ProcessBuilder process(Object... arguments) {
        return processOf(Main.class, arguments);
    }

    /** The same, through a main class that goes on to Facet's. */
    static ProcessBuilder processOf(Class<?> main, Object... arguments) {
        ProcessBuilder facet = Jvm.running(main, AS_IN_THE_MANIFEST, arguments);
        facet.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        return facet;
    }
}
