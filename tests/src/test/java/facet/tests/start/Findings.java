package facet.tests.start;

import facet.hardware.bus.Memory;
import facet.tests.differential.Probe;
import facet.tos.memory.SystemVariables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each start has found, one line for each thing, in words that hold no system's own addresses. */
final class Findings {
    private static final int ROM = 0xFC0000;
    private static final int END_OF_ROM = 0xFF0000;
    private static final int FIRST_USER_ADDRESS = 0x800;

    private static final Pattern REPEATS = Pattern.compile("( \\S+)\\1{3,}(?= )");

    private final Memory memory;
    private final Map<String, List<String>> lines = new LinkedHashMap<>();
    private int earlierStarts = -1;
    private int basepage;

    Findings(Memory memory) {
        this.memory = memory;
    }

    void beginStart(int itsBasepage) {
        earlierStarts++;
        basepage = itsBasepage;
    }

    void add(String what, String value) {
        List<String> values = lines.computeIfAbsent(what, key -> new ArrayList<>());
        while (values.size() < earlierStarts) {
            values.add("-");
        }
        values.add(value);
    }

    void addNumber(String what, int value) {
        add(what, "%X".formatted(value));
    }

    void addAddress(String what, int address) {
        add(what, place(address));
    }

    /**
     * Notes consecutive fields. Each is a name, a colon, a count if it is not 1, and b, w or l for a number's size, z
     * for a word that is only zero or not, or p for an address.
     */
    void addFields(String prefix, int start, String fields) {
        int address = start;
        for (String field : fields.strip().split("\\s+")) {
            String[] parts = field.split(":");
            char kind = parts[1].charAt(parts[1].length() - 1);
            int count = parts[1].length() == 1 ? 1 : Integer.parseInt(parts[1], 0, parts[1].length() - 1, 10);
            int size = kind == 'b' ? 1 : kind == 'w' || kind == 'z' ? Short.BYTES : Integer.BYTES;
            int first = address;
            if (!parts[0].startsWith("_")) {
                add(prefix + parts[0], join(IntStream.range(0, count).mapToObj(i -> value(first + i * size, kind))));
            }
            address += count * size;
        }
    }

    /** A line has one value if all starts agree, and otherwise one for each. */
    void noteIn(Probe probe) {
        lines.forEach((what, values) ->
                probe.note(what, values.stream().distinct().count() == 1 ? values.get(0) : String.join(" | ", values)));
    }

    String place(int address) {
        int top = memory.readLong(SystemVariables.MEMTOP);
        if (address >>> 24 != 0) {
            return "%X,".formatted(address >>> 24) + place(address & 0xFFFFFF);
        } else if (address >= ROM && address < END_OF_ROM) {
            return "rom";
        } else if (address < FIRST_USER_ADDRESS || address >= top - 0x100) {
            return "%X".formatted(address);
        } else if (basepage != 0 && address >= basepage && address < basepage + 0x200) {
            return "basepage+%X".formatted(address - basepage);
        }
        // Whether a system keeps a thing below _membot or allocates it is its own affair.
        return "ram";
    }

    /** With a count for a value that repeats. */
    private static String join(Stream<String> values) {
        return REPEATS.matcher(values.collect(Collectors.joining(" ", " ", " ")))
                .replaceAll(run ->
                        run.group(1) + "*" + run.group().length() / run.group(1).length())
                .strip();
    }

    private String value(int address, char kind) {
        return switch (kind) {
            case 'b' -> "%X".formatted(memory.readByte(address));
            case 'w' -> "%X".formatted(memory.readWord(address));
            case 'l' -> "%X".formatted(memory.readLong(address));
            case 'z' -> memory.readWord(address) == 0 ? "0" : "set";
            default -> place(memory.readLong(address));
        };
    }
}
