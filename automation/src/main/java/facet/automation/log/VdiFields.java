package facet.automation.log;

import static facet.gem.vdi.VdiFunction.VQT_EXTENT;
import static facet.gem.vdi.VdiFunction.VQT_NAME;
import static facet.gem.vdi.VdiFunction.VRO_CPYFM;
import static facet.gem.vdi.VdiFunction.VRQ_STRING;
import static facet.gem.vdi.VdiFunction.VRT_CPYFM;
import static facet.gem.vdi.VdiFunction.VR_TRNFM;
import static facet.gem.vdi.VdiFunction.V_CURTEXT;
import static facet.gem.vdi.VdiFunction.V_GTEXT;
import static facet.gem.vdi.VdiFunction.V_JUSTIFIED;

import facet.gem.vdi.Mfdb;
import facet.gem.vdi.VdiCall;
import facet.gem.vdi.VdiFunction;
import facet.hardware.memory.Memory;
import facet.m68k.BusError;
import facet.text.AtariCharset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a VDI call's arrays as the fields of its line. */
final class VdiFields {
    // For the functions that take or give a string, where in the array it starts.
    private static final Map<VdiFunction, Integer> TEXT_IN =
            Map.of(V_GTEXT, 0, V_CURTEXT, 0, VQT_EXTENT, 0, V_JUSTIFIED, 2);
    private static final Map<VdiFunction, Integer> TEXT_OUT = Map.of(VRQ_STRING, 0, VQT_NAME, 1);
    private static final int NO_TEXT = Integer.MAX_VALUE;

    private final Memory memory;
    private final VdiCall call;
    private final @Nullable VdiFunction function;

    VdiFields(Memory memory, VdiCall call, @Nullable VdiFunction function) {
        this.memory = memory;
        this.call = call;
        this.function = function;
    }

    List<Field> inputs() {
        List<Field> fields = new ArrayList<>();
        fields.addAll(orUnknown(Field.POINTS, () -> numbers(Field.POINTS, words(2 * call.ptsinCount(), call::ptsin))));
        fields.addAll(orUnknown(Field.INTS, () -> ints(words(call.intinCount(), call::intin), TEXT_IN)));
        if (function == VRO_CPYFM || function == VRT_CPYFM || function == VR_TRNFM) {
            fields.addAll(orUnknown(Field.SOURCE, () -> raster(Field.SOURCE, call.firstAddress())));
            fields.addAll(orUnknown(Field.DESTINATION, () -> raster(Field.DESTINATION, call.secondAddress())));
        }
        return fields;
    }

    List<Field> outputs() {
        List<Field> fields = new ArrayList<>();
        fields.addAll(orUnknown(
                Field.POINTS, () -> numbers(Field.POINTS, words(2 * call.ptsoutCount(), call::ptsout))));
        fields.addAll(orUnknown(Field.INTS, () -> ints(intout(), TEXT_OUT)));
        return fields;
    }

    /** What follows the end of a font's name is padding, which differs from system to system. */
    private int[] intout() {
        int[] words = words(call.intoutCount(), call::intout);
        for (int end = 1; function == VQT_NAME && end < words.length; end++) {
            if (words[end] == 0) {
                return Arrays.copyOf(words, end);
            }
        }
        return words;
    }

    /** A string with a word that is no character stays numbers, so that nothing is lost. */
    private List<Field> ints(int[] words, Map<VdiFunction, Integer> textStarts) {
        int start = function == null ? NO_TEXT : textStarts.getOrDefault(function, NO_TEXT);
        if (start >= words.length || IntStream.of(words).skip(start).anyMatch(word -> word >>> Byte.SIZE != 0)) {
            return numbers(Field.INTS, words);
        }
        StringBuilder text = new StringBuilder();
        IntStream.of(words).skip(start).forEach(code -> text.append(AtariCharset.toUnicode(code)));
        List<Field> fields = new ArrayList<>(numbers(Field.INTS, Arrays.copyOf(words, start)));
        fields.add(Field.ofText(text.toString()));
        return fields;
    }

    private List<Field> raster(String name, int address) {
        Mfdb mfdb = new Mfdb(memory, address);
        String size = mfdb.isScreen() ? "screen" : mfdb.width() + "x" + mfdb.height() + "x" + mfdb.planes();
        return List.of(new Field(name, size));
    }

    private static List<Field> numbers(String name, int[] words) {
        return words.length == 0 ? List.of() : List.of(Field.ofWords(name, words));
    }

    private static int[] words(int count, IntUnaryOperator array) {
        int[] words = new int[Math.max(count, 0)];
        Arrays.setAll(words, array);
        return words;
    }

    private static List<Field> orUnknown(String name, Supplier<List<Field>> read) {
        try {
            return read.get();
        } catch (BusError wildPointer) {
            return List.of(new Field(name, Field.UNKNOWN));
        }
    }
}
