package facet.gem.aes;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.bus.Memory;
import facet.hardware.ikbd.Key;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.tests.TestRun;
import facet.tos.call.AesFunction;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Damaged trees, fields, menus and alerts give their program an answer or bombs, and the host no exception or hang. */
class WildTreesTest {
    private static final int CALLS = TestRun.rounds(300, 20_000);
    private static final int[] EDGES = {0, 1, -1, -2, 8, 255, 0x7FFF, -0x8000, 0x011B, 0x0E08, 0x1C0D, 0x0F09, 0x537F};
    private static final int OBJECTS = 24;
    private static final int TEXTS = Rig.BUFFER + 0x400;
    private static final int BLOCKS = Rig.BUFFER + 0xC00;
    private static final int RTS = BLOCKS + 0x300;
    private static final List<AesFunction> FUNCTIONS = Stream.of(AesFunction.values())
            .filter(function -> function.name().matches("(OBJC|FORM|GRAF|MENU)_.*"))
            .toList();
    private static final List<Key> KEYS = List.of(Key.RETURN, Key.TAB, Key.A, Key.BACKSPACE, Key.UP);

    private final Random random = new Random(1989);

    @Test
    void nothingReachesTheHost() {
        Rig rig = new Rig(Resolution.LOW);
        byte[] fresh = State.save(rig.system);
        int answered = 0;
        for (int i = 0; i < CALLS; i++) {
            scribble(rig.memory);
            AesFunction function = FUNCTIONS.get(random.nextInt(FUNCTIONS.size()));
            int address = function == AesFunction.FORM_ALERT ? TEXTS + random.nextInt(40) : Rig.BUFFER;
            int[] intin = IntStream.range(0, 9)
                    .map(index -> index < 2 && !rarely() ? random.nextInt(4) : word())
                    .toArray();
            rig.beginAes(function.opcode(), rarely() ? random.nextInt() : address, intin);
            rig.run(1);
            if (function == AesFunction.MENU_BAR || !rig.isIdle()) {
                meddle(rig);
            }
            if (rig.returnsWithin(3)) {
                answered++;
            }
            if (!rig.isIdle() || function.name().startsWith("MENU")) {
                State.restore(rig.system, fresh);
            }
        }
        assertThat(answered).isGreaterThan(CALLS / 2);
        assertThat(rig.faults).isNotEmpty();
    }

    private void meddle(Rig rig) {
        for (int action = 0; action < 3; action++) {
            rig.move(random.nextInt(100), random.nextInt(60));
            if (random.nextBoolean()) {
                rig.click(1);
            } else {
                rig.strike(KEYS.get(random.nextInt(KEYS.size())));
            }
        }
    }

    private void scribble(Memory memory) {
        for (int object = 0; object < OBJECTS; object++) {
            int address = Rig.BUFFER + 24 * object;
            int type = rarely() ? word() : 20 + random.nextInt(14);
            memory.writeWords(address, link(), link(), link(), type, random.nextInt(rarely() ? 0x200 : 0x80), word());
            memory.writeLong(address + 12, pointer(BLOCKS + 36 * random.nextInt(8)));
            memory.writeWords(address + 16, size(20), size(20), size(200), size(100));
        }
        String alphabet = "[]||__@9XFa 1";
        for (int offset = 0; offset < 0x600; offset++) {
            boolean ends = offset < 0x200 && random.nextInt(30) == 0;
            memory.writeByte(TEXTS + offset, ends ? 0 : alphabet.charAt(random.nextInt(alphabet.length())));
        }
        memory.writeWords(RTS, 0x4E75);
        for (int block = BLOCKS; block < BLOCKS + 36 * 8; block += 36) {
            for (int offset = 0; offset < 12; offset += 4) {
                memory.writeLong(block + offset, pointer(TEXTS + random.nextInt(0x240)));
            }
            memory.writeLong(block, random.nextBoolean() ? RTS : memory.readLong(block));
            for (int offset = 12; offset < 36; offset += 2) {
                memory.writeWords(block + offset, size(20));
            }
        }
    }

    private int link() {
        return rarely() ? word() : random.nextInt(3) == 0 ? -1 : random.nextInt(OBJECTS);
    }

    private int pointer(int sound) {
        return random.nextInt(100) == 0 ? random.nextInt() : sound;
    }

    private int size(int usual) {
        return rarely() ? word() : random.nextInt(usual);
    }

    private int word() {
        return switch (random.nextInt(3)) {
            case 0 -> EDGES[random.nextInt(EDGES.length)];
            case 1 -> random.nextInt(100);
            default -> (short) random.nextInt();
        };
    }

    private boolean rarely() {
        return random.nextInt(15) == 0;
    }
}
