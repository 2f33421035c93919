package facet.tests.aes;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import java.util.Random;
import java.util.stream.Collectors;

/** Well-formed trees of every type, flag and state. */
final class RandomForms {
    private final Probe probe;
    private final Random random;

    RandomForms(Probe probe, Random random) {
        this.probe = probe;
        this.random = random;
    }

    Form next() {
        Form form = new Form(probe);
        int width = probe.resolution.width();
        int height = probe.resolution.height();
        form.add(-1, Form.G_BOX, 0, state(), boxSpec(), between(-20, 40), between(-10, 30), width - 60, height - 50);
        for (int count = between(2, 14); count > 0; count--) {
            int parent = random.nextBoolean() ? 0 : random.nextInt(form.size());
            int type = between(Form.G_BOX, Form.G_TITLE);
            int flags = random.nextInt(0x20) | (oneIn(12) ? Form.HIDETREE : 0) | (oneIn(8) ? Form.INDIRECT : 0);
            int spec = spec(form, type);
            // The ROM draws a title's shadow in a colour that it has not set.
            int state = type == Form.G_TITLE ? state() & ~0x20 : state();
            form.add(
                    parent,
                    type | (oneIn(4) ? random.nextInt(256) << 8 : 0),
                    flags,
                    state,
                    (flags & Form.INDIRECT) != 0 ? probe.block(longs(spec)) : spec,
                    between(-4, form.word(parent, 10) * 3 / 4),
                    between(-4, form.word(parent, 11) * 3 / 4),
                    oneIn(10) ? between(0, 4) : between(5, 160),
                    oneIn(10) ? between(leastHeight(type), 4) : between(5, 60));
        }
        return form;
    }

    int state() {
        return oneIn(2) ? 0 : random.nextInt(0x80) & random.nextInt(0x80);
    }

    int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    boolean oneIn(int count) {
        return random.nextInt(count) == 0;
    }

    /** The ROM shows text again where a border leaves it a height of minus one line. */
    private static int leastHeight(int type) {
        return type == Form.G_BOX || type == Form.G_IBOX || type == Form.G_BUTTON ? 0 : 1;
    }

    private int spec(Form form, int type) {
        return switch (type) {
            case Form.G_BOX, Form.G_IBOX, Form.G_BOXCHAR -> boxSpec();
            case Form.G_BUTTON, Form.G_STRING, Form.G_TITLE -> probe.string(text("Ag 1é@"));
            case Form.G_IMAGE -> image();
            case Form.G_ICON -> icon();
            case Form.G_USERDEF -> form.userBlock(state());
            default ->
                form.tedInfo(
                        text("Ag 1é@"),
                        text("___/x"),
                        "X",
                        oneIn(3) ? 5 : 3,
                        random.nextInt(3),
                        random.nextInt(0x10000),
                        between(-3, 3));
        };
    }

    private int boxSpec() {
        return random.nextInt(256) << 24 | (between(-4, 4) & 0xFF) << 16 | random.nextInt(0x10000);
    }

    private int image() {
        int words = between(1, 3);
        int rows = between(1, 30);
        return probe.block(join(longs(bits(words * (rows + 2))), Words.of(2 * words, rows, 0, between(0, 2), pen())));
    }

    private int icon() {
        int words = between(1, 3);
        int rows = between(1, 32);
        return probe.block(join(
                longs(bits(words * rows), bits(words * rows), probe.string(text("DISK A"))),
                Words.of(pen() << 12 | pen() << 8 | (oneIn(2) ? 'B' : 0), between(0, 9), between(0, 9)),
                Words.of(between(0, 20), between(0, 5), 16 * words, rows),
                Words.of(between(0, 9), between(0, 32), between(4, 72), between(4, 10))));
    }

    private int pen() {
        return random.nextInt(oneIn(2) ? 2 : 16);
    }

    private int bits(int words) {
        return probe.block(random.ints(words).toArray());
    }

    private String text(String alphabet) {
        return random.ints(random.nextInt(14), 0, alphabet.length())
                .mapToObj(i -> alphabet.substring(i, i + 1))
                .collect(Collectors.joining());
    }
}
