package facet.tos.program;

import java.nio.ByteBuffer;

/**
 * The start of a GEMDOS executable, as it stands in the file. Text, data, symbols and fix-ups follow in that order.
 *
 * @param reserved where some linkers name the format of their symbols
 * @param isAbsolute whether the program has no fix-ups
 */
public record ProgramHeader(
        int textBytes, int dataBytes, int bssBytes, int symbolBytes, int reserved, int flags, boolean isAbsolute) {
    public static final int BYTES = 28;

    private static final short MAGIC = 0x601A;
    private static final int PF_FASTLOAD = 1;

    public static ProgramHeader of(byte[] file) throws BadProgramException {
        if (!hasMagic(file)) {
            throw new BadProgramException("not a TOS program");
        }
        if (file.length < BYTES) {
            throw new BadProgramException("the program is cut short within its header");
        }
        ByteBuffer in = ByteBuffer.wrap(file).position(Short.BYTES);
        return new ProgramHeader(
                in.getInt(), in.getInt(), in.getInt(), in.getInt(), in.getInt(), in.getInt(), in.getShort() != 0);
    }

    static boolean hasMagic(byte[] file) {
        return file.length >= Short.BYTES && ByteBuffer.wrap(file).getShort() == MAGIC;
    }

    /** Where the symbols start in the file, if that is long enough. */
    public long symbolsStart() {
        return BYTES + Integer.toUnsignedLong(textBytes + dataBytes);
    }

    /** The same for the fix-ups. A negative length of the symbols leads back into the program. */
    public long fixupsStart() {
        return symbolsStart() + symbolBytes;
    }

    /** Whether the memory beyond the BSS may be left uncleared. */
    public boolean isFastLoad() {
        return (flags & PF_FASTLOAD) != 0;
    }
}
