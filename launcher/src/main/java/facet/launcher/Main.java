package facet.launcher;

import facet.launcher.cli.Cli;

/** The {@code facet} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(Cli.run(arguments, System.out, System.err));
    }
}
