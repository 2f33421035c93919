package facet.tos.call;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words of its four arrays that a VDI function reads and writes. They are written as a log has them, with names for
 * numbers.
 *
 * <ul>
 *   <li>A number stands for an unused word, and is what the log shows for it.
 *   <li>{@code *} ends an array that is as long as contrl says. Other inputs are read whatever it says.
 *   <li>{@code name*16} is so many words.
 *   <li>{@code $} starts a string, with one character in each word.
 *   <li>{@code name:1|2}: the signature holds only for those values.
 * </ul>
 */
public record VdiSignature(Array ptsin, Array intin, Array ptsout, Array intout) {
    /** The {@link Array#textStart} of an array without a string. */
    public static final int NO_TEXT = Integer.MAX_VALUE;

    /** For a function that TOS 1.4 lacks. */
    public static final VdiSignature UNKNOWN = new VdiSignature(Array.ANY, Array.ANY, Array.ANY, Array.ANY);

    /**
     * One word of an array.
     *
     * @param unused what is shown in its place, if the function passes it over
     * @param cases the values for which the signature holds; empty for any
     */
    public record Word(String name, @Nullable Integer unused, List<Integer> cases) {}

    /** With {@code isCounted}, the words are only the first of however many there are. */
    public record Array(List<Word> words, boolean isCounted, int textStart) {
        static final Array NONE = new Array(List.of(), false, NO_TEXT);
        static final Array ANY = new Array(List.of(), true, NO_TEXT);

        /** What the function reads, if contrl has this count. */
        public int[] taken(int count, IntUnaryOperator array) {
            return read(isCounted ? count : words.size(), array);
        }

        /** What it uses of an array that has only so many words. */
        public int[] within(int count, IntUnaryOperator array) {
            return read(isCounted ? count : Math.min(count, words.size()), array);
        }

        public List<String> names() {
            return words.stream().map(Word::name).toList();
        }

        private Array counted() {
            return new Array(List.of(), true, textStart);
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

    /** Parses the function's signatures, anew each time. */
    public static List<VdiSignature> of(VdiFunction function) {
        List<VdiSignature> signatures = new ArrayList<>();
        for (String text : function.row().signatures()) {
            int arrow = text.contains("->") ? text.indexOf("->") : text.length();
            String inputs = text.substring(0, arrow);
            String outputs = text.substring(arrow);
            signatures.add(new VdiSignature(
                    parse(inputs, "pts="), parse(inputs, "int="), parse(outputs, "pts="), parse(outputs, "int=")));
        }
        return signatures;
    }

    /** Where the values are null, it must hold for any. */
    public boolean holdsFor(@Nullable IntUnaryOperator ins, @Nullable IntUnaryOperator outs) {
        return intin.holdsFor(ins) && intout.holdsFor(outs);
    }

    /** The same strings, in arrays that are all as long as contrl says. */
    public VdiSignature counted() {
        return new VdiSignature(ptsin.counted(), intin.counted(), ptsout.counted(), intout.counted());
    }

    private static Array parse(String side, String label) {
        for (String array : side.split(" ", -1)) {
            if (array.startsWith(label)) {
                return parse(array.substring(label.length()));
            }
        }
        return Array.NONE;
    }

    private static Array parse(String list) {
        List<Word> words = new ArrayList<>();
        int textStart = NO_TEXT;
        for (String marked : list.split(",", -1)) {
            textStart = marked.startsWith("$") ? words.size() : textStart;
            String word = marked.replace("$", "");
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
        return new Array(words, list.endsWith("*"), textStart);
    }
}
