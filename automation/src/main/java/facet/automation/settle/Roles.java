package facet.automation.settle;

import static facet.automation.settle.Role.EFFECT;
import static facet.automation.settle.Role.NEUTRAL;
import static facet.automation.settle.Role.PAUSE;
import static facet.automation.settle.Role.POLL;
import static facet.automation.settle.Role.WAIT;
import static facet.automation.settle.Role.YIELD;
import static facet.gem.aes.event.Events.MU_TIMER;

import facet.automation.trap.SystemCall;
import facet.gem.aes.AesFunction;
import facet.gem.aes.call.AesCall;
import facet.gem.bios.BiosFunction;
import facet.gem.gemdos.GemdosFunction;
import facet.gem.vdi.VdiCall;
import facet.gem.vdi.VdiFunction;
import facet.gem.xbios.XbiosFunction;
import facet.hardware.memory.Memory;
import org.jspecify.annotations.Nullable;

/** The role of every system call. */
public final class Roles {
    private static final int EVNT_MULTI_TIME = 14;

    /** Accessories park themselves with the longest timer there is; nobody waits for that. */
    private static final long PARKED_MILLIS = 30_000;

    /** The argument that makes Crawio read instead of print. */
    private static final int CRAWIO_READ = 0xFF;

    private Roles() {}

    public static Role of(SystemCall call, Memory memory) {
        return switch (call.kind()) {
            case VDI -> ofVdi(new VdiCall(memory, call.arguments()).function());
            case AES -> ofAes(AesFunction.of(call.opcode()), new AesCall(memory, call.arguments()));
            case GEMDOS -> ofGemdos(GemdosFunction.of(call.opcode()), memory, call.arguments());
            case BIOS -> ofBios(BiosFunction.of(call.opcode()));
            case XBIOS -> ofXbios(XbiosFunction.of(call.opcode()));
            case LINEA -> EFFECT;
        };
    }

    private static Role ofVdi(@Nullable VdiFunction function) {
        if (function == null) {
            return NEUTRAL;
        }
        return switch (function.kind()) {
            case DRAWS -> EFFECT;
            case POLLS -> POLL;
            case OTHER -> NEUTRAL;
        };
    }

    private static Role ofAes(@Nullable AesFunction function, AesCall call) {
        if (function == null) {
            return YIELD;
        }
        return switch (function) {
            case EVNT_MULTI -> call.intin(0) == MU_TIMER ? ofTimer(call, EVNT_MULTI_TIME) : POLL;
            case EVNT_TIMER -> ofTimer(call, 0);
            case EVNT_BUTTON, EVNT_MOUSE, GRAF_MKSTATE, APPL_YIELD -> POLL;
            case EVNT_KEYBD, EVNT_MESAG, APPL_READ, APPL_TRECORD -> WAIT;
            case FORM_DO, FORM_ALERT, FORM_ERROR, FORM_BUTTON, FSEL_INPUT, FSEL_EXINPUT -> WAIT;
            case GRAF_RUBBERBOX, GRAF_DRAGBOX, GRAF_WATCHBOX, GRAF_SLIDEBOX -> WAIT;
            case WIND_UPDATE, WIND_GET, WIND_FIND, WIND_CALC, GRAF_MOUSE, GRAF_HANDLE -> YIELD;
            case OBJC_FIND, OBJC_OFFSET, FORM_CENTER, RSRC_GADDR, APPL_FIND, EVNT_DCLICK -> YIELD;
            case MENU_ICHECK, MENU_IENABLE, MENU_TEXT, SCRP_READ, SHEL_READ, SHEL_GET, SHEL_ENVRN -> YIELD;
            default -> EFFECT;
        };
    }

    /** The time is two words of int_in, the low one first. */
    private static Role ofTimer(AesCall call, int first) {
        long millis = Integer.toUnsignedLong(call.intin(first + 1) << Short.SIZE | (call.intin(first) & 0xFFFF));
        return millis > PARKED_MILLIS ? POLL : PAUSE;
    }

    private static Role ofGemdos(@Nullable GemdosFunction function, Memory memory, int arguments) {
        if (function == null) {
            return NEUTRAL;
        }
        return switch (function) {
            case CCONIS, CAUXIS -> POLL;
            case CRAWIO -> memory.readWord(arguments) == CRAWIO_READ ? POLL : EFFECT;
            case CCONIN, CAUXIN, CRAWCIN, CNECIN, CCONRS, PEXEC, PTERM0, PTERM, PTERMRES -> WAIT;
            case FREAD -> isConsoleInput(memory.readShort(arguments)) ? WAIT : EFFECT;
            case CCONOS, CPRNOS, CAUXOS, DGETDRV, DGETPATH, FGETDTA, FSETDTA -> NEUTRAL;
            case TGETDATE, TGETTIME, SUPER, SVERSION, MALLOC, MFREE, MSHRINK -> NEUTRAL;
            default -> EFFECT;
        };
    }

    /** Standard input, or the device CON:. */
    private static boolean isConsoleInput(int handle) {
        return handle == 0 || handle == -1;
    }

    private static Role ofBios(@Nullable BiosFunction function) {
        if (function == null) {
            return NEUTRAL;
        }
        return switch (function) {
            case BCONSTAT, KBSHIFT -> POLL;
            case BCONIN -> WAIT;
            case BCONOUT, RWABS -> EFFECT;
            default -> NEUTRAL;
        };
    }

    private static Role ofXbios(@Nullable XbiosFunction function) {
        if (function == null) {
            return NEUTRAL;
        }
        return switch (function) {
            case SETSCREEN, SETPALETTE, FLOPRD, FLOPWR, FLOPFMT, FLOPVER, MIDIWS, SCRDMP, PRTBLK -> EFFECT;
            default -> NEUTRAL;
        };
    }
}
