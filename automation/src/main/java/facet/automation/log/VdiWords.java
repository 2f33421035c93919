package facet.automation.log;

import facet.gem.vdi.VdiFunction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words of its four arrays that a VDI function reads and writes. The table is written as a log is, with names for
 * numbers. Functions that have the same words share a row, and one without a row has none.
 *
 * <ul>
 *   <li>A number stands for an unused word, and is what the log shows for it.
 *   <li>{@code *} ends an array that is as long as contrl says. Other inputs are read whatever it says.
 *   <li>{@code name*16} is so many words.
 *   <li>{@code name:1|2}: the row holds only for those values. The first row that holds is taken.
 * </ul>
 */
record VdiWords(Array ptsin, Array intin, Array ptsout, Array intout) {
    private static final String TABLE = """
            v_opnwk,v_opnvwk int=device,line_type,line_color,marker_type,marker_color,font,text_color,\
            fill_interior,fill_style,fill_color,coordinates -> pts=* int=max_x,max_y,precise,pixel_width,pixel_height,*
            vq_extnd int=extended -> pts=* int=*
            vs_clip int=clip_flag:0
            vs_clip pts=x1,y1,x2,y2 int=clip_flag
            vst_load_fonts int=0 -> int=fonts
            vst_unload_fonts int=0
            v_bar,v_rbox,v_rfbox,vr_recfl pts=x1,y1,x2,y2
            v_pline,v_pmarker,v_fillarea pts=x1,y1,x2,y2,x3,y3,x4,y4,x5,y5,*
            v_gtext pts=x,y int=*
            v_justified pts=x,y,length,0 int=word_space,char_space,*
            v_circle pts=x,y,0,0,radius,0
            v_arc,v_pieslice pts=x,y,0,0,0,0,radius,0 int=begin_angle,end_angle
            v_ellipse pts=x,y,x_radius,y_radius
            v_ellarc,v_ellpie pts=x,y,x_radius,y_radius int=begin_angle,end_angle
            v_contourfill pts=x,y int=color_index
            v_cellarray pts=x1,y1,x2,y2 int=*
            vq_cellarray pts=x1,y1,x2,y2 -> int=*
            v_get_pixel pts=x,y -> int=pixel,color_index
            vro_cpyfm pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode
            vrt_cpyfm pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode:2,ink,0
            vrt_cpyfm pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode:3,0,0
            vrt_cpyfm pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode:4,0,paper
            vrt_cpyfm pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode,ink,paper
            vswr_mode int=mode -> int=mode
            vs_color int=color_index,red,green,blue
            vq_color int=color_index,set_flag -> int=color_index:-1
            vq_color int=color_index,set_flag -> int=color_index,red,green,blue
            vsl_color,vsm_color,vst_color,vsf_color int=color_index -> int=color_index
            vsl_type,vsf_style int=style -> int=style
            vsl_udsty int=pattern
            vsl_width pts=width,0 -> pts=width,0
            vsl_ends int=begin_style,end_style -> int=begin_style,end_style
            vsm_type int=symbol -> int=symbol
            vsm_height pts=0,height -> pts=width,height
            vsf_interior int=interior -> int=interior
            vsf_perimeter int=visible -> int=visible
            vsf_udpat,v_curtext int=*
            vst_height pts=0,height -> pts=char_width,char_height,cell_width,cell_height
            vst_point int=point -> pts=char_width,char_height,cell_width,cell_height int=point
            vst_rotation int=angle -> int=angle
            vst_font int=font -> int=font
            vst_effects int=effects -> int=effects
            vst_alignment int=horizontal,vertical -> int=horizontal,vertical
            vql_attributes -> pts=width,0 int=style,color_index,mode,begin_style,end_style
            vqm_attributes -> pts=width,height int=symbol,color_index,mode
            vqf_attributes -> int=interior,color_index,style,mode,perimeter
            vqt_attributes -> pts=char_width,char_height,cell_width,cell_height \
            int=font,color_index,angle,horizontal,vertical,mode
            vqt_extent int=* -> pts=x1,y1,x2,y2,x3,y3,x4,y4
            vqt_width int=character -> int=character:-1
            vqt_width int=character -> pts=cell_width,0,left_delta,0,right_delta,0 int=character
            vqt_name int=element -> int=font,name*32
            vqt_fontinfo -> pts=max_width,bottom,extra_width,descent,left_offset,half,right_offset,ascent,0,top \
            int=first_code,last_code
            vq_chcells -> int=rows,columns
            vs_curaddress int=row,column
            vq_curaddress -> int=row,column
            vq_tabstatus -> int=status
            v_dspcur pts=x,y
            v_offset int=offset
            vsin_mode int=device,mode -> int=mode
            vqin_mode int=device:1|2|3|4 -> int=mode
            vqin_mode int=device
            vrq_locator,vsm_locator pts=x,y -> pts=x,y int=terminator
            vrq_valuator,vsm_valuator int=value -> int=value,terminator
            vrq_choice,vsm_choice -> int=choice
            vrq_string,vsm_string int=max_length,echo:0 -> int=*
            vrq_string,vsm_string pts=echo_x,echo_y int=max_length,echo -> int=*
            vq_mouse -> pts=x,y int=buttons
            vq_key_s -> int=shift_keys
            vex_timv -> int=tick
            v_show_c int=reset
            vsc_form int=hot_x,hot_y,1,mask_color,data_color,mask*16,data*16
            """;

    /** For a function that TOS 1.4 lacks. */
    static final VdiWords COUNTED = new VdiWords(Array.ANY, Array.ANY, Array.ANY, Array.ANY);

    private static final Map<String, List<VdiWords>> BY_BINDING = parse();

    /**
     * @param unused what is shown in its place, if the function passes it over
     * @param cases the values for which the row holds; empty for any
     */
    record Word(String name, @Nullable Integer unused, List<Integer> cases) {}

    /** With {@code isCounted}, the words are only the first of however many there are. */
    record Array(List<Word> words, boolean isCounted) {
        static final Array NONE = new Array(List.of(), false);
        static final Array ANY = new Array(List.of(), true);

        /** What the function reads, if contrl has this count. */
        int[] taken(int count, IntUnaryOperator array) {
            return read(isCounted ? count : words.size(), array);
        }

        /** What it uses of an array that has only so many words. */
        int[] within(int count, IntUnaryOperator array) {
            return read(isCounted ? count : Math.min(count, words.size()), array);
        }

        List<String> names() {
            return words.stream().map(Word::name).toList();
        }

        private int[] read(int length, IntUnaryOperator array) {
            int[] values = new int[length];
            for (int i = 0; i < length; i++) {
                Integer unused = i < words.size() ? words.get(i).unused() : null;
                values[i] = unused == null ? array.applyAsInt(i) : unused;
            }
            return values;
        }

        private boolean holdsFor(@Nullable IntUnaryOperator array) {
            for (int i = 0; i < words.size(); i++) {
                List<Integer> cases = words.get(i).cases();
                if (!cases.isEmpty() && (array == null || !cases.contains(array.applyAsInt(i)))) {
                    return false;
                }
            }
            return true;
        }
    }

    /** The row that holds for these values. Where they are null, it is one that holds for any. */
    static VdiWords of(String binding, @Nullable IntUnaryOperator intin, @Nullable IntUnaryOperator intout) {
        for (VdiWords row : BY_BINDING.getOrDefault(binding, List.of())) {
            if (row.intin.holdsFor(intin) && row.intout.holdsFor(intout)) {
                return row;
            }
        }
        return COUNTED;
    }

    /** {@code name} is {@link Field#POINTS} or {@link Field#INTS}. */
    Array array(String name, boolean output) {
        return name.equals(Field.POINTS) ? (output ? ptsout : ptsin) : (output ? intout : intin);
    }

    private static Map<String, List<VdiWords>> parse() {
        Map<String, List<VdiWords>> rows = new HashMap<>();
        for (String row : TABLE.lines().toList()) {
            String[] parts = row.split(" ", 2);
            CallLine line = CallLine.parse("? ws=? row " + parts[1]).orElseThrow();
            VdiWords words = new VdiWords(
                    parse(line.inputs(), Field.POINTS),
                    parse(line.inputs(), Field.INTS),
                    parse(line.outputs(), Field.POINTS),
                    parse(line.outputs(), Field.INTS));
            for (String binding : parts[0].split(",", -1)) {
                rows.computeIfAbsent(binding, name -> new ArrayList<>()).add(words);
            }
        }
        for (VdiFunction function : VdiFunction.values()) {
            rows.putIfAbsent(
                    function.bindingName(), List.of(new VdiWords(Array.NONE, Array.NONE, Array.NONE, Array.NONE)));
        }
        return rows;
    }

    private static Array parse(List<Field> fields, String name) {
        String list = Field.valueOf(fields, name);
        if (list == null) {
            return Array.NONE;
        }
        List<Word> words = new ArrayList<>();
        for (String word : list.split(",", -1)) {
            int colon = word.indexOf(':');
            int star = word.indexOf('*');
            if (Character.isDigit(word.charAt(0))) {
                words.add(new Word("unused", Integer.valueOf(word), List.of()));
            } else if (colon > 0) {
                Stream<String> cases = Stream.of(word.substring(colon + 1).split("\\|", -1));
                words.add(new Word(
                        word.substring(0, colon),
                        null,
                        cases.map(Integer::valueOf).toList()));
            } else if (star > 0) {
                int times = Integer.parseInt(word.substring(star + 1));
                words.addAll(Collections.nCopies(times, new Word(word.substring(0, star), null, List.of())));
            } else if (star < 0) {
                words.add(new Word(word, null, List.of()));
            }
        }
        return new Array(words, list.endsWith("*"));
    }
}
