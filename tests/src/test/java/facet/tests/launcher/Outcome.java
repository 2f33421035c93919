package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

/** How a command ended. */
record Outcome(int status, String out, String err) {
    void assertSucceeded() {
        assertThat(status).as("%s", this).isZero();
    }

    /** Status 2 and no results from a run that had begun, so its last line may follow notices. */
    void assertGaveUp(String... words) {
        new Outcome(status, out, err.lines().reduce("", (earlier, last) -> last)).assertRefused(words);
    }

    /** Status 2, no results, and one line that has these words. */
    void assertRefused(String... words) {
        assertThat(status).as("%s", this).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1).contains(words).doesNotContain("Exception");
    }
}
