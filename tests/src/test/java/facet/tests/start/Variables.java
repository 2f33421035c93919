package facet.tests.start;

import static facet.tests.differential.Words.longs;

import facet.hardware.bus.Memory;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.LineAVariables;
import facet.tos.memory.SystemVariables;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the system's documented memory. A field whose name starts with _ is a clock, scratch or artwork. */
record Variables(Probe probe, Findings findings) {
    /** From $380, as tos.hyp lists them. */
    private static final String SYSTEM = """
            proc_lives:l _crash:124b etv_timer:p etv_critic:p etv_term:p etv_xtra:5p memvalid:l memcntrl:2b
            resvalid:l resvector:p phystop:l membot:p memtop:l memval2:l flock:w seekrate:w timr_ms:w fverify:w
            bootdev:w palmode:w defshiftmd:2b sshiftmd:2b v_bas_ad:l vblsem:w nvbls:w vblqueue:p colorptr:p
            screenpt:p _vbclock:l _frclock:l hdv_init:p swv_vec:p hdv_bpb:p hdv_rw:p hdv_boot:p hdv_mediach:p
            cmdload:w conterm:2b trp14ret:p criticret:p themd:2p _length:l themd.m_own:p md:p savptr:p nflops:w
            con_state:p sav_row:w sav_context:p bufl:2p _hz_200:l the_env:p drvbits:l dskbufp:p autopath:p
            vbl_list:8p prt_cnt:w prtabt:w sysbase:p shell_p:p end_os:p exec_os:p scr_dump:p prv_lsto:p prv_lst:p
            prv_auxo:p prv_aux:p pun_ptr:p memval3:l xconstat:8p xconin:8p xcostat:8p xconout:8p longframe:w
            p_cookies:p ramtop:l ramvalid:l bell_hook:p kcl_hook:p""";

    private static final String HEADER = """
            os_entry:w os_version:w reseth:p os_beg:l os_end:p os_rsvl:p os_magic:p os_date:l os_conf:w os_dosdate:w
            p_root:p pkbshift:p p_run:p p_rsv2:l""";

    /** As Atari's S.A.L.A.D. lists them. */
    private static final String LINE_A = """
            reserved1:l CUR_FONT:p _reserved2:23w _M_POS_HX:w _M_POS_HY:w M_PLANES:w M_CDB_BG:w M_CDB_FG:w
            _MASK_FORM:32w INQ_TAB:45w DEV_TAB:45w GCURX:w GCURY:w M_HID_CT:w MOUSE_BT:w REQ_COL:48w SIZ_TAB:15w
            TERM_CH:w CHC_MODE:w CUR_WORK:p DEF_FONT:p FONT_RING:4p FONT_COUNT:w _reserved3:w LOC_MODE:w
            _reserved4:41w STR_MODE:w VAL_MODE:w CUR_MS_STAT:2b V_HID_CNT:z CUR_X:w CUR_Y:w CUR_FLAG:b MOUSE_FLAG:b
            _V_SAV_XY:2w _reserved5:l _SAVE_LEN:w _SAVE_ADDR:l _SAVE_STAT:w _SAVE_AREA:128w USER_TIM:p NEXT_TIM:p
            USER_BUT:p USER_CUR:p USER_MOT:p V_CEL_HT:w V_CEL_MX:w V_CEL_MY:w V_CEL_WR:w V_COL_BG:w _V_COL_FG:w
            V_CUR_AD:p V_CUR_OFF:w V_CUR_XY:2w V_PERIOD:b _V_CUR_CT:b V_FNT_AD:p V_FNT_ND:w V_FNT_ST:w V_FNT_WD:w
            V_REZ_HZ:w V_OFF_AD:p V_STAT_0:b V_DELAY:b V_REZ_VT:w BYTES_LIN:w PLANES:w WIDTH:w CONTRL:p INTIN:p
            PTSIN:p INTOUT:p PTSOUT:p COLBIT:4w LSTLIN:w LN_MASK:w WRT_MODE:w X1_Y2:4w PATPTR:p PATMSK:w MFILL:w
            CLIP:w XMINCL_YMAXCL:4w XDDA:w DDAINC:w SCALDIR:w MONO:w _SOURCEX:w SOURCEY:w _DESTX:w _DESTY:w DELX:w
            DELY:w FBASE:p FWIDTH:w STYLE:w LITEMASK:w SKEWMASK:w WEIGHT:w ROFF:w LOFF:w SCALE:w CHUP:w TEXTFG:w
            SCRTCHP:p SCRPT2:w TEXTBG:w COPYTRAN:w SEEDABORT:p""";

    private static final String FONT = """
            id:w point:w _name:32b range:2w lines:5w widths:2w effects:6w flags:w hor_table:p off_table:p
            dat_table:p form:2w next:p""";

    private static final int OS_MAGIC = 0x14;
    private static final int LINE_A_INIT = 0xA000;

    void read() {
        Memory memory = probe.memory;
        findings.addFields("vectors ", 0, "0:2p 2:8p 10:2p 12:12p 24:8p 32:16p 48:16p 64:16p 80:144p");
        findings.addFields("", SystemVariables.PROC_LIVES, SYSTEM);
        int bottom = memory.readLong(SystemVariables.THEMD + 4);
        findings.addAddress("themd's end", bottom + memory.readLong(SystemVariables.THEMD + 8));
        findings.addNumber("themd's start - membot", bottom - memory.readLong(SystemVariables.MEMBOT));
        int header = memory.readLong(SystemVariables.SYSBASE);
        findings.addFields("", header, HEADER);
        findings.addFields("", memory.readLong(header + OS_MAGIC), "gm_magic:l gm_end:p gm_init:p");
        for (int list = 0; list < 2; list++) {
            findings.add("bufl " + list, buffers(memory.readLong(SystemVariables.BUFL + list * Integer.BYTES)));
        }
        readDrivers();
        readLineA();
    }

    /** What the buffers hold depends on the calls so far. */
    private String buffers(int first) {
        return IntStream.iterate(first, block -> block != 0, probe.memory::readLong)
                .limit(9)
                .mapToObj(block -> findings.place(probe.memory.readLong(block + 16)))
                .collect(Collectors.joining(" "));
    }

    private void readDrivers() {
        findings.addFields("", probe.xbios(XbiosFunction.KBDVBASE), "KBDVECS:9p kbstate:b");
        for (int device = 0; device < 3; device++) {
            int record = probe.xbios(XbiosFunction.IOREC, device);
            findings.addFields("Iorec " + device + " ", record, "ibuf:p ibufsiz:w ibufhd_tl:2w ibuflow_hi:2w");
        }
        findings.addFields("Iorec 0 output ", probe.xbios(XbiosFunction.IOREC, 0) + 14, "ibuf:p rest:5w");
        findings.addFields("", probe.xbios(XbiosFunction.KEYTBL, longs(-1, -1, -1)), "Keytbl:3p");
        findings.addNumber("Kbrate", probe.xbios(XbiosFunction.KBRATE, -1, -1) & 0xFFFF);
        findings.addNumber("Setprt", probe.xbios(XbiosFunction.SETPRT, -1) & 0xFFFF);
        findings.addNumber("Rsconf", probe.xbios(XbiosFunction.RSCONF, -1, -1, -1, -1, -1, -1));
        findings.addNumber("Rsconf's speed", probe.xbios(XbiosFunction.RSCONF, -2, -1, -1, -1, -1, -1));
        findings.addNumber("Cursconf", probe.xbios(XbiosFunction.CURSCONF, 5, 0) & 0xFFFF);
    }

    private void readLineA() {
        int[] registers = probe.run(Words.of(), LINE_A_INIT);
        findings.addFields("", registers[8] - LineAVariables.BYTES_BELOW, LINE_A);
        findings.addNumber(
                "V_COL_FG's pixel", probe.lineA.word(LineAVariables.V_COL_FG) & (1 << probe.lineA.planes()) - 1);
        findings.addFields("Line-A ", registers[9], "fonts:4p");
        findings.addFields("Line-A ", registers[10], "routines:16p");
        for (int font = 0; font < 3; font++) {
            findings.addFields("font " + font + " ", probe.memory.readLong(registers[9] + font * Integer.BYTES), FONT);
        }
    }
}
