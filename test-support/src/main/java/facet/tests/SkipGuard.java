package facet.tests;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Fails a run of everything in which a test was skipped, by whatever means. JUnit loads it as a service. */
public final class SkipGuard implements LauncherSessionListener, TestExecutionListener {
    private final List<String> skipped = new CopyOnWriteArrayList<>();

    @Override
    public void launcherSessionOpened(LauncherSession session) {
        session.getLauncher().registerTestExecutionListeners(this);
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        skipped.add(test.getUniqueId() + ": " + reason);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            executionSkipped(
                    test, result.getThrowable().map(Throwable::getMessage).orElse("no reason given"));
        }
    }

    /** JUnit swallows what the other methods throw. */
    @Override
    public void launcherSessionClosed(LauncherSession session) {
        if (TestRun.isEverything() && !skipped.isEmpty()) {
            throw new IllegalStateException("-Deverything allows no skipped test:\n" + String.join("\n", skipped));
        }
    }
}
