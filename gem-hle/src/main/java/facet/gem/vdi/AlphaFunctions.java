package facet.gem.vdi;

import static facet.math.Limits.clamp;

import facet.gem.kernel.Task;
import facet.state.State;
import facet.tos.call.VdiCall;
import facet.tos.memory.LineAVariables;

/** The escapes that work the text screen, which is the BIOS's VT52. */
final class AlphaFunctions {
    /** The first command is harmless, in case a program has left an escape sequence unfinished. */
    private static final String LEAVE = "\033H\033f\033E";

    private static final String ENTER = "\033E\033e";
    private static final int LAST_COORDINATE = 0xFF - ' ';

    private final LineAVariables lineA;
    private final Drivers drivers;

    AlphaFunctions(LineAVariables lineA, Drivers drivers) {
        this.lineA = lineA;
        this.drivers = drivers;
    }

    /** v_enter_cur. */
    void enter() {
        print(ENTER);
    }

    /** v_exit_cur. */
    void leave() {
        print(LEAVE);
    }

    void command(char letter) {
        print("\033" + letter);
    }

    /** vs_curaddress, which counts from 1 and stops at the edges. */
    void moveCursor(VdiCall call) {
        print("\033Y" + coordinate(call.intin(0)) + coordinate(call.intin(1)));
    }

    /** vq_curaddress. */
    void inquireCursor(VdiCall call) {
        int[] place = lineA.words(LineAVariables.V_CUR_XY, 2);
        call.returnInts(place[1] + 1, place[0] + 1);
    }

    /** vq_chcells. */
    void inquireCells(VdiCall call) {
        call.returnInts(lineA.word(LineAVariables.V_CEL_MY) + 1, lineA.word(LineAVariables.V_CEL_MX) + 1);
    }

    /** v_offset. */
    void setOffset(VdiCall call) {
        lineA.setWords(LineAVariables.V_CUR_OFF, call.intin(0) * lineA.word(LineAVariables.WIDTH));
    }

    /** v_curtext. */
    void write(VdiCall call) {
        drivers.start(new AlphaText(call));
    }

    private void print(String codes) {
        codes.chars().forEach(drivers::print);
    }

    private static char coordinate(int fromOne) {
        return (char) (' ' + clamp(fromOne - 1, 0, LAST_COORDINATE));
    }

    /** A character at a time, since each may scroll the screen. */
    final class AlphaText implements Task {
        private VdiCall call;
        private int next;

        AlphaText(VdiCall call) {
            this.call = call;
        }

        @Override
        public boolean step() {
            if (next >= call.intinCount()) {
                return true;
            }
            drivers.print(call.intin(next++) & 0xFF);
            return false;
        }

        @Override
        public void exchange(State state) {
            call = state.value("call", call);
            next = state.int32("next", next);
        }
    }
}
