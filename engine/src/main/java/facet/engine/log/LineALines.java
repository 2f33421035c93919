package facet.engine.log;

import static facet.tos.memory.LineAVariables.CHUP;
import static facet.tos.memory.LineAVariables.COLBIT0;
import static facet.tos.memory.LineAVariables.CONTRL;
import static facet.tos.memory.LineAVariables.COPYTRAN;
import static facet.tos.memory.LineAVariables.CUR_WORK;
import static facet.tos.memory.LineAVariables.DELX;
import static facet.tos.memory.LineAVariables.DELY;
import static facet.tos.memory.LineAVariables.DESTX;
import static facet.tos.memory.LineAVariables.FBASE;
import static facet.tos.memory.LineAVariables.FWIDTH;
import static facet.tos.memory.LineAVariables.LITEMASK;
import static facet.tos.memory.LineAVariables.LN_MASK;
import static facet.tos.memory.LineAVariables.LSTLIN;
import static facet.tos.memory.LineAVariables.MFILL;
import static facet.tos.memory.LineAVariables.MONO;
import static facet.tos.memory.LineAVariables.PATMSK;
import static facet.tos.memory.LineAVariables.PATPTR;
import static facet.tos.memory.LineAVariables.ROFF;
import static facet.tos.memory.LineAVariables.SCALE;
import static facet.tos.memory.LineAVariables.SKEWMASK;
import static facet.tos.memory.LineAVariables.SOURCEX;
import static facet.tos.memory.LineAVariables.SOURCEY;
import static facet.tos.memory.LineAVariables.TEXTBG;
import static facet.tos.memory.LineAVariables.TEXTFG;
import static facet.tos.memory.LineAVariables.WEIGHT;
import static facet.tos.memory.LineAVariables.WRT_MODE;
import static facet.tos.memory.LineAVariables.X1;
import static facet.tos.memory.LineAVariables.XDDA;
import static facet.tos.memory.LineAVariables.XMINCL;
import static facet.tos.memory.LineAVariables.Y1;
import static facet.tos.memory.LineAVariables.Y2;

import facet.automation.log.CallLine;
import facet.automation.log.Field;
import facet.engine.log.Entry.Polling;
import facet.engine.trap.SystemCall;
import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.m68k.BusError;
import facet.m68k.Cpu;
import facet.tos.call.LineAFunction;
import facet.tos.call.LineAFunction.Input;
import facet.tos.call.VdiCall;
import facet.tos.call.VdiFunction;
import facet.tos.memory.LineAVariables;
import facet.tos.raster.BitBlockTable;
import facet.tos.raster.Mfdb;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** Words one Line-A call as a line, from the variables that it reads. */
final class LineALines {

    // Values of WRT_MODE.
    private static final int XOR = 2;
    private static final int FIRST_LOGIC_MODE = 4;

    // Bits of STYLE.
    private static final int THICKENED = 1;
    private static final int LIGHT = 2;
    private static final int SKEWED = 4;

    /** In the structure that CUR_WORK points to. */
    private static final int FILL_COLOUR = 30;

    private static final int THROUGH_PATTERN = 0x10;
    private static final int PATTERN_ROWS = 16;
    private static final int MOST_VERTICES = 1024;
    private static final int SPRITE_BYTES = 74;

    private final Memory memory;
    private final Rasters rasters;
    private final LineAVariables lineA;
    private final VdiCall arrays;
    private final LineAFunction function;
    private final int owner;
    private final List<Field> fields = new ArrayList<>();

    private LineALines(Memory memory, Rasters rasters, LineAVariables lineA, SystemCall call) {
        this.memory = memory;
        this.rasters = rasters;
        this.lineA = lineA;
        arrays = new VdiCall(memory, lineA.address(CONTRL));
        function = Objects.requireNonNull(LineAFunction.of(call.opcode()));
        owner = call.program().serial();
    }

    static Entry of(SystemCall call, Cpu cpu, Memory memory, Rasters rasters) {
        LineAFunction function = Objects.requireNonNull(LineAFunction.of(call.opcode()));
        LineAVariables lineA = rasters.lineA();
        List<Field> fields = lineA == null ? List.of() : new LineALines(memory, rasters, lineA, call).read(cpu);
        return new Entry(
                new CallLine(
                        LogSyntax.nameOf(call.program()),
                        LogSyntax.NO_WORKSTATION,
                        function.binding(),
                        fields,
                        List.of()),
                Polling.of(function.role()));
    }

    private List<Field> read(Cpu cpu) {
        for (Input input : function.inputs()) {
            try {
                read(input, cpu);
            } catch (BusError wildPointer) {
                fields.add(new Field(input.name().toLowerCase(Locale.ROOT), Field.UNKNOWN));
            }
        }
        return fields;
    }

    private void read(Input input, Cpu cpu) {
        switch (input) {
            case POINT -> add(Field.POINTS, arrays.ptsin(0), arrays.ptsin(1));
            case INT -> add(Field.INTS, arrays.intin(0));
            // It matters only to a pointer that is hidden more than once, and so programs leave it unset.
            case RESET -> addIf(lineA.word(LineAVariables.M_HID_CT) > 1, Field.INTS, arrays.intin(0) == 0 ? 0 : 1);
            case CORNERS -> add(Field.POINTS, lineA.words(X1, 4));
            case SPAN -> add(Field.POINTS, lineA.words(X1, 3));
            case VERTICES -> {
                // The first vertex stands once more after those that are counted.
                int words = 2 * (Math.min(arrays.ptsinCount(), MOST_VERTICES) + 1);
                add(Field.POINTS, IntStream.range(0, words).map(arrays::ptsin).toArray());
                add("y", lineA.word(Y1));
            }
            case INK -> ink(planesColour());
            case FILL_INK -> {
                int station = lineA.longWord(CUR_WORK);
                ink(station == 0 ? planesColour() : memory.readWord(station + FILL_COLOUR));
            }
            case STYLE -> {
                add("ln_mask", lineA.word(LN_MASK) & 0xFFFF);
                addIf(lineA.word(WRT_MODE) == XOR, "lstlin", flag(LSTLIN));
            }
            case PATTERN -> pattern();
            case CLIP -> clip();
            case BLOCK -> fields.addAll(new BitBlockFields(new BitBlockTable(memory, cpu.a(6)), rasters).read(owner));
            case GLYPH -> glyph();
            case TEXT_EFFECTS -> textEffects();
            case FORM -> fields.add(new Field("form", Checksum.ofMouseForm(memory, arrays.intinAddress())));
            case SPRITE -> {
                add(Field.POINTS, (short) cpu.d(0), (short) cpu.d(1));
                fields.add(new Field("sprite", Checksum.of(memory, cpu.a(0), SPRITE_BYTES)));
            }
            case RASTERS -> copy();
        }
    }

    private int planesColour() {
        int colour = 0;
        for (int plane = 0; plane < lineA.planes(); plane++) {
            colour |= flag(COLBIT0 + plane * Short.BYTES) << plane;
        }
        return colour;
    }

    private void ink(int colour) {
        int mode = lineA.word(WRT_MODE);
        add("mode", mode);
        addIf(mode != XOR, "color", colour & (1 << lineA.planes()) - 1);
    }

    /** The rows as they land on the screen, since one pattern can be stored in many ways. */
    private void pattern() {
        int last =
                switch (function) {
                    case HLINE, FILLPOLY -> lineA.word(Y1);
                    case FILLRECT -> lineA.word(Y2);
                    default -> lineA.screen().height() - 1;
                };
        int first = function == LineAFunction.SEEDFILL ? 0 : Math.max(lineA.word(Y1), 0);
        pattern(first, Math.min(last, LineAVariables.LONGEST_SIDE), lineA.word(PATMSK));
    }

    private void pattern(int firstRow, int lastRow, int mask) {
        int address = lineA.longWord(PATPTR);
        int planes = lineA.word(MFILL) != 0 ? lineA.planes() : 1;
        Checksum rows = new Checksum();
        for (int plane = 0; plane < planes; plane++) {
            for (int y = firstRow; y <= lastRow; y++) {
                int row = plane * PATTERN_ROWS + (y & mask);
                rows.add(address == 0 ? 0xFFFF : memory.readWord(address + row * Short.BYTES));
            }
        }
        fields.add(new Field("pattern", rows.toString()));
    }

    private void clip() {
        addIf(lineA.word(LineAVariables.CLIP) != 0, "clip", lineA.words(XMINCL, 4));
    }

    private void glyph() {
        Rect area = new Rect(lineA.word(SOURCEX) & 0xFFFF, lineA.word(SOURCEY), lineA.word(DELX), lineA.word(DELY));
        add(Field.POINTS, lineA.words(DESTX, 2));
        add("source", area.x(), area.y(), area.width(), area.height());
        int mode = lineA.word(WRT_MODE);
        ink(lineA.word(TEXTFG));
        addIf(mode >= FIRST_LOGIC_MODE, "background", lineA.word(TEXTBG) & (1 << lineA.planes()) - 1);
        PixelBlock glyph = new PixelBlock(lineA.longWord(FBASE), Short.BYTES, lineA.word(FWIDTH), 0, 1, area);
        fields.addAll(rasters.bits(owner, glyph, null));
    }

    private void textEffects() {
        int style = lineA.word(LineAVariables.STYLE);
        addIf(style != 0, "style", style);
        addIf((style & THICKENED) != 0, "weight", lineA.word(WEIGHT), flag(MONO));
        addIf((style & LIGHT) != 0, "litemask", lineA.word(LITEMASK) & 0xFFFF);
        addIf((style & SKEWED) != 0, "skewmask", lineA.word(SKEWMASK) & 0xFFFF);
        addIf((style & SKEWED) != 0, "offsets", lineA.words(ROFF, 2));
        addIf(lineA.word(SCALE) != 0, "scale", lineA.words(XDDA, 3));
        addIf(lineA.word(CHUP) != 0, "chup", lineA.word(CHUP));
    }

    private void copy() {
        boolean transparent = lineA.word(COPYTRAN) != 0;
        fields.addAll(
                VdiFields.inputs((transparent ? VdiFunction.VRT_CPYFM : VdiFunction.VRO_CPYFM).binding(), arrays));
        fields.addAll(rasters.forms(arrays));
        fields.addAll(rasters.copied(owner, arrays, transparent));
        if ((arrays.intin(0) & THROUGH_PATTERN) != 0) {
            pattern(0, PATTERN_ROWS - 1, PATTERN_ROWS - 1);
        }
        if (new Mfdb(memory, arrays.secondAddress()).isScreen()) {
            clip();
        }
    }

    private int flag(int variable) {
        return lineA.word(variable) != 0 ? 1 : 0;
    }

    private void add(String name, int... words) {
        fields.add(Fields.ofWords(name, words));
    }

    private void addIf(boolean isRead, String name, int... words) {
        if (isRead) {
            add(name, words);
        }
    }
}
