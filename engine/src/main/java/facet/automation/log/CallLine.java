package facet.automation.log;

import static facet.engine.log.LogSyntax.ARROW;
import static facet.engine.log.LogSyntax.NO_WORKSTATION;

import facet.text.AtariCharset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One call of a log, as in {@code REVERSI ws=1 vst_height pts=0,6 -> pts=7,6,8,8} or
 * {@code EDIT Fopen fname="A.TXT" mode=0 -> ret=6}.
 *
 * @param program as it is written, with its escapes
 * @param workstation a number or {@link Field#UNKNOWN}; empty outside the VDI
 */
public record CallLine(String program, String workstation, String function, List<Field> inputs, List<Field> outputs) {

    private static final int USUAL_LENGTH = 64;

    /** Without a workstation, the function must be spelt as a binding is: Fopen, wind_get, xbios_99. */
    private static final Pattern START =
            Pattern.compile("([^#\\s]\\S*+)\\s++(?:ws=(\\d++|\\?)\\s++|(?=[A-Z][a-z]|[a-z]++_))(\\w++)");

    private static final Pattern PART =
            Pattern.compile("\\s++(?:" + ARROW + "|(\\w++)=(\"(?:[^\"\\\\]++|\\\\.)*+\"|[^\\s\"]++))");

    public CallLine {
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
    }

    /** Empty for a comment, and for anything else that is not a call. */
    public static Optional<CallLine> parse(String line) {
        String text = line.strip();
        Matcher start = START.matcher(text);
        if (!start.lookingAt()) {
            return Optional.empty();
        }
        List<Field> inputs = new ArrayList<>();
        List<Field> outputs = new ArrayList<>();
        boolean pastArrow = false;
        Matcher part = PART.matcher(text);
        for (int at = start.end(); at < text.length(); at = part.end()) {
            if (!part.region(at, text.length()).lookingAt() || (part.group(1) == null && pastArrow)) {
                return Optional.empty();
            }
            if (part.group(1) == null) {
                pastArrow = true;
            } else {
                (pastArrow ? outputs : inputs).add(new Field(part.group(1), part.group(2)));
            }
        }
        String workstation = Objects.requireNonNullElse(start.group(2), NO_WORKSTATION);
        return Optional.of(new CallLine(start.group(1), workstation, start.group(3), inputs, outputs));
    }

    public boolean isVdi() {
        return !workstation.equals(NO_WORKSTATION);
    }

    public int[] ptsin() {
        return array(inputs, Field.POINTS);
    }

    /** The numbers, then the codes of any text. */
    public int[] intin() {
        return array(inputs, Field.INTS);
    }

    public int[] ptsout() {
        return array(outputs, Field.POINTS);
    }

    /** The numbers, then the codes of any text. */
    public int[] intout() {
        return array(outputs, Field.INTS);
    }

    public CallLine withInputs(List<Field> newInputs) {
        return new CallLine(program, workstation, function, newInputs, outputs);
    }

    public CallLine withOutputs(List<Field> newOutputs) {
        return new CallLine(program, workstation, function, inputs, newOutputs);
    }

    /** The line as a log holds it. */
    @Override
    public String toString() {
        StringBuilder line = new StringBuilder(USUAL_LENGTH).append(program);
        line.append(isVdi() ? " ws=" : "").append(workstation).append(' ').append(function);
        append(line, inputs);
        line.append(outputs.isEmpty() ? "" : " " + ARROW);
        append(line, outputs);
        return line.toString();
    }

    private static void append(StringBuilder line, List<Field> fields) {
        for (Field field : fields) {
            line.append(' ').append(field.name()).append('=').append(field.value());
        }
    }

    private static int[] array(List<Field> fields, String name) {
        IntStream.Builder words = IntStream.builder();
        for (Field field : fields) {
            if (field.name().equals(name)) {
                IntStream.of(field.words()).forEach(words);
            } else if (name.equals(Field.INTS) && field.name().equals(Field.TEXT)) {
                for (byte code : AtariCharset.encode(field.text())) {
                    words.add(Byte.toUnsignedInt(code));
                }
            }
        }
        return words.build().toArray();
    }
}
