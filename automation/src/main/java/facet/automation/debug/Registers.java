package facet.automation.debug;

import facet.m68k.Bus;
import facet.m68k.Cpu;
import java.util.ArrayList;
import java.util.List;

/** A copy of the CPU's registers. It is taken at every trap and filled anew, so it makes no garbage. */
final class Registers {
    private static final int OF_A_KIND = 8;
    private static final int IN_A_ROW = 4;

    /** The data registers, then the address registers. */
    private final int[] values = new int[2 * OF_A_KIND];

    private int pc = -1;
    private int sr;
    private int usp;
    private int ssp;

    void copy(Cpu cpu) {
        for (int n = 0; n < OF_A_KIND; n++) {
            values[n] = cpu.d(n);
            values[OF_A_KIND + n] = cpu.a(n);
        }
        pc = cpu.pc() & Bus.ADDRESS_MASK;
        sr = cpu.sr();
        usp = cpu.usp();
        ssp = cpu.ssp();
    }

    /** Negative until the first copy. */
    int pc() {
        return pc;
    }

    int stackPointer() {
        return values[values.length - 1];
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int first = 0; first < values.length; first += IN_A_ROW) {
            List<String> row = new ArrayList<>();
            for (int i = first; i < first + IN_A_ROW; i++) {
                row.add(spell(i));
            }
            lines.add(String.join("  ", row));
        }
        lines.add("pc=" + Hex.longWord(pc) + "  sr=" + Hex.word(sr) + "     usp=" + Hex.longWord(usp) + " ssp="
                + Hex.longWord(ssp));
        return lines;
    }

    /** Those that differ from {@code before}, each after a space. */
    String changesSince(Registers before) {
        StringBuilder changes = new StringBuilder();
        for (int i = 0; i < values.length; i++) {
            if (values[i] != before.values[i]) {
                changes.append(' ').append(spell(i));
            }
        }
        return (sr == before.sr ? changes : changes.append(" sr=").append(Hex.word(sr))).toString();
    }

    private String spell(int index) {
        return (index < OF_A_KIND ? "d" : "a") + index % OF_A_KIND + "=" + Hex.longWord(values[index]);
    }
}
