package facet.gem.vdi;

import facet.gem.geometry.Point;
import facet.hardware.bus.Memory;
import facet.tos.call.VdiCall;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;

/** The state of the mouse and the shift keys, and the vectors through which their interrupts pass. */
final class InputFunctions {

    /** Right Shift, left Shift, Control and Alternate, without Caps Lock. */
    private static final int SHIFT_KEYS = 0x0F;

    private final Memory memory;
    private final LineAVariables lineA;
    private final Drivers drivers;

    InputFunctions(Memory memory, LineAVariables lineA, Drivers drivers) {
        this.memory = memory;
        this.lineA = lineA;
        this.drivers = drivers;
    }

    /** vq_mouse. */
    void inquireMouse(VdiCall call) {
        Point pointer = lineA.pointer();
        call.returnInts(lineA.buttons());
        call.returnPoints(pointer.x(), pointer.y());
    }

    /** vq_key_s. */
    void inquireShiftKeys(VdiCall call) {
        call.returnInts(drivers.shiftKeys() & SHIFT_KEYS);
    }

    /** vex_timv. */
    void exchangeTimerVector(VdiCall call) {
        exchangeVector(call, LineAVariables.USER_TIM);
        call.returnInts(memory.readWord(SystemVariables.TIMR_MS));
    }

    /** vex_butv, vex_motv and vex_curv. */
    void exchangeVector(VdiCall call, int variable) {
        int routine = call.firstAddress();
        call.setSecondAddress(lineA.longWord(variable));
        lineA.setLongWord(variable, routine);
    }
}
