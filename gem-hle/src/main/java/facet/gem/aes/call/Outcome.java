package facet.gem.aes.call;

import facet.gem.geometry.Point;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.AesCall;
import java.util.Arrays;

/**
 * What each process's latest interactive task came to. A task cannot ask the one that it started, because a restored
 * machine makes each anew, so results are left here.
 */
public final class Outcome implements Stateful {
    private static final int WORDS = 3;

    private final Kernel kernel;
    private final int[] words = new int[Kernel.PROCESSES * WORDS];

    public Outcome(Kernel kernel) {
        this.kernel = kernel;
        kernel.catalogue().add("answer", Answer.class, () -> new Answer(0, 0));
    }

    /** In the order of the matching call's intout. */
    public void set(int... values) {
        System.arraycopy(values, 0, words, first(), values.length);
    }

    /** What the matching call returns. */
    public int value() {
        return words[first()];
    }

    /** The corner where a dragged box ended, or the width and height of a rubber box. */
    public Point point() {
        return new Point(words[first() + 1], words[first() + 2]);
    }

    /** Runs {@code task}, and answers {@code call} with that many words of its result. */
    public void answerAfter(Task task, AesCall call, int count) {
        kernel.start(task, new Answer(call.parameterBlock(), count));
    }

    private int first() {
        return kernel.currentProcess() * WORDS;
    }

    @Override
    public void exchange(State state) {
        state.ints("words", words);
    }

    private final class Answer implements Task {
        private int parameterBlock;
        private int count;

        Answer(int parameterBlock, int count) {
            this.parameterBlock = parameterBlock;
            this.count = count;
        }

        @Override
        public boolean step() {
            Reply.call(kernel, parameterBlock).answer(Arrays.copyOfRange(words, first(), first() + count));
            return true;
        }

        @Override
        public void exchange(State state) {
            parameterBlock = state.int32("parameter-block", parameterBlock);
            count = state.int32("count", count);
        }
    }
}
