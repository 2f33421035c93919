package facet.tos.program;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** A GEMDOS executable: text and data, the size of its BSS, and the places that depend on where it is loaded. */
public final class ProgramImage {
    private static final int ADDRESS_SPACE = 1 << 24;

    /** The fix-up byte that moves on without fixing anything, and how far it moves. */
    private static final int SKIP = 1;

    private static final int SKIP_BYTES = 254;

    private final ProgramHeader header;
    private final byte[] contents;
    private final int[] fixups;
    private final boolean endsEarly;

    private ProgramImage(ProgramHeader header, ByteBuffer file) throws BadProgramException {
        this.header = header;
        if (IntStream.of(header.textBytes(), header.dataBytes(), header.bssBytes())
                .anyMatch(length -> length < 0 || length >= ADDRESS_SPACE)) {
            throw new BadProgramException("the program's header gives an impossible length");
        }
        if (header.symbolsStart() > file.limit()) {
            throw new BadProgramException(
                    "the program is cut short: it has " + file.limit() + " bytes of at least " + header.symbolsStart());
        }
        contents = new byte[header.textBytes() + header.dataBytes()];
        file.get(ProgramHeader.BYTES, contents);
        boolean relocatable = !header.isAbsolute() && header.fixupsStart() + Integer.BYTES <= file.limit();
        fixups = relocatable ? readFixups(file.position((int) header.fixupsStart()), contents.length) : new int[0];
        endsEarly = !header.isAbsolute() && (!relocatable || file.get(file.position() - 1) != 0);
    }

    /** Whether {@code file} begins as a program does. */
    public static boolean isProgram(byte[] file) {
        return ProgramHeader.hasMagic(file);
    }

    public static ProgramImage parse(byte[] file) throws BadProgramException {
        return new ProgramImage(ProgramHeader.of(file), ByteBuffer.wrap(file));
    }

    /** Whether the file ends before its fix-ups are closed. TOS loads it all the same, but it may have been cut. */
    public boolean endsEarly() {
        return endsEarly;
    }

    public ProgramHeader header() {
        return header;
    }

    /** The memory that it needs, with its basepage. */
    public int footprint() {
        return Basepage.BYTES + contents.length + header.bssBytes();
    }

    /** Text and data as they must be at {@code address}. */
    public byte[] relocatedTo(int address) {
        ByteBuffer image = ByteBuffer.wrap(contents.clone());
        for (int offset : fixups) {
            image.putInt(offset, image.getInt(offset) + address);
        }
        return image.array();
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
