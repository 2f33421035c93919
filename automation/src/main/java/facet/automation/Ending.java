package facet.automation;

import facet.automation.error.ExpectationFailedException;
import facet.automation.error.FacetException;
import facet.automation.natfeats.NatFeats;
import facet.automation.options.MachineOption;
import facet.text.Printable;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * After the last step, makes sure that a run does not pass only because it stops too soon.
 *
 * @param fork makes a silent copy of the machine, which has no outputs and writes no file
 */
record Ending(Machine machine, Settler settler, Supplier<Machine> fork) {
    private static final Duration START_LIMIT = Duration.ofSeconds(60);
    private static final Duration VERDICT_LIMIT = Duration.ofMinutes(10);

    void await() {
        if (machine.host().outlivesCrashes()) {
            return;
        }
        awaitLoads();
        if (machine.options().has(MachineOption.NATFEATS)) {
            awaitVerdict();
        } else if (!settler.isSettled()) {
            lookAhead(copy -> new Settler(copy).settleWithin(Settler.LIMIT));
        }
    }

    private void awaitLoads() {
        WatchedSystem guest = machine.guest();
        machine.runUntil(() -> guest.outstandingLoad().isEmpty(), START_LIMIT);
        guest.outstandingLoad().ifPresent(line -> {
            throw new ExpectationFailedException(Printable.of(line));
        });
    }

    private void awaitVerdict() {
        if (!machine.guest().hasExited() && !settler.isSettled() && !settler.settleWithin(VERDICT_LIMIT)) {
            throw new ExpectationFailedException("the program has neither exited through NatFeats nor come to rest"
                    + " within " + VERDICT_LIMIT.toMinutes() + " emulated minutes of the last step");
        }
        // A test that polls as it works, or waits for a long timer, only seems to be at rest.
        if (!machine.guest().hasExited() && mayYetExit()) {
            lookAhead(copy -> copy.runUntil(copy.guest()::hasExited, VERDICT_LIMIT));
        }
    }

    private boolean mayYetExit() {
        return !machine.system().programs().isEmpty()
                && NatFeats.isExitNamedIn(
                        machine.system().board().memory(),
                        machine.options().ram().orElseThrow());
    }

    /**
     * Runs a copy, so that the logs and disks of a run that passes end with its last step. If the copy fails or exits,
     * the machine itself goes the same way, and reports it in full.
     */
    private void lookAhead(Consumer<Machine> run) {
        Machine copy = fork.get();
        try {
            run.accept(copy);
        } catch (FacetException failure) {
            machine.runFrames(copy.frames() - machine.frames());
            throw failure;
        }
        if (copy.guest().hasExited()) {
            machine.runFrames(copy.frames() - machine.frames());
        }
    }
}
