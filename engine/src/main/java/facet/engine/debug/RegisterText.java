package facet.engine.debug;

import facet.m68k.Registers;
import java.util.ArrayList;
import java.util.List;

/** How reports and traces show registers. */
final class RegisterText {
    private static final int OF_A_KIND = 8;
    private static final int IN_A_ROW = 4;

    private RegisterText() {}

    static List<String> lines(Registers registers, int pc) {
        List<String> lines = new ArrayList<>();
        for (int first = 0; first < 2 * OF_A_KIND; first += IN_A_ROW) {
            List<String> row = new ArrayList<>();
            for (int i = first; i < first + IN_A_ROW; i++) {
                row.add(spell(registers, i));
            }
            lines.add(String.join("  ", row));
        }
        lines.add("pc=" + Hex.longWord(pc) + "  sr=" + Hex.word(registers.sr()) + "     usp="
                + Hex.longWord(registers.usp()) + " ssp=" + Hex.longWord(registers.ssp()));
        return lines;
    }

    /** Those that differ, each after a space. */
    static String changes(Registers before, Registers now) {
        StringBuilder changes = new StringBuilder();
        for (int i = 0; i < 2 * OF_A_KIND; i++) {
            if (value(now, i) != value(before, i)) {
                changes.append(' ').append(spell(now, i));
            }
        }
        return (now.sr() == before.sr() ? changes : changes.append(" sr=").append(Hex.word(now.sr()))).toString();
    }

    /** The data registers are counted first, and then the address registers. */
    private static int value(Registers registers, int index) {
        return index < OF_A_KIND ? registers.d(index) : registers.a(index - OF_A_KIND);
    }

    private static String spell(Registers registers, int index) {
        return (index < OF_A_KIND ? "d" : "a") + index % OF_A_KIND + "=" + Hex.longWord(value(registers, index));
    }
}
