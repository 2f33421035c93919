package facet.automation.log;

import facet.gem.vdi.VdiCall;
import facet.m68k.BusError;
import facet.text.AtariCharset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Words a VDI call's arrays as the fields of its line. */
final class VdiFields {
    private static final String FONT_NAME = "vqt_name";

    // For the functions that take or give a string, where in the array it starts.
    private static final Map<String, Integer> TEXT_IN =
            Map.of("v_gtext", 0, "v_curtext", 0, "vqt_extent", 0, "v_justified", 2);
    private static final Map<String, Integer> TEXT_OUT = Map.of("vrq_string", 0, "vsm_string", 0, FONT_NAME, 1);
    private static final int NO_TEXT = Integer.MAX_VALUE;

    /** What a word is taken for if a line has too few. No row asks for it. */
    private static final int MISSING = Integer.MIN_VALUE;

    private VdiFields() {}

    /** What the function reads. */
    static List<Field> inputs(String function, VdiCall call) {
        return inputs(function, call, row(function, call::intin, null));
    }

    static List<Field> inputs(String function, VdiCall call, VdiWords row) {
        List<Field> fields = new ArrayList<>();
        add(fields, Field.POINTS, () -> row.ptsin().taken(2 * call.ptsinCount(), call::ptsin), NO_TEXT);
        add(fields, Field.INTS, () -> row.intin().taken(call.intinCount(), call::intin), textIn(function));
        return fields;
    }

    /** What the function of this line has written. Its inputs may have been overwritten by now. */
    static List<Field> outputs(CallLine begun, VdiCall call) {
        String function = begun.function();
        VdiWords row = row(function, index -> wordOf(begun.intin(), index), call::intout);
        List<Field> fields = new ArrayList<>();
        add(fields, Field.POINTS, () -> row.ptsout().within(2 * call.ptsoutCount(), call::ptsout), NO_TEXT);
        add(
                fields,
                Field.INTS,
                () -> withoutPadding(function, row.intout().within(call.intoutCount(), call::intout)),
                textOut(function));
        return fields;
    }

    /** The arrays of a line that holds all that contrl counted, less what the function has no use for. */
    static CallLine usedOf(CallLine line) {
        String function = line.function();
        VdiWords row = row(function, index -> wordOf(line.intin(), index), index -> wordOf(line.intout(), index));
        List<Field> inputs = new ArrayList<>();
        List<Field> outputs = new ArrayList<>();
        add(inputs, Field.POINTS, () -> within(row.ptsin(), line.ptsin()), NO_TEXT);
        add(inputs, Field.INTS, () -> within(row.intin(), line.intin()), textIn(function));
        add(outputs, Field.POINTS, () -> within(row.ptsout(), line.ptsout()), NO_TEXT);
        add(outputs, Field.INTS, () -> within(row.intout(), line.intout()), textOut(function));
        return line.withInputs(inputs).withOutputs(outputs);
    }

    private static VdiWords row(String function, IntUnaryOperator intin, @Nullable IntUnaryOperator intout) {
        try {
            return VdiWords.of(function, intin, intout);
        } catch (BusError | NumberFormatException wildPointer) {
            return VdiWords.of(function, null, null);
        }
    }

    private static int[] within(VdiWords.Array array, int[] words) {
        return array.within(words.length, index -> words[index]);
    }

    private static int wordOf(int[] words, int index) {
        return index < words.length ? words[index] : MISSING;
    }

    private static int textIn(String function) {
        return TEXT_IN.getOrDefault(function, NO_TEXT);
    }

    private static int textOut(String function) {
        return TEXT_OUT.getOrDefault(function, NO_TEXT);
    }

    /** What follows the end of a font's name differs from system to system. */
    private static int[] withoutPadding(String function, int[] words) {
        for (int end = 1; end < words.length && function.equals(FONT_NAME); end++) {
            if (words[end] == 0) {
                return Arrays.copyOf(words, end);
            }
        }
        return words;
    }

    private static void add(List<Field> fields, String name, Supplier<int[]> read, int textStart) {
        int[] words;
        try {
            words = read.get();
        } catch (BusError | NumberFormatException wildPointer) {
            fields.add(new Field(name, Field.UNKNOWN));
            return;
        }
        int numbers = isText(words, textStart) ? textStart : words.length;
        if (numbers > 0) {
            fields.add(Field.ofWords(name, Arrays.copyOf(words, numbers)));
        }
        if (numbers < words.length) {
            StringBuilder text = new StringBuilder();
            for (int i = numbers; i < words.length; i++) {
                text.append(AtariCharset.toUnicode(words[i]));
            }
            fields.add(Field.ofText(text.toString()));
        }
    }

    /** A string with a word that is no character stays numbers, so that nothing is lost. */
    private static boolean isText(int[] words, int start) {
        int bits = 0;
        for (int i = start; i < words.length; i++) {
            bits |= words[i];
        }
        return start < words.length && bits >>> Byte.SIZE == 0;
    }
}
