package facet.tests.log;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.log.CallLine;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.VdiFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Garbage in whatever a VDI call does not use changes neither the log nor the picture, and every other word changes the
 * log. So nothing changes the picture without changing the log.
 */
class VdiGarbageTest {
    /** The function, ptsin and intin as tos.hyp has them. {@code _} is unused, and {@code !} makes the count matter. */
    private static final String CALLS = """
            v_opnvwk - 1,1,1,1,1,1,1,1,1,1,2
            v_clrwk,v_updwk,v_clsvwk,vq_chcells,v_curup,v_curdown,v_curright,v_curleft,v_curhome,v_eeos,v_eeol - -
            v_rvon,v_rvoff,vq_tabstatus,vq_mouse,vq_key_s,v_exit_cur,v_enter_cur,vq_curaddress,v_hide_c,v_rmcur - -
            vql_attributes,vqm_attributes,vqf_attributes,vqt_attributes,vqt_fontinfo,vsm_choice - -
            vst_load_fonts,vst_unload_fonts - _
            vs_curaddress - 3,4
            v_curtext,vqt_extent - 65,66!
            v_pline,v_pmarker,v_fillarea 10,10,90,20,40,80! -
            v_gtext 20,40 65,66!
            v_justified 20,40,100,_ 1,0,65,32,66!
            v_bar,vr_recfl,v_rbox,v_rfbox 10,20,110,90 -
            v_arc,v_pieslice 100,100,_,_,_,_,30,_ 100,2000
            v_circle 100,100,_,_,30,_ -
            v_ellipse 100,100,40,20 -
            v_ellarc,v_ellpie 100,100,40,20 100,2000
            v_contourfill 3,3 -1
            v_get_pixel 0,3 -
            v_cellarray 1,2,30,40 1,2!
            vq_cellarray 1,2,30,40 -
            vst_height,vsm_height _,13 -
            vsl_width 3,_ -
            vst_rotation - 900
            vs_color - 3,1000,0,500
            vq_color - 3,0
            vq_color - 99,0
            vsl_type,vsl_color,vsm_type,vsm_color,vst_font,vst_color,vsf_interior,vsf_style,vsf_color,vswr_mode - 2
            vsf_perimeter,vst_effects,vsl_udsty,vq_extnd,vqin_mode,vqt_name,v_show_c - 1
            vq_extnd,v_offset - 0
            vqin_mode - 9
            vst_point - 10
            vqt_width - 65
            vqt_width - 300
            vsl_ends,vst_alignment,vsin_mode - 1,2
            vsf_udpat - 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16!
            vsc_form - 1,2,_,0,1,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16
            vs_clip _,_,_,_ 0
            vs_clip 30,30,80,70 1
            vsm_string _,_ 5,0
            vsm_locator,v_dspcur 50,60 -
            vsm_valuator - 5
            vro_cpyfm 3,2,24,9,50,60,71,67 3
            vro_cpyfm 3,2,24,9,50,60,71,67 6
            vrt_cpyfm 3,2,24,9,50,60,71,67 1,2,3
            vrt_cpyfm 3,2,24,9,50,60,71,67 2,2,_
            vrt_cpyfm 3,2,24,9,50,60,71,67 3,_,_
            vrt_cpyfm 3,2,24,9,50,60,71,67 4,_,3
            vr_trnfm,vex_timv,vex_butv,vex_motv,vex_curv - -
            """;

    /** These take the whole screen or the printer over. */
    private static final List<VdiFunction> LEFT_OUT =
            List.of(VdiFunction.V_OPNWK, VdiFunction.V_CLSWK, VdiFunction.V_HARDCOPY, VdiFunction.V_FONTINIT);

    private static final int BLOCK = Probe.DATA;
    private static final int CONTRL = BLOCK + 0x100;
    private static final int INTIN = BLOCK + 0x200;
    private static final int PTSIN = BLOCK + 0x400;
    private static final int INTOUT = BLOCK + 0x600;
    private static final int PTSOUT = BLOCK + 0x800;
    private static final int SOURCE = BLOCK + 0xA00;
    private static final int DESTINATION = BLOCK + 0xA40;
    private static final int RASTERS = BLOCK + 0x1000;
    private static final int RETURN = BLOCK + 0x4000;
    private static final int TRAP_2 = 0x4E42;
    private static final int RTS = 0x4E75;

    private record Call(VdiFunction function, String points, String ints) {}

    @Test
    void everyFunctionIsTried() {
        assertThat(VdiFunction.values())
                .filteredOn(function -> calls().noneMatch(call -> call.function() == function))
                .containsExactlyInAnyOrderElementsOf(LEFT_OUT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void garbageChangesNeitherTheLogNorThePicture(boolean onRom) {
        LoggedProbe logged = new LoggedProbe(onRom);
        Random garbage = new Random(13);
        calls().forEach(call -> {
            // The first settles what outlasts a workstation, such as the text cursor.
            perform(logged, call, -1, garbage);
            List<String> once = perform(logged, call, -1, garbage);
            assertThat(perform(logged, call, -1, garbage)).as("%s", call).isEqualTo(once);
            assertThat(VdiFunction.named(
                            CallLine.parse(once.get(0)).orElseThrow().function()))
                    .isEqualTo(call.function());
        });
    }

    @Test
    void everyOtherWordChangesTheLog() {
        LoggedProbe logged = new LoggedProbe(false);
        Random garbage = new Random(14);
        calls().forEach(call -> {
            CallLine plain =
                    CallLine.parse(perform(logged, call, -1, garbage).get(0)).orElseThrow();
            long used = Stream.concat(words(call.points()).stream(), words(call.ints()).stream())
                    .filter(word -> !word.equals("_"))
                    .count();
            for (int changed = 0; changed < used; changed++) {
                CallLine other = CallLine.parse(
                                perform(logged, call, changed, garbage).get(0))
                        .orElseThrow();
                assertThat(other.inputs()).as("word %d of %s", changed, call).isNotEqualTo(plain.inputs());
            }
        });
    }

    /** The call's line, and the picture once some more is drawn. Its used word number {@code changed} is one more. */
    private static List<String> perform(LoggedProbe logged, Call call, int changed, Random garbage) {
        Probe probe = logged.probe;
        int handle = probe.openWorkstation().handle();
        for (int device = 1; device <= 4; device++) {
            probe.vdi(VdiFunction.VSIN_MODE, device, 2);
        }
        probe.vdi(VdiFunction.V_EXIT_CUR);
        logged.paintBackground();
        logged.fill(BLOCK, RETURN - BLOCK, garbage);
        probe.memory.writeWords(BLOCK, Words.longs(CONTRL, INTIN, PTSIN, INTOUT, PTSOUT));
        probe.memory.writeWord(CONTRL, call.function().opcode());
        if (VdiFunction.hasSubOpcodes(call.function().opcode())) {
            probe.memory.writeWord(CONTRL + 10, call.function().subOpcode());
        }
        probe.memory.writeWord(CONTRL + 12, handle);
        int[] toChange = {changed};
        probe.memory.writeWord(CONTRL + 2, store(probe, PTSIN, call.points(), toChange, garbage) / 2);
        probe.memory.writeWord(CONTRL + 6, store(probe, INTIN, call.ints(), toChange, garbage));
        giveAddresses(probe, call.function(), garbage);

        List<String> seen = new ArrayList<>(logged.linesOf(() -> probe.run(Words.of(0x73, BLOCK), TRAP_2)));

        tidyUp(probe, call.function(), handle);
        seen.add(probe.screen().digest());
        return seen;
    }

    private static void tidyUp(Probe probe, VdiFunction function, int handle) {
        if (function.name().startsWith("VEX")) {
            probe.vdi(function, Words.of(), Words.of(), probe.memory.readLong(CONTRL + 18));
        }
        if (function == VdiFunction.V_OPNVWK) {
            probe.vdi(VdiFunction.V_CLSVWK);
            probe.useWorkstation(probe.memory.readWord(CONTRL + 12));
        }
        if (function != VdiFunction.V_CLSVWK) {
            probe.vdi(VdiFunction.V_PLINE, Words.of(), Words.of(10, 10, 100, 50));
            probe.vdi(VdiFunction.V_PMARKER, Words.of(), Words.of(60, 60));
            probe.vdi(VdiFunction.V_GTEXT, Words.of('A'), Words.of(70, 50));
            probe.vdi(VdiFunction.V_BAR, Words.of(), Words.of(20, 60, 40, 90));
            probe.vdi(VdiFunction.V_CLSVWK);
        }
        probe.useWorkstation(1);
        probe.vdi(VdiFunction.V_OFFSET, 0);
        probe.vdi(VdiFunction.V_SHOW_C, 0);
        probe.vdi(VdiFunction.V_HIDE_C);
    }

    /** Returns the count for contrl, which is too large wherever it does not matter. */
    private static int store(Probe probe, int array, String list, int[] toChange, Random garbage) {
        List<String> words = words(list);
        for (int i = 0; i < words.size(); i++) {
            if (!words.get(i).equals("_")) {
                probe.memory.writeWords(array + 2 * i, Integer.parseInt(words.get(i)) + (toChange[0]-- == 0 ? 1 : 0));
            }
        }
        return words.size() + (list.endsWith("!") ? 0 : 2 * garbage.nextInt(8));
    }

    /** The source lies anywhere, and has garbage all round the pixels that are copied. */
    private static void giveAddresses(Probe probe, VdiFunction function, Random garbage) {
        if (function.name().startsWith("VEX")) {
            int routine = RETURN + 2 * garbage.nextInt(50);
            probe.memory.writeWord(routine, RTS);
            probe.memory.writeLong(CONTRL + 14, routine);
        }
        if (function == VdiFunction.VST_LOAD_FONTS) {
            // No GDOS is there to give the ROM its chain of fonts.
            probe.memory.clear(CONTRL + 14, 10);
        }
        if (!function.name().endsWith("FM")) {
            return;
        }
        boolean transforms = function == VdiFunction.VR_TRNFM;
        int planes = function == VdiFunction.VRT_CPYFM ? 1 : 4;
        int raster = RASTERS + 2 * garbage.nextInt(100);
        probe.memory.writeWords(CONTRL + 14, Words.longs(SOURCE, DESTINATION));
        probe.memory.writeLong(SOURCE, raster);
        probe.memory.writeWord(SOURCE + 8, 2);
        probe.memory.writeWord(SOURCE + 12, planes);
        probe.memory.writeLong(DESTINATION, transforms ? RASTERS + 0x1000 : 0);
        if (transforms) {
            probe.memory.writeWords(SOURCE + 6, 10, 2, 1);
        }
        Random picture = new Random(1);
        for (int word = transforms ? 0 : 2 * 2 * planes; word < 10 * 2 * planes; word++) {
            int copied = transforms ? 0xFFFF : word / planes % 2 == 0 ? 0x1FFF : 0xFF80;
            int at = raster + 2 * word;
            probe.memory.writeWord(at, probe.memory.readWord(at) & ~copied | picture.nextInt() & copied);
        }
    }

    private static List<String> words(String list) {
        return list.equals("-") ? List.of() : List.of(list.replace("!", "").split(","));
    }

    private static Stream<Call> calls() {
        return CALLS.lines()
                .map(row -> row.split(" "))
                .flatMap(row ->
                        Stream.of(row[0].split(",")).map(name -> new Call(VdiFunction.named(name), row[1], row[2])));
    }
}
