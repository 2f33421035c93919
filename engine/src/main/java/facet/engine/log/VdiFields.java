package facet.engine.log;

import facet.automation.log.CallLine;
import facet.automation.log.Field;
import facet.m68k.BusError;
import facet.text.AtariCharset;
import facet.tos.call.VdiCall;
import facet.tos.call.VdiFunction;
import facet.tos.call.VdiSignature;
import facet.tos.call.VdiSignature.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Words a VDI call's arrays as the fields of its line. */
final class VdiFields {

    /** What a word is taken for if a line has too few. No signature asks for it. */
    private static final int MISSING = Integer.MIN_VALUE;

    private VdiFields() {}

    /** What the function reads. */
    static List<Field> inputs(String function, VdiCall call) {
        return inputs(call, signatureOf(function, call::intin, null));
    }

    static List<Field> inputs(VdiCall call, VdiSignature signature) {
        List<Field> fields = new ArrayList<>();
        add(fields, Field.POINTS, signature.ptsin(), array -> array.taken(2 * call.ptsinCount(), call::ptsin));
        add(fields, Field.INTS, signature.intin(), array -> array.taken(call.intinCount(), call::intin));
        return fields;
    }

    /** What the function of this line has written. Its inputs may have been overwritten by now. */
    static List<Field> outputs(CallLine begun, VdiCall call) {
        String function = begun.function();
        VdiSignature signature = signatureOf(function, index -> wordOf(begun.intin(), index), call::intout);
        List<Field> fields = new ArrayList<>();
        add(fields, Field.POINTS, signature.ptsout(), array -> array.within(2 * call.ptsoutCount(), call::ptsout));
        add(
                fields,
                Field.INTS,
                signature.intout(),
                array -> withoutPadding(function, array.within(call.intoutCount(), call::intout)));
        return fields;
    }

    /** The arrays of a line that holds all that contrl counted, less what the function has no use for. */
    static CallLine usedOf(CallLine line) {
        VdiSignature signature = signatureOf(
                line.function(), index -> wordOf(line.intin(), index), index -> wordOf(line.intout(), index));
        List<Field> inputs = new ArrayList<>();
        List<Field> outputs = new ArrayList<>();
        add(inputs, Field.POINTS, signature.ptsin(), array -> within(array, line.ptsin()));
        add(inputs, Field.INTS, signature.intin(), array -> within(array, line.intin()));
        add(outputs, Field.POINTS, signature.ptsout(), array -> within(array, line.ptsout()));
        add(outputs, Field.INTS, signature.intout(), array -> within(array, line.intout()));
        return line.withInputs(inputs).withOutputs(outputs);
    }

    /** The array of a field that is named {@link Field#POINTS} or {@link Field#INTS}, whatever the values. */
    static Array arrayOf(String function, String field, boolean output) {
        VdiSignature signature = Signatures.ofVdi(function, null, null);
        if (field.equals(Field.POINTS)) {
            return output ? signature.ptsout() : signature.ptsin();
        }
        return output ? signature.intout() : signature.intin();
    }

    private static VdiSignature signatureOf(
            String function, IntUnaryOperator intin, @Nullable IntUnaryOperator intout) {
        try {
            return Signatures.ofVdi(function, intin, intout);
        } catch (BusError | NumberFormatException wildPointer) {
            return Signatures.ofVdi(function, null, null);
        }
    }

    private static int[] within(Array array, int[] words) {
        return array.within(words.length, index -> words[index]);
    }

    private static int wordOf(int[] words, int index) {
        return index < words.length ? words[index] : MISSING;
    }

    /** What follows the end of a font's name differs from system to system. */
    private static int[] withoutPadding(String function, int[] words) {
        for (int end = 1; end < words.length && function.equals(VdiFunction.VQT_NAME.binding()); end++) {
            if (words[end] == 0) {
                return Arrays.copyOf(words, end);
            }
        }
        return words;
    }

    private static void add(List<Field> fields, String name, Array array, Function<Array, int[]> read) {
        int[] words;
        try {
            words = read.apply(array);
        } catch (BusError | NumberFormatException wildPointer) {
            fields.add(new Field(name, Field.UNKNOWN));
            return;
        }
        int numbers = isText(words, array.textStart()) ? array.textStart() : words.length;
        if (numbers > 0) {
            fields.add(Fields.ofWords(name, Arrays.copyOf(words, numbers)));
        }
        if (numbers < words.length) {
            StringBuilder text = new StringBuilder();
            for (int i = numbers; i < words.length; i++) {
                text.append(AtariCharset.toUnicode(words[i]));
            }
            fields.add(Fields.ofText(text.toString()));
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
