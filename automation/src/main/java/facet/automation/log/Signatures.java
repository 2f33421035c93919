package facet.automation.log;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The arguments and results of every function outside the VDI, by their names in tos.hyp and in the order in which they
 * are passed. Functions that have the same ones share a row.
 *
 * <ul>
 *   <li>{@code name:type} has that {@link ValueType}; without one it is a word. {@code _} is unused.
 *   <li>{@code name=1,2}: the row holds only for those values. The first row that holds is taken.
 *   <li>{@code name&4} is shown only if the first value on its side of the arrow has that bit.
 *   <li>{@code name?other} is shown only if that other value is not 0, {@code name?other&4} if it has that bit, and
 *       {@code name?!other} if it is 0.
 *   <li>{@code name:type[other,4]} gives the type these values, in place of the one before it.
 *   <li>{@code +name} came with version 2 of the log.
 * </ul>
 *
 * Times are not listed as results, nor is what a function happens to leave in d0.
 */
final class Signatures {
    private static final String GEMDOS = """
            Pterm0,Tgetdate,Tgettime
            Cconin,Crawcin,Cnecin,Cauxin -> ret:long c:char
            Cconout,Cauxout c:char
            Cprnout c:char -> ret
            Crawio w=255 -> ret:long
            Crawio w:char
            Cconws buf:str
            Cconrs buf:ptr -> buf:line
            Cconis,Cconos,Cprnos,Cauxis,Cauxos,Dgetdrv,Sversion,Fsnext -> ret
            Dsetdrv drv -> ret:long
            Fsetdta buf:ptr
            Fgetdta -> ret:addr
            Super stack:long=1 -> ret
            Super stack:long=0 -> ret:addr
            Super stack:ptr
            Tsetdate date:uword -> ret
            Tsettime time:uword -> ret
            Ptermres keepcnt:long retcode
            Dfree buf:ptr driveno -> ret buf:diskinfo?!ret
            Dcreate,Ddelete,Dsetpath path:str -> ret
            Dgetpath path:ptr driveno -> ret path:str?!ret
            Fcreate fname:str attr -> ret
            Fopen fname:str mode -> ret
            Fclose,Fdup handle -> ret
            Fread handle=-3,-2,-1,0,1,2,3,4,5 count:long buf:ptr -> ret:long buf:text
            Fwrite handle=-3,-2,-1,0,1,2,3,4,5 count:long buf:text -> ret:long
            Fread handle count:long buf:ptr -> ret:long
            Fwrite handle count:long +buf:data -> ret:long
            Fdelete fname:str -> ret
            Fseek offset:long handle seekmode -> ret:long
            Fattrib filename:str wflag attrib?wflag -> ret
            Fforce stdh nonstdh -> ret
            Fsfirst filename:str attr -> ret
            Frename _ oldname:str newname:str -> ret
            Fdatime timeptr:ptr handle wflag
            Malloc number:long=-1 -> ret:long
            Malloc number:long -> ret:addr
            Mfree block:ptr -> ret
            Mshrink _ block:ptr newsiz:long -> ret
            Pexec mode=0 name:str cmdline:tail env:ptr -> ret:long
            Pexec mode=3 name:str cmdline:tail env:ptr -> ret:addr
            Pexec mode=5,7 _:long cmdline:tail env:ptr -> ret:addr
            Pexec mode -> ret:long
            Pterm retcode
            """;

    private static final String BIOS = """
            Getmpb ptr:ptr
            Bconstat,Bcostat,Mediach dev -> ret
            Bconin dev -> ret:long c:char
            Bconout dev c:char
            Rwabs rwflag +buff:sectors[cnt]&1 cnt recnr:uword dev -> ret
            Setexc number vec:ptr
            Tickcal,Drvmap -> ret:long
            Getbpb dev -> ret:addr
            Kbshift mode -> ret
            """;

    private static final String XBIOS = """
            Scrdmp,Gettime,Bioskeys,Vsync,Puntaes
            Initmous type=1,4 +par:data[4] mousevec:ptr
            Initmous type=2 +par:data[12] mousevec:ptr
            Initmous type par:ptr mousevec:ptr
            Ssbrk count -> ret:addr
            Physbase,Logbase,Kbdvbase -> ret:addr
            Getrez -> ret
            Setscreen laddr:ptr paddr:ptr rez
            Setpalette +pallptr:palette
            Setcolor colornum color -> ret
            Floprd,Flopver buf:ptr _:long devno sectno trackno sideno count -> ret
            Flopwr +buf:sectors[count] _:long devno sectno trackno sideno count -> ret
            Flopfmt buf:ptr _:long devno spt trackno sideno interlv magic:long virgin -> ret
            Midiws cnt ptr:bytes
            Ikbdws count ptr:bytes
            Mfpint number vector:ptr
            Iorec dev -> ret:addr
            Rsconf baud=-2 -> ret:long
            Rsconf baud ctr ucr rsr tsr scr -> ret:long
            Keytbl +unshift:data[128] +shift:data[128] +capslock:data[128] -> ret:addr
            Random -> ret:long
            Protobt buf:ptr serialno:long disktype execflag
            Cursconf func=4 rate
            Cursconf func=5 -> ret
            Cursconf func=6 +rate
            Cursconf func=7 -> +ret
            Cursconf func
            Settime time:long
            Jdisint,Jenabint number
            Giaccess data?regno&128 regno -> ret
            Offgibit,Ongibit bitno
            Xbtimer timer control data vector:ptr
            Dosound +buf:sound
            Setprt config -> ret
            Kbrate initial repeat -> ret
            Prtblk par:ptr -> ret
            Supexec func:ptr
            Floprate devno newrate -> ret
            Blitmode mode -> ret
            """;

    /** Words are in the order of int_in and int_out, and pointers in that of addr_in. */
    private static final String AES = """
            appl_yield,wind_new
            appl_init,appl_exit,evnt_keybd,rsrc_free -> ret
            appl_read ap_rid ap_rlength -> ret
            appl_write ap_wid ap_wlength=16 ap_wpbuff:msg -> ret
            appl_write ap_wid ap_wlength +ap_wpbuff:data -> ret
            appl_find ap_fpname:str -> ret
            appl_tplay ap_tpnum ap_tpscale -> ret
            appl_trecord ap_trcount -> ret
            appl_bvset bvdisk:uword bvhard:uword -> ret
            evnt_button ev_bclicks ev_bmask ev_bstate -> ret ev_bmx ev_bmy ev_bbutton ev_bkstate
            evnt_mouse ev_moflags ev_mox ev_moy ev_mowidth ev_moheight -> _ ev_momx ev_momy ev_mobutton ev_mokstate
            evnt_mesag msg:ptr -> msg:msg
            evnt_timer ev_tlocount:uword ev_thicount:uword
            evnt_multi ev_mflags ev_mbclicks&2 ev_mbmask&2 ev_mbstate&2 \
            ev_mm1flags&4 ev_mm1x&4 ev_mm1y&4 ev_mm1width&4 ev_mm1height&4 \
            ev_mm2flags&8 ev_mm2x&8 ev_mm2y&8 ev_mm2width&8 ev_mm2height&8 \
            ev_mmgpbuff:ptr ev_mtlocount:uword&32 ev_mthicount:uword&32 \
            -> ret ev_mmox ev_mmoy ev_mmbutton ev_mmokstate ev_mkreturn&1 ev_mbreturn&2 ev_mmgpbuff:msg&16
            evnt_dclick ev_dnew?ev_dgetset ev_dgetset -> ret
            menu_bar me_bshow +me_btree:menu?me_bshow -> ret
            menu_icheck me_citem me_ccheck -> ret
            menu_ienable me_eitem me_eenable -> ret
            menu_tnormal me_ntitle me_nnormal -> ret
            menu_text me_ttree:ptr me_titem me_ttext:str -> ret
            menu_register me_rapid me_rpstring:str -> ret
            objc_add ob_aparent ob_achild -> ret
            objc_delete ob_dlobject -> ret
            objc_draw ob_drstart ob_drdepth ob_drxclip ob_dryclip ob_drwclip ob_drhclip \
            +ob_drtree:tree[ob_drstart,ob_drdepth,ob_drxclip,ob_dryclip,ob_drwclip,ob_drhclip] -> ret
            objc_find ob_fstartob ob_fdepth ob_fmx ob_fmy -> ret
            objc_offset ob_ofobject -> ret ob_ofxoff ob_ofyoff
            objc_order ob_orobject ob_ornewpos -> ret
            objc_edit ob_edobject _ _ ob_edkind=0 -> ret
            objc_edit ob_edobject _ _ ob_edkind=1 -> ret ob_edidx
            objc_edit ob_edobject ob_edchar ob_edidx ob_edkind=2 -> ret ob_edidx
            objc_edit ob_edobject _ ob_edidx ob_edkind -> ret ob_edidx
            objc_change ob_cobject _ ob_cxclip?ob_credraw ob_cyclip?ob_credraw ob_cwclip?ob_credraw \
            ob_chclip?ob_credraw ob_cnewstate ob_credraw +ob_ctree:tree[ob_cobject]?ob_credraw -> ret
            form_do fo_dostartob -> ret
            form_dial fo_diflag=0,3 _ _ _ _ fo_dibigx fo_dibigy fo_dibigw fo_dibigh -> ret
            form_dial fo_diflag fo_dilittlx fo_dilittly fo_dilittlw fo_dilittlh \
            fo_dibigx fo_dibigy fo_dibigw fo_dibigh -> ret
            form_alert fo_adefbttn fo_astring:str -> ret
            form_error fo_enum -> ret
            form_center -> _ fo_cx fo_cy fo_cw fo_ch
            form_keybd fo_kobject fo_kchar fo_kobnext -> ret fo_knxtobject fo_knxtchar
            form_button fo_bobject fo_bclicks -> ret fo_bnxtobj
            graf_rubberbox gr_rx gr_ry gr_minwidth gr_minheight -> ret gr_rlastwidth gr_rlastheight
            graf_dragbox gr_dwidth gr_dheight gr_dstartx gr_dstarty gr_dboundx gr_dboundy gr_dboundw gr_dboundh \
            -> ret gr_dfinishx gr_dfinishy
            graf_movebox gr_mwidth gr_mheight gr_msourcex gr_msourcey gr_mdestx gr_mdesty -> ret
            graf_growbox gr_gstx gr_gsty gr_gstwidth gr_gstheight gr_gfinx gr_gfiny gr_gfinwidth gr_gfinheight -> ret
            graf_shrinkbox gr_sfinx gr_sfiny gr_sfinwidth gr_sfinheight gr_sstx gr_ssty gr_sstwidth gr_sstheight -> ret
            graf_watchbox _ gr_wobject gr_winstate gr_woutstate -> ret
            graf_slidebox gr_slparent gr_slobject gr_slvh -> ret
            graf_handle -> ret gr_hwchar gr_hhchar gr_hwbox gr_hhbox
            graf_mouse gr_monumber=255 +gr_mofaddr:mform -> ret
            graf_mouse gr_monumber -> ret
            graf_mkstate -> _ gr_mkmx gr_mkmy gr_mkmstate gr_mkkstate
            scrp_read sc_rpscrap:ptr -> ret sc_rpscrap:str?ret
            scrp_write sc_wpscrap:str -> ret
            fsel_input fs_iinpath:str fs_iinsel:str -> ret fs_iexbutton?ret fs_iinpath:str fs_iinsel:str
            fsel_exinput fs_einpath:str fs_einsel:str elabel:str -> ret fs_eexbutton?ret fs_einpath:str fs_einsel:str
            wind_create wi_crkind wi_crwx wi_crwy wi_crww wi_crwh -> ret
            wind_open wi_ohandle wi_owx wi_owy wi_oww wi_owh -> ret
            wind_close wi_clhandle -> ret
            wind_delete wi_dhandle -> ret
            wind_get wi_ghandle wi_gfield=4,5,6,7 -> ret wi_gw1?ret wi_gw2?ret wi_gw3?ret wi_gw4?ret
            wind_get wi_ghandle wi_gfield=11,12 \
            -> ret wi_gw1?ret?wi_gw3 wi_gw2?ret?wi_gw3 wi_gw3?ret wi_gw4?ret?wi_gw3
            wind_get wi_ghandle wi_gfield=1,8,9,15,16 -> ret wi_gw1?ret
            wind_get _ wi_gfield=10 -> ret wi_gw1?ret
            wind_get _ wi_gfield=17 -> ret
            wind_get wi_ghandle wi_gfield -> ret
            wind_set wi_shandle wi_sfield=2,3 wi_sw1:intstr -> ret
            wind_set wi_shandle wi_sfield=5 wi_sw1 wi_sw2 wi_sw3 wi_sw4 -> ret
            wind_set wi_shandle wi_sfield=1,8,9,15,16 wi_sw1 -> ret
            wind_set _ wi_sfield=14 +wi_sw1:inttree[wi_sw3,8] wi_sw3?wi_sw1 -> ret
            wind_set wi_shandle wi_sfield -> ret
            wind_find wi_fmx wi_fmy -> ret
            wind_update wi_ubegend -> ret
            wind_calc wi_ctype wi_ckind wi_cinx wi_ciny wi_cinw wi_cinh -> ret coutx couty coutw couth
            rsrc_load re_lpfname:str -> ret
            rsrc_gaddr re_gtype re_gindex -> ret
            rsrc_saddr re_stype re_sindex -> ret
            rsrc_obfix re_oobject -> ret
            shel_read sh_rpcmd:ptr sh_rptail:ptr -> ret sh_rpcmd:str?ret sh_rptail:tail?ret
            shel_write sh_wdoex=0 -> ret
            shel_write sh_wdoex sh_wisgr sh_wiscr sh_wpcmd:str sh_wptail:tail -> ret
            shel_get sh_glen:uword -> ret
            shel_put sh_plen:uword -> ret
            shel_find sh_fpbuff:str -> ret sh_fpbuff:str
            shel_envrn sh_epvalue:ptr sh_eparm:str -> ret
            """;

    private static final Map<String, List<Signature>> BY_BINDING = parse(GEMDOS + BIOS + XBIOS + AES);

    private Signatures() {}

    /** The rows of the function with this C binding, in order; none for a name that TOS 1.4 does not have. */
    static List<Signature> of(String binding) {
        return BY_BINDING.getOrDefault(binding, List.of());
    }

    /** The line with only what versions 1 and 2 both hold. */
    static CallLine sharedOf(CallLine line) {
        List<Signature> rows = of(line.function());
        Predicate<String> isForeign = name -> !name.equals(Signature.ALL_OF_TEXT)
                && rows.stream().flatMap(Signature::names).noneMatch(name::equals);
        return rows.stream()
                .filter(row -> row.fits(line))
                .findFirst()
                .map(row -> row.sharedOf(line, isForeign))
                .orElse(line);
    }

    private static Map<String, List<Signature>> parse(String table) {
        Map<String, List<Signature>> rows = new HashMap<>();
        for (String row : table.lines().toList()) {
            List<String> words = List.of(row.split(" ", -1));
            Signature signature = Signature.parse(words.subList(1, words.size()));
            for (String binding : words.get(0).split(",", -1)) {
                rows.computeIfAbsent(binding, name -> new ArrayList<>()).add(signature);
            }
        }
        return rows;
    }
}
