package facet.engine.log;

import static org.assertj.core.api.Assertions.assertThat;

import facet.engine.trap.SystemCall;
import facet.engine.trap.SystemCall.Kind;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.tos.program.LoadedProgram;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Outside the VDI too, garbage in what a call does not use leaves its line alone, and any other word changes it. */
class UnusedArgumentsTest {
    /**
     * Calls as tos.hyp describes them, with d0 or int_out after the arrow. A number is a word, or with L a long, and
     * {@code _} is an unused word. The others are pointers: {@code @} to nothing that is logged, {@code 'text} to a
     * string, {@code #12} to so many bytes, {@code $00ff} to those bytes, and {@code T} to a tree. With {@code ~} in
     * front, the pointer is two words of int_in. {@code |2} leaves room for only so many results.
     */
    private static final String CALLS = """
            Pterm0,Tgetdate,Tgettime,Scrdmp,Gettime,Bioskeys,Vsync,Puntaes,appl_yield,wind_new
            Cconin,Crawcin,Cnecin,Cauxin,Tickcal,Drvmap,Random -> 97L
            Cconout,Cauxout,Crawio,Pterm,Jdisint,Jenabint,Offgibit,Ongibit,Cursconf 1
            Crawio 255 -> 0L
            Cprnout,Tsetdate,Tsettime,Fclose,Fdup,Bconstat,Bcostat,Mediach,Kbshift,Setprt,Blitmode 1 -> 1
            Cconws 'hello
            Cconrs @ -> $50026162
            Cconis,Cconos,Cprnos,Cauxis,Cauxos,Dgetdrv,Sversion,Getrez -> 1
            Fsnext -> -49
            Dsetdrv,Bconin 2 -> 3L
            Fsetdta,Super,Getmpb,Supexec @
            Fgetdta,Physbase,Logbase,Kbdvbase -> @
            Super 1L -> -1
            Super 0L -> @
            Ptermres 500L 0
            Dfree @ 1 -> 0 #16
            Dgetpath @ 1 -> 0 'DIR
            Dfree,Dgetpath @ 9 -> -46
            Dcreate,Ddelete,Dsetpath,Fdelete 'NAME -> 0
            Fcreate,Fopen 'NAME 0 -> 6
            Fsfirst 'NAME 0 -> -33
            Fread 6 10L @ -> 10L
            Fread 0 10L @ -> 3L #3
            Fwrite 6 11L #11 -> 11L
            Fwrite 1 11L #11 -> 11L
            Fwrite 1 70000L #70000 -> 70000L
            Fseek 5L 6 0 -> 5L
            Fattrib 'NAME 0 _ -> 32
            Fattrib 'NAME 1 2 -> 2
            Fforce,Setcolor,Kbrate,Floprate 1 6 -> 0
            Dmaread,Dmawrite 1L 1 @ 0 -> 0
            Frename _ 'OLD 'NEW -> 0
            Fdatime @ 6 0
            Malloc -1L -> 5000L
            Malloc 100L -> @
            Mxalloc -1L 3 -> 5000L
            Mxalloc 100L 3 -> @
            Mfree,Prtblk @ -> 0
            Mshrink _ @ 100L -> 0
            Pexec 0 'A.PRG $026162 @ -> 0L
            Pexec 3 'A.PRG $026162 @ -> @
            Pexec 5 @ $026162 @ -> @
            Pexec 4 @ @ @ -> 0L
            Bconout 2 65
            Rwabs 0 @ 2 9 0 -> 0
            Rwabs 1 #1024 2 9 0 -> 0
            Setexc,Mfpint 5 @
            Getbpb,Ssbrk,Iorec 1 -> @
            Initmous 0 @ @
            Initmous 1 #4 @
            Initmous 2 #12 @
            Setscreen @ @ -1
            Setpalette $0777000007000070000700770770070705550333073303730337037707730737
            Floprd,Flopver @ _ _ 0 1 2 0 1 -> 0
            Flopwr #512 _ _ 0 1 2 0 1 -> 0
            Flopfmt @ _ _ 0 9 2 0 1 5L 7 -> 0
            Midiws,Ikbdws 2 #3
            Rsconf 7 0 136 1 1 0 -> 5L
            Rsconf -2 _ _ _ _ _ -> 7L
            Keytbl #128 #128 #128 -> @
            Protobt @ 5L 3 0
            Cursconf 4 20
            Cursconf 5 _ -> 20
            Settime 5L
            Giaccess _ 7 -> 3
            Giaccess 3 135 -> 3
            Xbtimer 0 1 2 @
            Dosound $0010800581000100820aff00
            appl_init,appl_exit,evnt_keybd,rsrc_free -> 1
            appl_read 1 16 @ -> 1
            appl_write 1 16 $00140001000000010002000300040005 -> 1
            appl_write 1 16 $0016000100000001 -> 1
            appl_write 1 20 #20 -> 1
            appl_find,scrp_write,rsrc_load 'NAME -> 1
            appl_tplay,appl_bvset,menu_icheck,menu_ienable,menu_tnormal,objc_add,objc_order 1 2 @ -> 1
            wind_find,rsrc_gaddr,rsrc_saddr 1 2 @ -> 1
            appl_trecord,objc_delete,form_do,form_error,graf_mouse,rsrc_obfix,shel_get,shel_put 1 @ -> 1
            wind_close,wind_delete,wind_update 1 -> 1
            evnt_button 1 1 1 -> 1 2 3 4 5
            evnt_mouse 1 2 3 4 5 -> _ 2 3 4 5
            evnt_mesag @ -> _ $0016000100000001
            evnt_timer 1 2
            evnt_multi 33 _ _ _ _ _ _ _ _ _ _ _ _ _ 5 0 @ -> 32 1 2 3 4
            evnt_multi 19 1 1 1 _ _ _ _ _ _ _ _ _ _ _ _ @ -> 3 1 2 3 4 5 6
            evnt_multi 28 _ _ _ 1 2 3 4 5 0 2 3 4 5 _ _ @ -> 16 1 2 3 4 _ _ $000a0001000000030009
            evnt_multi 1 -> 1 1 2 |3
            evnt_dclick _ 0 -> 3
            evnt_dclick 3 1 -> 3
            menu_bar 0 @ -> 1
            menu_bar 1 T -> 1
            menu_text 3 @ 'Item -> 1
            menu_register,form_alert 1 'Text -> 1
            objc_draw 0 8 0 0 640 400 T -> 1
            objc_find 0 8 1 2 @ -> 1
            objc_offset 1 @ -> 1 2 3
            objc_edit 1 _ _ 0 @ -> 1
            objc_edit 1 _ _ 1 @ -> 1 2
            objc_edit 1 65 2 2 @ -> 1 3
            objc_edit 1 _ 2 3 @ -> 1 2
            objc_change 1 _ _ _ _ _ 1 0 @ -> 1
            form_dial 0 _ _ _ _ 1 2 3 4 -> 1
            form_dial 3 _ _ _ _ 1 2 3 4 -> 1
            form_dial 1 1 2 3 4 1 2 3 4 -> 1
            form_center,graf_mkstate -> _ 1 2 3 4
            form_keybd 1 2 3 @ -> 1 2 3
            form_button 1 2 @ -> 1 2
            graf_rubberbox 1 2 3 4 -> 1 2 3
            graf_dragbox 1 2 3 4 5 6 7 8 -> 1 2 3
            graf_movebox 1 2 3 4 5 6 -> 1
            graf_growbox,graf_shrinkbox 1 2 3 4 5 6 7 8 -> 1
            graf_watchbox _ 1 2 3 @ -> 1
            graf_slidebox 1 2 1 @ -> 5
            graf_handle -> 1 8 16 19 19
            scrp_read @ -> 1 'CLIPBRD
            scrp_read,shel_read @ @ -> 0
            fsel_input 'PATH 'FILE -> 1 1
            fsel_exinput 'PATH 'FILE 'Label -> 0
            wind_create,wind_open 1 2 3 4 5 -> 1
            wind_get 1 4 -> 1 2 3 4 5
            wind_get 9 4 -> 0
            wind_get 1 11 -> 1 _ _ 0
            wind_get 1 8 -> 1 500
            wind_get _ 10 -> 1 2
            wind_get _ 17 -> 1
            wind_set 1 2 ~'Title -> 1
            wind_set 1 5 1 2 3 4 -> 1
            wind_set 1 9 500 -> 1
            wind_set 1 10 -> 1
            wind_set _ 14 ~T 0 -> 1
            wind_calc 0 1 2 3 4 5 -> 1 2 3 4 5
            shel_read @ @ -> 1 'A.PRG
            shel_write 0 _ _ @ @ -> 1
            shel_write 1 1 1 'A.PRG $026162 -> 1
            shel_find 'A.PRG -> 1
            shel_envrn @ 'PATH= -> 1
            """;

    private static final LoadedProgram PROGRAM = new LoadedProgram("P", 0x70000, 0x71000, 1);
    private static final int BLOCK = 0x1000;
    private static final int CONTROL = 0x1100;
    private static final int INT_IN = 0x1200;
    private static final int INT_OUT = 0x1300;
    private static final int ADDR_IN = 0x1400;
    private static final int HEAP = 0x2000;
    private static final int HEAP_BYTES = 0x14000;

    private final Memory memory =
            new Board(RamSize.K512, Monitor.MONOCHROME, new Rom(Rom.BASE_192K, new byte[192 << 10])).memory();
    private final Random garbage = new Random(13);
    private int free;
    private int d0;

    /** Counts down over the values that are used. The one at which it passes 0 is changed. */
    private int untilChange;

    @Test
    void everyFunctionIsTried() {
        assertThat(Bindings.all())
                .filteredOn(binding -> binding.kind() != Kind.VDI && binding.kind() != Kind.LINEA)
                .filteredOn(binding -> calls().noneMatch(call -> call.get(0).equals(binding.name())))
                .isEmpty();
    }

    @Test
    void garbageLeavesTheLineAloneAndAnyOtherValueChangesIt() throws IOException {
        for (List<String> call : calls().toList()) {
            String plain = lineOf(call, -1);
            int used = -1 - untilChange;
            assertThat(plain).startsWith("P " + call.get(0)).doesNotContain("=?");
            for (int again = 0; again < 3; again++) {
                assertThat(lineOf(call, -1)).as("%s", call).isEqualTo(plain);
            }
            for (int changed = 0; changed < used; changed++) {
                assertThat(lineOf(call, changed))
                        .as("value %d of %s", changed, call)
                        .isNotEqualTo(plain);
            }
        }
    }

    private String lineOf(List<String> call, int changed) throws IOException {
        Bindings.Binding function = Bindings.named(call.get(0));
        boolean isAes = function.kind() == Kind.AES;
        byte[] noise = new byte[call.contains("#70000") ? HEAP_BYTES : 0x3000];
        garbage.nextBytes(noise);
        memory.writeBytes(BLOCK, noise);
        memory.writeWords(BLOCK, 0, CONTROL, 0, 0, 0, INT_IN, 0, INT_OUT, 0, ADDR_IN);
        String last = call.get(call.size() - 1);
        memory.writeWord(CONTROL + 4, last.startsWith("|") ? Integer.parseInt(last.substring(1)) : 7);
        free = HEAP;
        untilChange = changed;
        d0 = garbage.nextInt();
        int arrow = call.contains("->") ? call.indexOf("->") : call.size();
        int buffer = storeArguments(call.subList(1, arrow), isAes);

        StringWriter out = new StringWriter();
        try (CallLog log = new CallLog(memory, () -> d0, EnumSet.allOf(Kind.class), out)) {
            SystemCall trap = new SystemCall(function.kind(), function.opcode(), PROGRAM, 0, isAes ? BLOCK : INT_IN);
            log.called(trap);
            storeResults(call.subList(Math.min(arrow + 1, call.size()), call.size()), isAes, buffer);
            log.returned(trap);
        }
        String line = out.toString().lines().skip(1).findFirst().orElseThrow();
        // Its second buffer is as the call found it.
        return call.get(0).equals("shel_read") ? line.replaceFirst(" sh_rptail=.*", "") : line;
    }

    /** Returns the first pointer. */
    private int storeArguments(List<String> values, boolean isAes) {
        int words = INT_IN;
        int pointers = ADDR_IN;
        int first = 0;
        for (String value : values) {
            if (value.matches("-?\\d+L")) {
                memory.writeLong(words, number(value));
                words += 4;
            } else if (value.matches("-?\\d+|_")) {
                memory.writeWords(words, number(value));
                words += 2;
            } else {
                int address = free + 2 * garbage.nextInt(20);
                free = store(address, value.replace("~", "")) + 0x100 & ~1;
                first = first == 0 ? address : first;
                boolean apart = isAes && !value.startsWith("~");
                memory.writeLong(apart ? pointers : words, address);
                pointers += apart ? 4 : 0;
                words += apart ? 0 : 4;
            }
        }
        return first;
    }

    private void storeResults(List<String> values, boolean isAes, int buffer) {
        for (int i = 0; i < values.size(); i++) {
            String value = values.get(i);
            if (value.equals("@")) {
                d0 = HEAP + garbage.nextInt(HEAP);
            } else if (value.matches("['#$].*")) {
                store(buffer, value);
            } else if (isAes && !value.startsWith("|")) {
                memory.writeWords(INT_OUT + 2 * i, number(value));
            } else if (!isAes) {
                d0 = value.endsWith("L") ? number(value) : d0 << 16 | number(value) & 0xFFFF;
            }
        }
    }

    private int number(String value) {
        return value.equals("_") ? garbage.nextInt() : used(Integer.parseInt(value.replace("L", "")));
    }

    private int used(int value) {
        return untilChange-- == 0 ? value ^ 1 : value;
    }

    /** Returns the end of the data. Its last byte stands for all. */
    private int store(int address, String value) {
        if (value.equals("T")) {
            return storeTree(address);
        }
        String rest = value.substring(1);
        byte[] bytes =
                switch (value.charAt(0)) {
                    case '\'' -> rest.getBytes(StandardCharsets.US_ASCII);
                    case '$' -> HexFormat.of().parseHex(rest);
                    case '#' -> new byte[Integer.parseInt(rest)];
                    default -> new byte[0];
                };
        if (bytes.length > 0) {
            bytes[bytes.length - 1] = (byte) used(bytes[bytes.length - 1]);
        }
        memory.writeBytes(address, bytes);
        if (value.startsWith("'")) {
            memory.writeByte(address + bytes.length, 0);
        }
        return address + bytes.length;
    }

    /** A menu with a title and two menus, whose entries are a string, a text, an image and a hidden object. */
    private int storeTree(int tree) {
        int[][] links = {
            {-1, 1, 4},
            {4, 2, 2},
            {1, 3, 3},
            {2, -1, -1},
            {0, 5, 7},
            {7, 6, 6},
            {5, -1, -1},
            {4, 8, 10},
            {9, -1, -1},
            {10, -1, -1},
            {7, -1, -1}
        };
        int[] types = {25, 20, 25, 32, 25, 20, 28, 20, 21, 23, 28};
        int data = tree + 24 * links.length;
        int[] specs = {0, 0x1100, 0, data, 0, 0x1100, data + 8, 0x1100, data + 32, data + 64, garbage.nextInt()};
        for (int i = 0; i < links.length; i++) {
            int object = tree + 24 * i;
            boolean shown = i == 3 || i == 6 || i == 8 || i == 9;
            // The high bytes of the type and the state are the program's own.
            int own = garbage.nextInt() << 8;
            memory.writeWords(object, links[i]);
            memory.writeWords(object + 6, own | types[i], i == 10 ? 0x80 : 0, own | (shown ? used(0) : 0));
            memory.writeLong(object + 12, specs[i]);
            memory.writeWords(object + 16, shown ? used(4) : 0, shown ? used(i) : 0, shown ? used(80) : 80, 16);
        }
        store(data, "'Desk");
        store(data + 8, "'About");
        store(data + 16, "'Text");
        memory.writeLong(data + 32, data + 16);
        memory.writeWord(data + 32 + 12, used(3));
        memory.writeWords(data + 32 + 16, used(0), used(0x1180));
        memory.writeWord(data + 32 + 22, used(0));
        memory.writeLong(data + 64, data + 80);
        memory.writeWords(data + 68, 2, 3, 0, 0, used(1));
        return store(data + 80, "#6");
    }

    private static Stream<List<String>> calls() {
        return CALLS.lines().flatMap(row -> {
            List<String> words = List.of(row.split(" "));
            return Stream.of(words.get(0).split(","))
                    .map(name -> Stream.concat(Stream.of(name), words.stream().skip(1))
                            .toList());
        });
    }
}
