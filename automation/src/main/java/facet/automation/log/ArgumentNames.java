package facet.automation.log;

import java.util.List;

/** What the words of each VDI function's arrays mean. */
final class ArgumentNames {
    /** Written as a log is, with names for numbers; functions that have the same names share a line. */
    private static final String TABLE = """
            v_bar,v_rbox,v_rfbox,vr_recfl pts=x1,y1,x2,y2
            v_pline,v_pmarker,v_fillarea pts=x1,y1,x2,y2,x3,y3,x4,y4,x5,y5
            v_gtext,v_dspcur pts=x,y
            v_justified pts=x,y,length int=word_space,char_space
            v_circle pts=x,y,unused,unused,radius
            v_arc,v_pieslice pts=x,y,unused,unused,unused,unused,radius int=begin_angle,end_angle
            v_ellipse,v_ellarc,v_ellpie pts=x,y,x_radius,y_radius int=begin_angle,end_angle
            v_contourfill pts=x,y int=color_index
            v_get_pixel pts=x,y -> int=pixel,color_index
            vro_cpyfm,vrt_cpyfm pts=src_x1,src_y1,src_x2,src_y2,dst_x1,dst_y1,dst_x2,dst_y2 int=mode,ink,paper
            vs_clip pts=x1,y1,x2,y2 int=clip_flag
            vswr_mode int=mode -> int=mode
            vs_color int=color_index,red,green,blue
            vq_color int=color_index,set_flag -> int=color_index,red,green,blue
            vsl_color,vsm_color,vst_color,vsf_color int=color_index -> int=color_index
            vsl_type,vsf_style int=style -> int=style
            vsl_udsty int=pattern
            vsl_width pts=width -> pts=width
            vsl_ends int=begin_style,end_style
            vsm_type int=symbol -> int=symbol
            vsm_height pts=unused,height -> pts=width,height
            vsf_interior int=interior -> int=interior
            vsf_perimeter int=visible -> int=visible
            vst_height pts=unused,height -> pts=char_width,char_height,cell_width,cell_height
            vst_point int=point -> pts=char_width,char_height,cell_width,cell_height int=point
            vst_rotation int=angle -> int=angle
            vst_font int=font -> int=font
            vst_effects int=effects -> int=effects
            vst_alignment int=horizontal,vertical -> int=horizontal,vertical
            vql_attributes -> pts=width int=style,color_index,mode
            vqm_attributes -> pts=width,height int=symbol,color_index,mode
            vqf_attributes -> int=interior,color_index,style,mode,perimeter
            vqt_attributes -> pts=char_width,char_height,cell_width,cell_height int=font,color_index,angle
            vqt_extent -> pts=x1,y1,x2,y2,x3,y3,x4,y4
            vqt_width int=character -> pts=cell_width,unused,left_delta,unused,right_delta int=character
            vqt_name int=element -> int=font
            vq_chcells -> int=rows,columns
            vs_curaddress,vq_curaddress int=row,column -> int=row,column
            v_opnwk,v_opnvwk int=device -> int=max_x,max_y,precise,pixel_width,pixel_height
            vq_extnd int=extended
            vsin_mode,vqin_mode int=device,mode -> int=mode
            vrq_locator,vsm_locator pts=x,y -> pts=x,y int=terminator
            vrq_string,vsm_string pts=echo_x,echo_y int=max_length,echo
            vq_mouse -> pts=x,y int=buttons
            vq_key_s -> int=shift_keys
            v_show_c int=reset
            vsc_form int=hot_x,hot_y,planes,mask_color,data_color
            """;

    private ArgumentNames() {}

    /** The names of the first words of one array, as far as they are known. */
    static List<String> of(String function, String array, boolean output) {
        return TABLE.lines()
                .map(row -> row.split(" ", 2))
                .filter(row -> List.of(row[0].split(",", -1)).contains(function))
                .flatMap(row -> CallLine.parse("? ws=? " + function + " " + row[1]).stream())
                .flatMap(line -> (output ? line.outputs() : line.inputs()).stream())
                .filter(field -> field.name().equals(array))
                .flatMap(field -> List.of(field.value().split(",", -1)).stream())
                .toList();
    }
}
