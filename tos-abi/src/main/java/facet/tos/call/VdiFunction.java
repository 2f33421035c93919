package facet.tos.call;

import static facet.tos.call.Role.EFFECT;
import static facet.tos.call.Role.NEUTRAL;
import static facet.tos.call.Role.POLL;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every function of TOS 1.4's screen driver, named as its C binding. {@link VdiSignature} reads its signatures. */
@SuppressWarnings("ImmutableEnumChecker") // List.of gives a list that cannot change.
public enum VdiFunction implements SystemFunction {
    V_OPNWK(
            1,
            EFFECT,
            "int=device,line_type,line_color,marker_type,marker_color,font,text_color,fill_interior,fill_style,"
                    + "fill_color,coordinates -> pts=* int=max_x,max_y,precise,pixel_width,pixel_height,*"),
    V_CLSWK(2, NEUTRAL, ""),
    V_CLRWK(3, EFFECT, ""),
    V_UPDWK(4, NEUTRAL, ""),
    VQ_CHCELLS(5, 1, NEUTRAL, "-> int=rows,columns"),
    V_EXIT_CUR(5, 2, EFFECT, ""),
    V_ENTER_CUR(5, 3, EFFECT, ""),
    V_CURUP(5, 4, EFFECT, ""),
    V_CURDOWN(5, 5, EFFECT, ""),
    V_CURRIGHT(5, 6, EFFECT, ""),
    V_CURLEFT(5, 7, EFFECT, ""),
    V_CURHOME(5, 8, EFFECT, ""),
    V_EEOS(5, 9, EFFECT, ""),
    V_EEOL(5, 10, EFFECT, ""),
    VS_CURADDRESS(5, 11, EFFECT, "int=row,column"),
    V_CURTEXT(5, 12, EFFECT, "int=$*"),
    V_RVON(5, 13, NEUTRAL, ""),
    V_RVOFF(5, 14, NEUTRAL, ""),
    VQ_CURADDRESS(5, 15, NEUTRAL, "-> int=row,column"),
    VQ_TABSTATUS(5, 16, NEUTRAL, "-> int=status"),
    V_HARDCOPY(5, 17, NEUTRAL, ""),
    V_DSPCUR(5, 18, NEUTRAL, "pts=x,y"),
    V_RMCUR(5, 19, NEUTRAL, ""),
    V_OFFSET(5, 101, NEUTRAL, "int=offset"),
    V_FONTINIT(5, 102, NEUTRAL, ""),
    V_PLINE(6, EFFECT, "pts=x1,y1,x2,y2,x3,y3,x4,y4,x5,y5,*"),
    V_PMARKER(7, EFFECT, "pts=x1,y1,x2,y2,x3,y3,x4,y4,x5,y5,*"),
    V_GTEXT(8, EFFECT, "pts=x,y int=$*"),
    V_FILLAREA(9, EFFECT, "pts=x1,y1,x2,y2,x3,y3,x4,y4,x5,y5,*"),
    V_CELLARRAY(10, NEUTRAL, "pts=x1,y1,x2,y2 int=*"),
    V_BAR(11, 1, EFFECT, "pts=x1,y1,x2,y2"),
    V_ARC(11, 2, EFFECT, "pts=x,y,0,0,0,0,radius,0 int=begin_angle,end_angle"),
    V_PIESLICE(11, 3, EFFECT, "pts=x,y,0,0,0,0,radius,0 int=begin_angle,end_angle"),
    V_CIRCLE(11, 4, EFFECT, "pts=x,y,0,0,radius,0"),
    V_ELLIPSE(11, 5, EFFECT, "pts=x,y,x_radius,y_radius"),
    V_ELLARC(11, 6, EFFECT, "pts=x,y,x_radius,y_radius int=begin_angle,end_angle"),
    V_ELLPIE(11, 7, EFFECT, "pts=x,y,x_radius,y_radius int=begin_angle,end_angle"),
    V_RBOX(11, 8, EFFECT, "pts=x1,y1,x2,y2"),
    V_RFBOX(11, 9, EFFECT, "pts=x1,y1,x2,y2"),
    V_JUSTIFIED(11, 10, EFFECT, "pts=x,y,length,0 int=word_space,char_space,$*"),
    VST_HEIGHT(12, NEUTRAL, "pts=0,height -> pts=char_width,char_height,cell_width,cell_height"),
    VST_ROTATION(13, NEUTRAL, "int=angle -> int=angle"),
    VS_COLOR(14, EFFECT, "int=color_index,red,green,blue"),
    VSL_TYPE(15, NEUTRAL, "int=style -> int=style"),
    VSL_WIDTH(16, NEUTRAL, "pts=width,0 -> pts=width,0"),
    VSL_COLOR(17, NEUTRAL, "int=color_index -> int=color_index"),
    VSM_TYPE(18, NEUTRAL, "int=symbol -> int=symbol"),
    VSM_HEIGHT(19, NEUTRAL, "pts=0,height -> pts=width,height"),
    VSM_COLOR(20, NEUTRAL, "int=color_index -> int=color_index"),
    VST_FONT(21, NEUTRAL, "int=font -> int=font"),
    VST_COLOR(22, NEUTRAL, "int=color_index -> int=color_index"),
    VSF_INTERIOR(23, NEUTRAL, "int=interior -> int=interior"),
    VSF_STYLE(24, NEUTRAL, "int=style -> int=style"),
    VSF_COLOR(25, NEUTRAL, "int=color_index -> int=color_index"),
    VQ_COLOR(
            26,
            NEUTRAL,
            "int=color_index,set_flag -> int=color_index:-1",
            "int=color_index,set_flag -> int=color_index,red,green,blue"),
    VQ_CELLARRAY(27, NEUTRAL, "pts=x1,y1,x2,y2 -> int=*"),
    VRQ_LOCATOR(28, POLL, "pts=x,y -> pts=x,y int=terminator"),
    VRQ_VALUATOR(29, POLL, "int=value -> int=value,terminator"),
    VRQ_CHOICE(30, POLL, "-> int=choice"),
    VRQ_STRING(31, POLL, "int=max_length,echo:0 -> int=$*", "pts=echo_x,echo_y int=max_length,echo -> int=$*"),
    VSWR_MODE(32, NEUTRAL, "int=mode -> int=mode"),
    VSIN_MODE(33, NEUTRAL, "int=device,mode -> int=mode"),
    VQL_ATTRIBUTES(35, NEUTRAL, "-> pts=width,0 int=style,color_index,mode,begin_style,end_style"),
    VQM_ATTRIBUTES(36, NEUTRAL, "-> pts=width,height int=symbol,color_index,mode"),
    VQF_ATTRIBUTES(37, NEUTRAL, "-> int=interior,color_index,style,mode,perimeter"),
    VQT_ATTRIBUTES(
            38,
            NEUTRAL,
            "-> pts=char_width,char_height,cell_width,cell_height "
                    + "int=font,color_index,angle,horizontal,vertical,mode"),
    VST_ALIGNMENT(39, NEUTRAL, "int=horizontal,vertical -> int=horizontal,vertical"),
    V_OPNVWK(
            100,
            NEUTRAL,
            "int=device,line_type,line_color,marker_type,marker_color,font,text_color,fill_interior,fill_style,"
                    + "fill_color,coordinates -> pts=* int=max_x,max_y,precise,pixel_width,pixel_height,*"),
    V_CLSVWK(101, NEUTRAL, ""),
    VQ_EXTND(102, NEUTRAL, "int=extended -> pts=* int=*"),
    V_CONTOURFILL(103, EFFECT, "pts=x,y int=color_index"),
    VSF_PERIMETER(104, NEUTRAL, "int=visible -> int=visible"),
    V_GET_PIXEL(105, NEUTRAL, "pts=x,y -> int=pixel,color_index"),
    VST_EFFECTS(106, NEUTRAL, "int=effects -> int=effects"),
    VST_POINT(107, NEUTRAL, "int=point -> pts=char_width,char_height,cell_width,cell_height int=point"),
    VSL_ENDS(108, NEUTRAL, "int=begin_style,end_style -> int=begin_style,end_style"),
    VRO_CPYFM(109, EFFECT, "pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode"),
    VR_TRNFM(110, EFFECT, ""),
    VSC_FORM(111, NEUTRAL, "int=hot_x,hot_y,1,mask_color,data_color,mask*16,data*16"),
    VSF_UDPAT(112, NEUTRAL, "int=*"),
    VSL_UDSTY(113, NEUTRAL, "int=pattern"),
    VR_RECFL(114, EFFECT, "pts=x1,y1,x2,y2"),
    VQIN_MODE(115, NEUTRAL, "int=device:1|2|3|4 -> int=mode", "int=device"),
    VQT_EXTENT(116, NEUTRAL, "int=$* -> pts=x1,y1,x2,y2,x3,y3,x4,y4"),
    VQT_WIDTH(
            117,
            NEUTRAL,
            "int=character -> int=character:-1",
            "int=character -> pts=cell_width,0,left_delta,0,right_delta,0 int=character"),
    VEX_TIMV(118, NEUTRAL, "-> int=tick"),
    VST_LOAD_FONTS(119, NEUTRAL, "int=0 -> int=fonts"),
    VST_UNLOAD_FONTS(120, NEUTRAL, "int=0"),
    VRT_CPYFM(
            121,
            EFFECT,
            "pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode:2,ink,0",
            "pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode:3,0,0",
            "pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode:4,0,paper",
            "pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode,ink,paper"),
    V_SHOW_C(122, NEUTRAL, "int=reset"),
    V_HIDE_C(123, NEUTRAL, ""),
    VQ_MOUSE(124, POLL, "-> pts=x,y int=buttons"),
    VEX_BUTV(125, NEUTRAL, ""),
    VEX_MOTV(126, NEUTRAL, ""),
    VEX_CURV(127, NEUTRAL, ""),
    VQ_KEY_S(128, POLL, "-> int=shift_keys"),
    VS_CLIP(129, NEUTRAL, "int=clip_flag:0", "pts=x1,y1,x2,y2 int=clip_flag"),
    VQT_NAME(130, NEUTRAL, "int=element -> int=font,$name*32"),
    VQT_FONTINFO(
            131,
            NEUTRAL,
            "-> pts=max_width,bottom,extra_width,descent,left_offset,half,right_offset,ascent,0,top "
                    + "int=first_code,last_code");

    private static final int ESCAPE = 5;
    private static final int GENERALIZED_PRIMITIVE = 11;
    private static final Map<Integer, VdiFunction> BY_NUMBERS = byNumbers();

    private final Row row;
    private final int subOpcode;
    private final String binding = name().toLowerCase(Locale.ROOT);

    VdiFunction(int opcode, Role role, String... signatures) {
        this(opcode, 0, role, signatures);
    }

    VdiFunction(int opcode, int subOpcode, Role role, String... signatures) {
        row = new Row(opcode, role, List.of(signatures));
        this.subOpcode = subOpcode;
    }

    /** The function that contrl[0] and contrl[5] select, or null if TOS 1.4 has none. */
    public static @Nullable VdiFunction of(int opcode, int subOpcode) {
        // Bindings leave contrl[5] stale where it has no meaning.
        return BY_NUMBERS.get(key(opcode, hasSubOpcodes(opcode) ? subOpcode : 0));
    }

    /** The function with this C binding, in either input mode, or null. */
    public static @Nullable VdiFunction named(String binding) {
        for (VdiFunction function : values()) {
            if (function.binding().equals(binding) || function.sampleBinding().equals(binding)) {
                return function;
            }
        }
        return null;
    }

    /** Whether contrl[5] takes part in selecting the function. */
    public static boolean hasSubOpcodes(int opcode) {
        return opcode == ESCAPE || opcode == GENERALIZED_PRIMITIVE;
    }

    @Override
    public Row row() {
        return row;
    }

    /** 0 for a function that has none. */
    public int subOpcode() {
        return subOpcode;
    }

    /** Whether it changes the picture or a raster. */
    public boolean draws() {
        return role() == EFFECT;
    }

    /** For the four input devices, the name in request mode: "vrq_string". */
    @Override
    public String binding() {
        return binding;
    }

    /** For the four input devices, the name in sample mode: "vsm_string". Otherwise {@link #binding}. */
    public String sampleBinding() {
        return binding().replace("vrq_", "vsm_");
    }

    private static int key(int opcode, int subOpcode) {
        return opcode << Short.SIZE | (subOpcode & 0xFFFF);
    }

    private static Map<Integer, VdiFunction> byNumbers() {
        Map<Integer, VdiFunction> functions = new TreeMap<>();
        for (VdiFunction function : values()) {
            functions.put(key(function.opcode(), function.subOpcode), function);
        }
        return functions;
    }
}
