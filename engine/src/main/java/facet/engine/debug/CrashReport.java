package facet.engine.debug;

import facet.engine.natfeats.NatFeats;
import facet.hardware.bus.Memory;
import facet.m68k.Bus;
import facet.m68k.BusError;
import facet.m68k.Registers;
import facet.m68k.disassembler.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Words what follows a crash's first line. */
final class CrashReport {
    private static final int INSTRUCTIONS_BEFORE = 5;
    private static final int INSTRUCTIONS_AFTER = 3;
    private static final int STACK_BYTES_SEARCHED = 1024;
    private static final int MAX_CALLERS = 6;

    private final Memory memory;
    private final Code code;
    private final Places places;
    private final List<String> lines = new ArrayList<>();

    private CrashReport(Memory memory, Places places) {
        this.memory = memory;
        this.places = places;
        code = new Code(memory);
    }

    /** {@code registers} are those at {@code address}, if they are known. */
    static List<String> lines(
            Memory memory, Places places, int address, @Nullable Registers registers, List<String> calls) {
        CrashReport report = new CrashReport(memory, places);
        String symbol = places.symbolOf(address);
        if (symbol != null) {
            report.lines.add("  In " + symbol);
        }
        if (report.code.at(address) != null && NatFeats.isCall(memory.readWord(address))) {
            report.lines.add("  That is a NatFeats call, which --natfeats allows");
        }
        report.section("Registers", registers == null ? List.of() : RegisterText.lines(registers, address));
        report.section("Code", report.codeAround(address));
        report.section(
                "Calls found on the stack, innermost first",
                registers == null ? List.of() : report.callers(registers.a(7)));
        report.section("Last system calls, oldest first", calls);
        return report.lines;
    }

    private void section(String title, List<String> rows) {
        if (!rows.isEmpty()) {
            lines.add("  " + title + ":");
            rows.forEach(row -> lines.add("    " + row));
        }
    }

    private List<String> codeAround(int address) {
        if (code.at(address) == null) {
            return List.of("> " + Hex.address(address) + "  no instruction can be read here");
        }
        List<Integer> before = code.leadingTo(address, INSTRUCTIONS_BEFORE, places.textAround(address));
        List<String> rows = new ArrayList<>();
        int next = before.isEmpty() ? address : before.get(0);
        for (int left = before.size() + 1 + INSTRUCTIONS_AFTER; left > 0; left--) {
            Instruction instruction = code.at(next);
            if (instruction == null) {
                break;
            }
            String label = places.labelAt(next);
            if (label != null) {
                rows.add(label + ":");
            }
            rows.add(String.format(
                    Locale.ROOT,
                    "%c %s  %-24s  %s",
                    next == address ? '>' : ' ',
                    Hex.address(next),
                    words(next, instruction.length()),
                    instruction.text()));
            next += instruction.length();
        }
        return rows;
    }

    private String words(int address, int length) {
        StringJoiner words = new StringJoiner(" ");
        for (int at = address; at < address + length; at += Short.BYTES) {
            words.add(Hex.word(memory.readWord(at)));
        }
        return words.toString();
    }

    /** Few ST programs keep frame pointers, so any long that points just past a program's call is taken for one. */
    private List<String> callers(int stackPointer) {
        List<String> rows = new ArrayList<>();
        try {
            for (int at = 0; at < STACK_BYTES_SEARCHED && rows.size() < MAX_CALLERS; at += Short.BYTES) {
                int value = memory.readLong(stackPointer + at);
                int call = value > 0 && value <= Bus.ADDRESS_MASK ? code.callReturningTo(value) : -1;
                if (call >= 0 && !places.offsetOf(call).isEmpty()) {
                    String symbol = places.symbolOf(call);
                    rows.add(Hex.address(call) + "  " + places.offsetOf(call) + (symbol == null ? "" : "  " + symbol));
                }
            }
        } catch (BusError endOfMemory) {
            // The stack is wild, or ends with the RAM.
        }
        return rows;
    }
}
