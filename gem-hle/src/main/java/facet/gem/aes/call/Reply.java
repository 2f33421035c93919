package facet.gem.aes.call;

import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.tos.call.AesCall;
import facet.tos.call.AesFunction;
import facet.tos.call.AesFunction.Wait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The AES's own copy of a call's arguments and results, and the call's last step, which hands the results over. Turbo C
 * has one set of arrays for the AES and the VDI, so a user-defined object overwrites them while a call is under way.
 */
public final class Reply implements Task {
    private static final int MOST_INTIN = 16;
    private static final int MOST_ADDRIN = 3;

    private final Memory memory;
    private final List<Integer> intin = new ArrayList<>();
    private final List<Integer> addrin = new ArrayList<>();
    private final List<Integer> intout = new ArrayList<>();
    private int parameterBlock;
    private int opcode;
    private int room;

    public Reply(Memory memory) {
        this.memory = memory;
    }

    /** Copies the call, and returns the copy. */
    public static AesCall begin(Kernel kernel, int parameterBlock) {
        AesCall call = new AesCall(kernel.memory(), parameterBlock);
        Reply reply = new Reply(kernel.memory());
        reply.parameterBlock = parameterBlock;
        reply.opcode = call.opcode();
        reply.room = call.intoutRoom();
        for (int index = 0, count = Math.min(call.intinCount(), MOST_INTIN); index < count; index++) {
            reply.intin.add(call.intin(index));
        }
        for (int index = 0, count = Math.min(call.addrinCount(), MOST_ADDRIN); index < count; index++) {
            reply.addrin.add(call.addrin(index));
        }
        kernel.start(reply);
        return reply.new Copy();
    }

    /** The call that the current process is in. One from a snapshot may have no copy. */
    public static AesCall call(Kernel kernel, int parameterBlock) {
        Reply reply = kernel.find(Reply.class);
        return reply == null ? new AesCall(kernel.memory(), parameterBlock) : reply.new Copy();
    }

    /** The other processes get their turn in every call; in one that has waited for an event, they have had it. */
    @Override
    public boolean yields() {
        AesFunction function = AesFunction.of(opcode);
        return function == null || function.waits() != Wait.FOR_EVENT;
    }

    @Override
    public boolean step() {
        int[] words = new int[intout.size()];
        Arrays.setAll(words, intout::get);
        new AesCall(memory, parameterBlock).setIntout(words);
        return true;
    }

    @Override
    public void exchange(State state) {
        parameterBlock = state.int32("parameter-block", parameterBlock);
        opcode = state.int32("opcode", opcode);
        room = state.int32("room", room);
        state.numbers("intin", intin);
        state.numbers("addrin", addrin);
        state.numbers("intout", intout);
    }

    private final class Copy extends AesCall {
        Copy() {
            super(memory, parameterBlock);
        }

        @Override
        public int opcode() {
            return opcode;
        }

        @Override
        public int intin(int index) {
            return index < intin.size() ? intin.get(index) : super.intin(index);
        }

        @Override
        public int addrin(int index) {
            return index < addrin.size() ? addrin.get(index) : super.addrin(index);
        }

        @Override
        public int intoutRoom() {
            return room;
        }

        @Override
        public void setIntout(int[] words) {
            intout.clear();
            for (int word : words) {
                intout.add(word);
            }
        }
    }
}
