package facet.tests.tos;

import static facet.tests.differential.Opcodes.RTS;
import static facet.tests.tos.Calls.BUFFER;
import static facet.tos.call.BiosFunction.BCONIN;
import static facet.tos.call.BiosFunction.BCONSTAT;
import static facet.tos.call.BiosFunction.KBSHIFT;
import static facet.tos.call.GemdosFunction.CCONIN;
import static facet.tos.call.XbiosFunction.BIOSKEYS;
import static facet.tos.call.XbiosFunction.GIACCESS;
import static facet.tos.call.XbiosFunction.KBDVBASE;
import static facet.tos.call.XbiosFunction.KBRATE;
import static facet.tos.call.XbiosFunction.KEYTBL;

import facet.hardware.ikbd.Key;
import facet.tests.differential.Words;
import facet.tos.memory.SystemVariables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every chord of keys, key repeat, and the mouse that Alternate makes of the keyboard. */
class KeysTest {
    private static final List<Key> MODIFIERS =
            List.of(Key.RIGHT_SHIFT, Key.LEFT_SHIFT, Key.CONTROL, Key.ALTERNATE, Key.CAPS_LOCK);
    private static final int CONSOLE = 2;
    private static final int KEYPAD_7 = 0x67;
    private static final int KEYPAD_0 = 0x70;
    private static final int LAST_SCANCODE = 0x72;
    private static final int MOUSEVEC = 16;

    /** Long enough for a byte to come from the keyboard, and to be dealt with. */
    private static final int BYTE_CYCLES = 24_000;

    private Calls calls;

    @Test
    void everyChord() throws IOException {
        RomAnswers.assertOnFloppy("chords", given -> {
            calls = given;
            setConterm(8);
            for (int state = 0; state < 1 << MODIFIERS.size(); state++) {
                setModifiers(state, true);
                note("Kbshift in %02x".formatted(state), calls.quietly(KBSHIFT, -1));
                note(
                        "Bconin in %02x".formatted(state),
                        strike(ordinaryKeys(state), () -> calls.quietly(BCONIN, CONSOLE)));
                setModifiers(state, false);
            }
            for (int state : new int[] {0, 1, 2, 4, 8, 0x10}) {
                setModifiers(state, true);
                String digits = strike(IntStream.rangeClosed(KEYPAD_7, KEYPAD_0), () -> calls.quietly(BCONIN, CONSOLE));
                setModifiers(state, false);
                note("the keypad's digits in %02x".formatted(state), digits + " then " + waitingKeys());
            }
            for (int conterm : new int[] {0, 8}) {
                setConterm(conterm);
                for (int state : new int[] {0, 1, 8, 0x12}) {
                    setModifiers(state, true);
                    note(
                            "Cconin in %02x, conterm %d".formatted(state, conterm),
                            strike(ordinaryKeys(state), () -> calls.quietly(CCONIN)));
                    setModifiers(state, false);
                }
            }
        });
    }

    /** Without the screen dump and the reset. */
    private static IntStream ordinaryKeys(int state) {
        return IntStream.rangeClosed(1, LAST_SCANCODE)
                .filter(key -> key < KEYPAD_7 || key > KEYPAD_0)
                .filter(key -> MODIFIERS.stream().noneMatch(modifier -> modifier.scancode() == key))
                .filter(key -> key != Key.HELP.scancode() || (state & 8) == 0)
                .filter(key -> key != Key.DELETE.scancode() || (state & 0xE) != 0xC);
    }

    private String strike(IntStream keys, IntSupplier read) {
        return keys.mapToObj(key -> {
                    set(key, true);
                    set(key, false);
                    return calls.quietly(BCONSTAT, CONSOLE) == 0 ? "none" : "%x".formatted(read.getAsInt());
                })
                .collect(Collectors.joining(" "));
    }

    @Test
    void repeatAndTables() throws IOException {
        RomAnswers.assertOnFloppy("key-repeat", given -> {
            calls = given;
            setConterm(2);
            for (int[] rate :
                    new int[][] {{-1, -1}, {0, 0}, {1, 0}, {0x102, -2}, {-2, 0x1FF}, {20, 20}, {0, 20}, {20, 0}}) {
                calls.call(KBRATE, rate[0], rate[1]);
                if (rate[0] == 20 || rate[1] == 20) {
                    note("A held", play("+A 75 -A"));
                }
            }
            calls.call(KBRATE, 20, 20);
            for (String keys : List.of(
                    "+A 40 +B 40 -A 30 -B 40",
                    "+A 40 +B 10 -B 60 -A",
                    "+A 40 +LEFT_SHIFT 30 -LEFT_SHIFT 30 -A",
                    "+CONTROL +A 40 -CONTROL 30 -A",
                    "+A 40 +CAPS_LOCK -CAPS_LOCK 30 -A +CAPS_LOCK -CAPS_LOCK",
                    "+LEFT_SHIFT 60 -LEFT_SHIFT")) {
                note(keys, play(keys));
            }
            setConterm(0);
            note("A held without repeat", play("+A 75 -A"));
            note("a full buffer", play("+A -A ".repeat(70)).size());
            setConterm(8);
            for (int state : new int[] {0x01, 0x10, 0x60, 0x80, 0xFF, 0x104, -2, 0}) {
                calls.call(KBSHIFT, state);
                note("A with Kbshift set", play("+A -A"));
            }
            ownTables();
            setConterm(1);
            for (Key key : List.of(Key.LEFT_SHIFT, Key.CAPS_LOCK, Key.A)) {
                calls.quietly(GIACCESS, 0, 0x88);
                play("+%s -%s 3".formatted(key, key));
                note("channel A's volume after " + key, calls.quietly(GIACCESS, 0, 8));
            }
        });
    }

    private void ownTables() {
        for (int first : new int[] {0, 0x80}) {
            for (int code = 0; code < 0x80; code++) {
                calls.probe().memory.writeByte((int) BUFFER + code, first + code + 0x20 & 0xFF);
            }
            calls.quietly(KEYTBL, BUFFER, -1L, BUFFER);
            for (int state : new int[] {0, 2, 4, 8, 0x10}) {
                setModifiers(state, true);
                // Programs' tables keep the keys that are the same in every country.
                IntStream keys =
                        ordinaryKeys(state).filter(key -> key > 1 && key < 0x36 && key / 2 != 7 && key != 0x1C);
                note("own tables in %02x".formatted(state), strike(keys, () -> calls.quietly(BCONIN, CONSOLE)));
                setModifiers(state, false);
            }
        }
        calls.quietly(BIOSKEYS);
        note("after Bioskeys", play("+A -A"));
    }

    @Test
    void theKeyboardsMouse() throws IOException {
        RomAnswers.assertOnFloppy("keyboard-mouse", given -> {
            calls = given;
            setConterm(0);
            int sums = (int) BUFFER + 0x100;
            // lea sums,a1; move.b (a0)+,(a1)+; then twice: move.b (a0)+,d0; add.b d0,(a1)+
            int[] handler = {0x43F9, sums >>> 16, sums & 0xFFFF, 0x12D8, 0x1018, 0xD119, 0x1018, 0xD119, RTS};
            calls.probe().memory.writeWords((int) BUFFER, handler);
            calls.probe().memory.writeLong(calls.quietly(KBDVBASE) + MOUSEVEC, (int) BUFFER);
            for (int state : new int[] {0x08, 0x09, 0x0A, 0x0C, 0x18}) {
                for (Key key : List.of(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.INSERT, Key.HOME)) {
                    calls.probe().memory.writeWords(sums, Words.of(0xF800, 0));
                    setModifiers(state, true);
                    set(key.scancode(), true);
                    String held = hex(sums, 3) + " Kbshift %02x".formatted(calls.quietly(KBSHIFT, -1));
                    set(key.scancode(), false);
                    setModifiers(state, false);
                    note("%s in %02x".formatted(key, state), held + " then " + hex(sums, 3) + " " + waitingKeys());
                }
            }
        });
    }

    /** +KEY presses, -KEY releases, and a number waits for so many frames. */
    private List<String> play(String actions) {
        for (String action : actions.strip().split(" ")) {
            if (Character.isDigit(action.charAt(0))) {
                calls.probe().user.waitFrames(Integer.parseInt(action));
            } else {
                set(Key.valueOf(action.substring(1)).scancode(), action.startsWith("+"));
            }
        }
        return waitingKeys();
    }

    private List<String> waitingKeys() {
        List<String> keys = new ArrayList<>();
        while (calls.quietly(BCONSTAT, CONSOLE) != 0) {
            keys.add("%x".formatted(calls.quietly(BCONIN, CONSOLE)));
        }
        return keys;
    }

    private void setModifiers(int state, boolean on) {
        for (int bit = 0; bit < MODIFIERS.size(); bit++) {
            Key key = MODIFIERS.get(bit);
            if ((state >> bit & 1) != 0 && key == Key.CAPS_LOCK) {
                set(key.scancode(), true);
                set(key.scancode(), false);
            } else if ((state >> bit & 1) != 0) {
                set(key.scancode(), on);
            }
        }
    }

    private void set(int scancode, boolean down) {
        calls.probe().board().ikbd().setKey(scancode, down);
        do {
            calls.probe().board().runCycles(BYTE_CYCLES);
        } while (!calls.probe().board().ikbd().isIdle());
    }

    private void setConterm(int bits) {
        calls.probe().memory.writeByte(SystemVariables.CONTERM, bits);
    }

    private String hex(int address, int count) {
        return HexFormat.of().formatHex(calls.probe().memory.readBytes(address, count));
    }

    private void note(String what, Object answer) {
        calls.probe().note(what, answer);
    }
}
