package facet.m68k.isa;

import org.jspecify.annotations.Nullable;

/**
 * One row of the opcode map.
 *
 * @param fixedSize null if bits 7 and 6 hold the size
 */
record Encoding(
        int mask, int match, Mnemonic mnemonic, @Nullable Size fixedSize, Field source, Field destination) {
    static Encoding parse(String pattern, Mnemonic mnemonic, @Nullable Size size, Field source, Field destination) {
        int mask = 0;
        int match = 0;
        for (int i = 0; i < pattern.length(); i++) {
            char bit = pattern.charAt(i);
            if (bit != ' ') {
                mask = mask << 1 | (bit == '0' || bit == '1' ? 1 : 0);
                match = match << 1 | (bit == '1' ? 1 : 0);
            }
        }
        return new Encoding(mask, match, mnemonic, size, source, destination);
    }

    /** Decodes an opcode that fits the pattern; null if its size or an addressing mode is not allowed. */
    @Nullable
    Operation decode(int opcode) {
        Size size = fixedSize != null ? fixedSize : sizeField(opcode);
        Operand from = source.decode(opcode);
        Operand to = destination.decode(opcode);
        if (size == null || from == null || to == null) {
            return null;
        }
        if (size == Size.BYTE && (from.mode() == Mode.ADDRESS_REGISTER || to.mode() == Mode.ADDRESS_REGISTER)) {
            return null;
        }
        return new Operation(opcode, mnemonic, size, from, to);
    }

    private static @Nullable Size sizeField(int opcode) {
        return switch (opcode >> 6 & 3) {
            case 0 -> Size.BYTE;
            case 1 -> Size.WORD;
            case 2 -> Size.LONG;
            default -> null;
        };
    }
}
