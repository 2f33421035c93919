package facet.tests.differential;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** Makes resource files with every table of the manual's RSHDR. Their objects are not linked. */
final class ResourceFiles {
    /** Of each kind of item. */
    static final int COUNT = 6;

    private static final int STRINGS = 36;
    private static final int STRING_BYTES = 16;
    private static final int G_BOX = 20;
    private static final int OBJECT_TYPES = 13;

    private ResourceFiles() {}

    static byte[] random(long seed) {
        Random dice = new Random(seed);
        ByteBuffer file = ByteBuffer.allocate(4096).position(STRINGS);
        for (int i = 0; i < COUNT; i++) {
            file.put(Arrays.copyOf(
                    "x".repeat(dice.nextInt(STRING_BYTES)).getBytes(StandardCharsets.US_ASCII), STRING_BYTES));
        }
        IntSupplier string = () -> STRINGS + dice.nextInt(COUNT) * STRING_BYTES;
        int tedinfos = table(file, 3, 16, string, dice);
        int iconblks = table(file, 3, 22, string, dice);
        int bitblks = table(file, 1, 10, string, dice);
        int freeStrings = table(file, 1, 0, () -> dice.nextInt(5) == 0 ? -1 : string.getAsInt(), dice);
        int freeImages = table(file, 1, 0, () -> bitblks, dice);
        int objects = file.position();
        for (int i = 0; i < COUNT; i++) {
            file.putShort((short) -1).putInt(-1);
            file.putShort((short) (dice.nextInt(3) << 8 | (G_BOX + dice.nextInt(OBJECT_TYPES))));
            file.putInt(0).putInt(string.getAsInt());
            for (int field = 0; field < 4; field++) {
                file.put((byte) dice.nextInt(256)).put((byte) (dice.nextInt(4) == 0 ? 80 : dice.nextInt(100)));
            }
        }
        int trees = table(file, 1, 0, () -> objects + 24 * dice.nextInt(COUNT), dice);
        int size = file.position();
        file.position(0);
        int[] offsets = {0, objects, tedinfos, iconblks, bitblks, freeStrings, STRINGS, STRINGS, freeImages, trees};
        IntStream.concat(IntStream.of(offsets), IntStream.of(COUNT, COUNT, COUNT, COUNT, COUNT, COUNT, COUNT, size))
                .forEach(word -> file.putShort((short) word));
        return Arrays.copyOf(file.array(), size);
    }

    private static int table(ByteBuffer file, int pointers, int otherBytes, IntSupplier pointer, Random dice) {
        int start = file.position();
        for (int i = 0; i < COUNT; i++) {
            IntStream.range(0, pointers).forEach(unused -> file.putInt(pointer.getAsInt()));
            IntStream.range(0, otherBytes).forEach(unused -> file.put((byte) dice.nextInt(256)));
        }
        return start;
    }
}
