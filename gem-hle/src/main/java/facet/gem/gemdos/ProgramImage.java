package facet.gem.gemdos;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** A GEMDOS executable: text and data, the size of its BSS, and the places that depend on where it is loaded. */
public final class ProgramImage {
    private static final short MAGIC = 0x601A;
    private static final int HEADER_BYTES = 28;
    private static final int PH_TLEN = 2;
    private static final int PH_DLEN = 6;
    private static final int PH_BLEN = 10;
    private static final int PH_SLEN = 14;
    private static final int PH_PRGFLAGS = 22;
    private static final int PH_ABSFLAG = 26;
    private static final int PF_FASTLOAD = 1;
    private static final int ADDRESS_SPACE = 1 << 24;

    /** The fix-up byte that moves on without fixing anything, and how far it moves. */
    private static final int SKIP = 1;

    private static final int SKIP_BYTES = 254;

    private final byte[] contents;
    private final int textBytes;
    private final int bssBytes;
    private final boolean fastLoad;
    private final int[] fixups;
    private final boolean endsEarly;

    private ProgramImage(ByteBuffer file) throws BadProgramException {
        textBytes = segmentLength(file, PH_TLEN);
        bssBytes = segmentLength(file, PH_BLEN);
        int end = HEADER_BYTES + textBytes + segmentLength(file, PH_DLEN);
        if (end > file.limit()) {
            throw new BadProgramException(
                    "the program is cut short: it has " + file.limit() + " bytes of at least " + end);
        }
        contents = new byte[end - HEADER_BYTES];
        file.get(HEADER_BYTES, contents);
        fastLoad = (file.getInt(PH_PRGFLAGS) & PF_FASTLOAD) != 0;
        long fixupsAt = end + Integer.toUnsignedLong(file.getInt(PH_SLEN));
        boolean relocatable = file.getShort(PH_ABSFLAG) == 0 && fixupsAt + Integer.BYTES <= file.limit();
        fixups = relocatable ? readFixups(file.position((int) fixupsAt), contents.length) : new int[0];
        endsEarly = file.getShort(PH_ABSFLAG) == 0 && (!relocatable || file.get(file.position() - 1) != 0);
    }

    /** Whether {@code file} begins as a program does. */
    public static boolean isProgram(byte[] file) {
        return file.length >= Short.BYTES && ByteBuffer.wrap(file).getShort() == MAGIC;
    }

    public static ProgramImage parse(byte[] file) throws BadProgramException {
        if (!isProgram(file)) {
            throw new BadProgramException("not a TOS program");
        }
        if (file.length < HEADER_BYTES) {
            throw new BadProgramException("the program is cut short within its header");
        }
        return new ProgramImage(ByteBuffer.wrap(file));
    }

    /** Whether the file ends before its fix-ups are closed. TOS loads it all the same, but it may have been cut. */
    public boolean endsEarly() {
        return endsEarly;
    }

    int textBytes() {
        return textBytes;
    }

    int dataBytes() {
        return contents.length - textBytes;
    }

    int bssBytes() {
        return bssBytes;
    }

    /** The memory that it needs, with its basepage. */
    int footprint() {
        return Basepage.BYTES + contents.length + bssBytes;
    }

    /** Whether the memory beyond its BSS may be left uncleared. */
    boolean isFastLoad() {
        return fastLoad;
    }

    /** Text and data as they must be at {@code address}. */
    byte[] relocatedTo(int address) {
        ByteBuffer image = ByteBuffer.wrap(contents.clone());
        for (int offset : fixups) {
            image.putInt(offset, image.getInt(offset) + address);
        }
        return image.array();
    }

    private static int segmentLength(ByteBuffer file, int field) throws BadProgramException {
        int length = file.getInt(field);
        if (length < 0 || length >= ADDRESS_SPACE) {
            throw new BadProgramException("the program's header gives an impossible length");
        }
        return length;
    }

    /** The end of the file closes the list as well as a 0 does: some linkers left the 0 out. */
    private static int[] readFixups(ByteBuffer list, int imageBytes) throws BadProgramException {
        IntStream.Builder offsets = IntStream.builder();
        long offset = Integer.toUnsignedLong(list.getInt());
        for (int step = offset == 0 ? 0 : -1; step != 0; ) {
            if (step != SKIP) {
                if (offset % 2 != 0 || offset + Integer.BYTES > imageBytes) {
                    throw new BadProgramException("the program's relocation table is damaged");
                }
                offsets.add((int) offset);
            }
            step = list.hasRemaining() ? Byte.toUnsignedInt(list.get()) : 0;
            offset += step == SKIP ? SKIP_BYTES : step;
        }
        return offsets.build().toArray();
    }
}
