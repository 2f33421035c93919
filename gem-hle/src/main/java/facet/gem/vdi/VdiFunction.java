package facet.gem.vdi;

import static facet.gem.vdi.VdiFunction.Kind.DRAWS;
import static facet.gem.vdi.VdiFunction.Kind.OTHER;
import static facet.gem.vdi.VdiFunction.Kind.POLLS;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every function of TOS 1.4's screen driver, named as its C binding. */
public enum VdiFunction {
    V_OPNWK(1, DRAWS),
    V_CLSWK(2, OTHER),
    V_CLRWK(3, DRAWS),
    V_UPDWK(4, OTHER),
    VQ_CHCELLS(5, 1, OTHER),
    V_EXIT_CUR(5, 2, DRAWS),
    V_ENTER_CUR(5, 3, DRAWS),
    V_CURUP(5, 4, DRAWS),
    V_CURDOWN(5, 5, DRAWS),
    V_CURRIGHT(5, 6, DRAWS),
    V_CURLEFT(5, 7, DRAWS),
    V_CURHOME(5, 8, DRAWS),
    V_EEOS(5, 9, DRAWS),
    V_EEOL(5, 10, DRAWS),
    VS_CURADDRESS(5, 11, DRAWS),
    V_CURTEXT(5, 12, DRAWS),
    V_RVON(5, 13, OTHER),
    V_RVOFF(5, 14, OTHER),
    VQ_CURADDRESS(5, 15, OTHER),
    VQ_TABSTATUS(5, 16, OTHER),
    V_HARDCOPY(5, 17, OTHER),
    V_DSPCUR(5, 18, OTHER),
    V_RMCUR(5, 19, OTHER),
    V_OFFSET(5, 101, OTHER),
    V_FONTINIT(5, 102, OTHER),
    V_PLINE(6, DRAWS),
    V_PMARKER(7, DRAWS),
    V_GTEXT(8, DRAWS),
    V_FILLAREA(9, DRAWS),
    V_CELLARRAY(10, OTHER),
    V_BAR(11, 1, DRAWS),
    V_ARC(11, 2, DRAWS),
    V_PIESLICE(11, 3, DRAWS),
    V_CIRCLE(11, 4, DRAWS),
    V_ELLIPSE(11, 5, DRAWS),
    V_ELLARC(11, 6, DRAWS),
    V_ELLPIE(11, 7, DRAWS),
    V_RBOX(11, 8, DRAWS),
    V_RFBOX(11, 9, DRAWS),
    V_JUSTIFIED(11, 10, DRAWS),
    VST_HEIGHT(12, OTHER),
    VST_ROTATION(13, OTHER),
    VS_COLOR(14, DRAWS),
    VSL_TYPE(15, OTHER),
    VSL_WIDTH(16, OTHER),
    VSL_COLOR(17, OTHER),
    VSM_TYPE(18, OTHER),
    VSM_HEIGHT(19, OTHER),
    VSM_COLOR(20, OTHER),
    VST_FONT(21, OTHER),
    VST_COLOR(22, OTHER),
    VSF_INTERIOR(23, OTHER),
    VSF_STYLE(24, OTHER),
    VSF_COLOR(25, OTHER),
    VQ_COLOR(26, OTHER),
    VQ_CELLARRAY(27, OTHER),
    VRQ_LOCATOR(28, POLLS),
    VRQ_VALUATOR(29, POLLS),
    VRQ_CHOICE(30, POLLS),
    VRQ_STRING(31, POLLS),
    VSWR_MODE(32, OTHER),
    VSIN_MODE(33, OTHER),
    VQL_ATTRIBUTES(35, OTHER),
    VQM_ATTRIBUTES(36, OTHER),
    VQF_ATTRIBUTES(37, OTHER),
    VQT_ATTRIBUTES(38, OTHER),
    VST_ALIGNMENT(39, OTHER),
    V_OPNVWK(100, OTHER),
    V_CLSVWK(101, OTHER),
    VQ_EXTND(102, OTHER),
    V_CONTOURFILL(103, DRAWS),
    VSF_PERIMETER(104, OTHER),
    V_GET_PIXEL(105, OTHER),
    VST_EFFECTS(106, OTHER),
    VST_POINT(107, OTHER),
    VSL_ENDS(108, OTHER),
    VRO_CPYFM(109, DRAWS),
    VR_TRNFM(110, DRAWS),
    VSC_FORM(111, OTHER),
    VSF_UDPAT(112, OTHER),
    VSL_UDSTY(113, OTHER),
    VR_RECFL(114, DRAWS),
    VQIN_MODE(115, OTHER),
    VQT_EXTENT(116, OTHER),
    VQT_WIDTH(117, OTHER),
    VEX_TIMV(118, OTHER),
    VST_LOAD_FONTS(119, OTHER),
    VST_UNLOAD_FONTS(120, OTHER),
    VRT_CPYFM(121, DRAWS),
    V_SHOW_C(122, OTHER),
    V_HIDE_C(123, OTHER),
    VQ_MOUSE(124, POLLS),
    VEX_BUTV(125, OTHER),
    VEX_MOTV(126, OTHER),
    VEX_CURV(127, OTHER),
    VQ_KEY_S(128, POLLS),
    VS_CLIP(129, OTHER),
    VQT_NAME(130, OTHER),
    VQT_FONTINFO(131, OTHER);

    /** What a call tells an observer about the program that made it. */
    public enum Kind {
        /** Changes the picture or a raster. */
        DRAWS,
        /** Asks for input. */
        POLLS,
        OTHER
    }

    private static final int ESCAPE = 5;
    private static final int GENERALIZED_PRIMITIVE = 11;
    private static final Map<Integer, VdiFunction> BY_NUMBERS = byNumbers();

    private final int opcode;
    private final int subOpcode;
    private final Kind kind;

    VdiFunction(int opcode, Kind kind) {
        this(opcode, 0, kind);
    }

    VdiFunction(int opcode, int subOpcode, Kind kind) {
        this.opcode = opcode;
        this.subOpcode = subOpcode;
        this.kind = kind;
    }

    /** The function that contrl[0] and contrl[5] select, or null if TOS 1.4 has none. */
    public static @Nullable VdiFunction of(int opcode, int subOpcode) {
        // Bindings leave contrl[5] stale where it has no meaning.
        return BY_NUMBERS.get(key(opcode, hasSubOpcodes(opcode) ? subOpcode : 0));
    }

    /** The function with this C binding, in either input mode, or null. */
    public static @Nullable VdiFunction named(String bindingName) {
        for (VdiFunction function : values()) {
            if (function.bindingName().equals(bindingName)
                    || function.sampleBindingName().equals(bindingName)) {
                return function;
            }
        }
        return null;
    }

    /** Whether contrl[5] takes part in selecting the function. */
    public static boolean hasSubOpcodes(int opcode) {
        return opcode == ESCAPE || opcode == GENERALIZED_PRIMITIVE;
    }

    public int opcode() {
        return opcode;
    }

    /** 0 for a function that has none. */
    public int subOpcode() {
        return subOpcode;
    }

    public Kind kind() {
        return kind;
    }

    /** For the four input devices, the name in request mode: "vrq_string". */
    public String bindingName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** For the four input devices, the name in sample mode: "vsm_string". Otherwise {@link #bindingName}. */
    public String sampleBindingName() {
        return bindingName().replace("vrq_", "vsm_");
    }

    private static int key(int opcode, int subOpcode) {
        return opcode << Short.SIZE | (subOpcode & 0xFFFF);
    }

    private static Map<Integer, VdiFunction> byNumbers() {
        Map<Integer, VdiFunction> functions = new TreeMap<>();
        for (VdiFunction function : values()) {
            functions.put(key(function.opcode, function.subOpcode), function);
        }
        return functions;
    }
}
