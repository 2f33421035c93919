package facet.automation.keyboard;

import facet.engine.error.Words;
import facet.hardware.ikbd.Key;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The names of the ST's keys in scripts. */
final class KeyNames {
    private static final SortedMap<String, Key> BY_NAME = byName();

    private KeyNames() {}

    /** The name that recordings use: {@code A}, {@code 7}, {@code F1}, {@code LeftBracket}, {@code Keypad7}. */
    static String of(Key key) {
        StringBuilder name = new StringBuilder();
        for (String word : key.name().replace("DIGIT_", "").split("_", -1)) {
            name.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return name.toString();
    }

    /** The key with that name, in any letter case. */
    static Key find(String name) {
        Key key = BY_NAME.get(name);
        if (key == null) {
            throw Words.unknown("key", name, BY_NAME.keySet());
        }
        return key;
    }

    static boolean exists(String name) {
        return BY_NAME.containsKey(name);
    }

    private static SortedMap<String, Key> byName() {
        SortedMap<String, Key> keys = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Arrays.stream(Key.values()).forEach(key -> keys.put(of(key), key));
        keys.putAll(Map.of(
                "Ctrl", Key.CONTROL,
                "Alt", Key.ALTERNATE,
                "Shift", Key.LEFT_SHIFT,
                "Esc", Key.ESCAPE,
                "Enter", Key.KEYPAD_ENTER,
                "Del", Key.DELETE,
                "Ins", Key.INSERT,
                "ClrHome", Key.HOME));
        return Collections.unmodifiableSortedMap(keys);
    }
}
