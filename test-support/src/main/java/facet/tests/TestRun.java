package facet.tests;

/** The two switches of a test run; see docs/dev/testing.md. */
public final class TestRun {
    /** The tag of a test that only {@code -Deverything} runs. */
    public static final String LONG = "long";

    private TestRun() {}

    /** Whether {@code -Deverything} is given: each test runs at its full size, and none may be skipped. */
    public static boolean isEverything() {
        return System.getProperty("everything") != null;
    }

    /** How many rounds a seeded test is to make. */
    public static int rounds(int usually, int forEverything) {
        return isEverything() ? forEverything : usually;
    }

    /** Whether {@code -Drecord} is given: a test then writes its expected files before it checks them. */
    public static boolean isRecording() {
        return System.getProperty("record") != null;
    }
}
