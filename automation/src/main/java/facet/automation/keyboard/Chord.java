package facet.automation.keyboard;

import static java.util.stream.Collectors.joining;

import facet.automation.error.BadInputException;
import facet.engine.error.Words;
import facet.hardware.ikbd.Key;
import facet.tos.keyboard.KeyTable;
import facet.tos.keyboard.Keystroke;
import java.util.ArrayList;
import java.util.List;

/** Keys that are pressed in order and held together. */
public record Chord(List<Key> keys) {
    public Chord {
        keys = keys.stream().distinct().toList();
    }

    /** Key names or characters with plus signs between them: {@code Space}, {@code Ctrl+C}, {@code Alt++}. */
    public static Chord parse(String text) {
        List<Key> keys = new ArrayList<>();
        int start = 0;
        do {
            int plus = text.indexOf('+', start + 1);
            int end = plus < 0 ? text.length() : plus;
            keys.addAll(keysNamed(text.substring(start, end)));
            start = end + 1;
        } while (start <= text.length());
        return new Chord(keys);
    }

    /** One chord for each character of the text, on the US keyboard. */
    public static List<Chord> typing(String text) {
        return text.codePoints().mapToObj(Chord::typing).toList();
    }

    private static Chord typing(int character) {
        Keystroke stroke = Character.isBmpCodePoint(character) ? KeyTable.US.strokeFor((char) character) : null;
        if (stroke == null) {
            throw new BadInputException("the US keyboard has no key for " + Words.quote(Character.toString(character)));
        }
        return new Chord(stroke.shift() ? List.of(Key.LEFT_SHIFT, stroke.key()) : List.of(stroke.key()));
    }

    private static List<Key> keysNamed(String name) {
        if (name.isEmpty()) {
            throw new BadInputException("a key's name is missing; write keys as in Ctrl+C");
        }
        boolean isCharacter = name.length() == 1 && !KeyNames.exists(name);
        return isCharacter ? typing(name.charAt(0)).keys : List.of(KeyNames.find(name));
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return keys.stream().map(KeyNames::of).collect(joining("+"));
    }
}
