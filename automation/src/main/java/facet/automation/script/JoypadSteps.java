package facet.automation.script;

import static java.util.stream.Collectors.joining;

import facet.automation.AtariSt;
import facet.hardware.input.JoypadButton;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The steps for the STE's joypads, and their grammar. */
public final class JoypadSteps {
    static final String USAGE =
            " [A|B] up|down|left|right|fire-a|fire-b|fire-c|pause|option|0..9|star|hash, joined with +";

    private JoypadSteps() {}

    /** {@code joypad}. */
    public record Push(char port, Set<JoypadButton> buttons) implements Step {
        @Override
        public void run(AtariSt st) {
            st.joypad(port, buttons);
        }

        @Override
        public String spell(Path folder) {
            return "joypad " + spellPad(port, buttons);
        }
    }

    /** {@code joypad-press} and {@code joypad-release}. */
    public record PadChange(char port, Set<JoypadButton> buttons, boolean down) implements Step.Change {
        @Override
        public void run(AtariSt st) {
            st.setJoypad(port, buttons, down);
        }

        @Override
        public String spell(Path folder) {
            return (down ? "joypad-press " : "joypad-release ") + spellPad(port, buttons);
        }

        @Override
        public PadChange opposite() {
            return new PadChange(port, buttons, !down);
        }
    }

    static Step push(Arguments in) {
        return new Push(port(in), buttons(in));
    }

    static PadChange change(Arguments in, boolean down) {
        return new PadChange(port(in), buttons(in), down);
    }

    private static char port(Arguments in) {
        return !in.skip("a") && in.skip("b") ? 'B' : 'A';
    }

    private static Set<JoypadButton> buttons(Arguments in) {
        List<String> names =
                Stream.of(JoypadButton.values()).map(JoypadSteps::nameOf).toList();
        Set<JoypadButton> buttons = EnumSet.noneOf(JoypadButton.class);
        for (String word : in.text("the button").split("\\+", -1)) {
            buttons.add(JoypadButton.values()[names.indexOf(Arguments.oneOf("button", word, names))]);
        }
        return buttons;
    }

    private static String spellPad(char port, Set<JoypadButton> buttons) {
        return (port == 'A' ? "" : port + " ")
                + buttons.stream().sorted().map(JoypadSteps::nameOf).collect(joining("+"));
    }

    private static String nameOf(JoypadButton button) {
        return button.name().toLowerCase(Locale.ROOT).replace("key_", "").replace('_', '-');
    }
}
