package facet.gem.aes.event;

import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.state.State;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Waits until every accessory has read its messages and waits for more, as after loading or AC_CLOSE. */
public final class AccessoryWait implements Task {
    /** An accessory that has not come to rest by then is not waited for. */
    private static final int PATIENCE_MILLIS = 5_000;

    /** The time that the user takes over a dialog does not count. */
    private static final long ONCE_ANSWERED = Long.MAX_VALUE;

    private final Kernel kernel;
    private final Applications applications;
    private final BooleanSupplier isAsking;
    private long patienceEnds;

    public AccessoryWait(Kernel kernel, Applications applications, BooleanSupplier isAsking) {
        this.isAsking = isAsking;
        this.kernel = kernel;
        this.applications = applications;
        patienceEnds = kernel.millis() + PATIENCE_MILLIS;
    }

    @Override
    public boolean yields() {
        return true;
    }

    @Override
    public boolean isReady() {
        if (patienceEnds == ONCE_ANSWERED) {
            return !isAsking.getAsBoolean();
        }
        return kernel.millis() >= patienceEnds
                || IntStream.range(Applications.FIRST_ACCESSORY, Kernel.PROCESSES)
                        .allMatch(this::isAtRest);
    }

    @Override
    public boolean step() {
        if (patienceEnds == ONCE_ANSWERED) {
            patienceEnds = kernel.millis() + PATIENCE_MILLIS;
            return false;
        }
        if (isAsking.getAsBoolean()) {
            patienceEnds = ONCE_ANSWERED;
            return false;
        }
        return true;
    }

    private boolean isAtRest(int process) {
        return !applications.exists(process)
                || (EventLibrary.isWaiting(kernel, process)
                        && !(kernel.hasWork(process)
                                && applications.pipe(process).hasMessage()));
    }

    @Override
    public void exchange(State state) {
        patienceEnds = state.int64("patience-ends", patienceEnds);
    }
}
