package facet.engine.settle;

import static facet.tos.call.Events.MU_BUTTON;
import static facet.tos.call.Events.MU_KEYBD;
import static facet.tos.call.Events.MU_MESAG;

import facet.engine.trap.SystemCall;
import facet.hardware.bus.Memory;
import facet.state.Id;
import facet.tos.call.AesCall;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.VdiCall;
import facet.tos.call.VdiFunction;

/** What a poll brought back. */
enum Delivery {
    @Id("nothing")
    NOTHING,
    /** A message or a key, each of which comes once. */
    @Id("event")
    EVENT,
    /** The buttons are a level, which polls report for as long as it lasts. */
    @Id("buttons-up")
    BUTTONS_UP,
    @Id("button-down")
    BUTTON_DOWN;

    /** The same in evnt_multi, evnt_button and graf_mkstate. */
    private static final int INT_OUT_BUTTONS = 3;

    /** For a poll that has just returned {@code d0}. */
    static Delivery of(SystemCall call, Memory memory, int d0) {
        return switch (call.kind()) {
            case AES -> ofAes(call.opcode(), new AesCall(memory, call.arguments()));
            case VDI -> ofVdi(new VdiCall(memory, call.arguments()));
            // Cconis and Bconstat only say that a key waits; the call that takes it is the effect.
            case GEMDOS -> call.is(GemdosFunction.CRAWIO) && d0 != 0 ? EVENT : NOTHING;
            case BIOS, XBIOS, LINEA -> NOTHING;
        };
    }

    private static Delivery ofAes(int opcode, AesCall call) {
        AesFunction function = AesFunction.of(opcode);
        if (function == AesFunction.GRAF_MKSTATE) {
            return ifDown(call.intout(INT_OUT_BUTTONS));
        }
        int events = function == AesFunction.EVNT_MULTI
                ? call.intout(0)
                : function == AesFunction.EVNT_BUTTON ? MU_BUTTON : 0;
        if ((events & (MU_KEYBD | MU_MESAG)) != 0) {
            return EVENT;
        }
        if ((events & MU_BUTTON) == 0) {
            return NOTHING;
        }
        return call.intout(INT_OUT_BUTTONS) == 0 ? BUTTONS_UP : BUTTON_DOWN;
    }

    private static Delivery ofVdi(VdiCall call) {
        if (call.function() == VdiFunction.VQ_MOUSE) {
            return ifDown(call.intout(0));
        }
        boolean readsKeys = call.function() == VdiFunction.VRQ_STRING || call.function() == VdiFunction.VRQ_LOCATOR;
        return readsKeys && call.intoutCount() > 0 ? EVENT : NOTHING;
    }

    private static Delivery ifDown(int buttons) {
        return buttons == 0 ? NOTHING : BUTTON_DOWN;
    }
}
