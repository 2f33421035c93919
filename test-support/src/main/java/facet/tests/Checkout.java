package facet.tests;

import java.nio.file.Path;

/** The repository that the tests were built from. */
public final class Checkout {
    public static final Path ROOT = Path.of(System.getProperty("facet.root"));
    public static final Path RESOURCES = ROOT.resolve("tests/src/test/resources");

    private Checkout() {}
}
