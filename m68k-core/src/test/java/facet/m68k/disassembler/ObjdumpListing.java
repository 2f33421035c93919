package facet.m68k.disassembler;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What objdump makes of some code, and how its MIT syntax corresponds to Motorola's. */
final class ObjdumpListing {
    private static final Pattern COMMA_BETWEEN_OPERANDS = Pattern.compile(",(?![^(]*\\))");
    private static final Pattern MIT_MEMORY = Pattern.compile("(\\w+)@(?:([-+])|\\(([^,]+)(?:,(\\w+):(.))?\\))?");
    private static final Pattern MOTOROLA_NUMBER = Pattern.compile("(-?)\\$(\\w+)(?:\\.w)?");
    private static final Pattern MIT_NUMBER = Pattern.compile("0x(\\w+)");

    private ObjdumpListing() {}

    record Line(int address, int length, String text) {
        boolean isData() {
            return text.startsWith(".short");
        }

        boolean matches(Instruction ours) {
            String[] mit = text.replace("%sp", "a7")
                    .replace("%fp", "a6")
                    .replace("%", "")
                    .split(" ");
            String[] motorola = ours.text().split(" ");
            String name = motorola[0].equals("link") ? "linkw" : motorola[0].replace(".", "");
            return ours.length() == length
                    && name.equals(mit[0])
                    && mit.length == motorola.length
                    && (mit.length == 1 || fromMit(mit[1], name).equals(inDecimal(motorola[1])));
        }
    }

    /** The lines at every multiple of {@code stride}. */
    static List<Line> of(Path binary, int stride) throws IOException, InterruptedException {
        List<Line> lines = new ArrayList<>();
        String listing = Binutils.run("objdump -D -z -b binary -m m68k:68000 --insn-width=" + stride, binary);
        for (String line : listing.split("\n")) {
            String[] columns = line.split("\t");
            if (columns.length == 3) {
                int address = Integer.parseInt(columns[0].replace(":", "").strip(), 16);
                if (address % stride == 0) {
                    lines.add(new Line(address, columns[1].replace(" ", "").length() / 2, columns[2].strip()));
                }
            }
        }
        return lines;
    }

    private static String inDecimal(String operands) {
        return MOTOROLA_NUMBER.matcher(operands).replaceAll(number -> number.group(1) + hex(number.group(2)));
    }

    private static String fromMit(String operands, String name) {
        List<String> converted = new ArrayList<>();
        for (String operand : COMMA_BETWEEN_OPERANDS.split(operands)) {
            Matcher memory = MIT_MEMORY.matcher(operand);
            if (memory.matches()) {
                converted.add(memory(memory));
            } else if (operand.startsWith("#")) {
                converted.add("#" + immediate(Integer.parseInt(operand.substring(1)), name));
            } else {
                converted.add(operand);
            }
        }
        return MIT_NUMBER.matcher(String.join(",", converted)).replaceAll(number -> hex(number.group(1)));
    }

    private static String memory(Matcher mit) {
        String base = mit.group(1);
        String displacement = mit.group(3);
        if (displacement == null) {
            return "-".equals(mit.group(2)) ? "-(" + base + ")" : "(" + base + ("+".equals(mit.group(2)) ? ")+" : ")");
        }
        if (mit.group(4) == null) {
            return displacement + "(" + base + ")";
        }
        // Beside an index the displacement is hexadecimal, marked as such only if it is relative to the PC.
        return (base.equals("pc") ? displacement : hex(displacement)) + "(" + base + "," + mit.group(4) + "."
                + mit.group(5) + ")";
    }

    /** Objdump shows every immediate as signed; ours has a sign only in LINK and MOVEQ. */
    private static int immediate(int value, String name) {
        if (name.equals("linkw") || name.equals("moveq") || name.endsWith("l")) {
            return value;
        }
        return name.endsWith("w") || name.equals("stop") ? value & 0xFFFF : value & 0xFF;
    }

    private static String hex(String digits) {
        return Integer.toString((int) Long.parseUnsignedLong(digits, 16));
    }
}
