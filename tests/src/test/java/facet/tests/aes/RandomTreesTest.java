package facet.tests.aes;

import static facet.tests.differential.Words.join;
import static facet.tos.call.AesFunction.FORM_CENTER;
import static facet.tos.call.AesFunction.FORM_KEYBD;
import static facet.tos.call.AesFunction.OBJC_ADD;
import static facet.tos.call.AesFunction.OBJC_CHANGE;
import static facet.tos.call.AesFunction.OBJC_DELETE;
import static facet.tos.call.AesFunction.OBJC_DRAW;
import static facet.tos.call.AesFunction.OBJC_EDIT;
import static facet.tos.call.AesFunction.OBJC_FIND;
import static facet.tos.call.AesFunction.OBJC_OFFSET;
import static facet.tos.call.AesFunction.OBJC_ORDER;

import facet.hardware.video.Resolution;
import facet.tests.TestRun;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.text.AtariCharset;
import facet.tos.memory.GuestStrings;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded calls on seeded trees: the results, the trees' memory and every pixel are EmuTOS's. */
class RandomTreesTest {
    private static final int RECORDED = 15;

    /** The ROM's own transcript, unlike a recording, names the first call that differs. */
    private static final int ON_THE_ROM = 300;

    private static final int[] EDITING_KEYS = {0x011B, 0x0E08, 0x0E08, 0x537F, 0x4B00, 0x4B00, 0x4D00};
    private static final int[] FORM_KEYS = {0x0F09, 0x4800, 0x5000, 0x1C0D, 0x720D, 0x1E61, 0x000D};
    private static final String TYPED = "aZ09 ./:_?*\\-éÄ";

    @ParameterizedTest
    @EnumSource
    void treesAreDrawnSearchedAndRearrangedAsOnTheRom(Resolution resolution) {
        check("random-trees", resolution, RandomTreesTest::workOnTree);
    }

    @Test
    void fieldsAreEditedAsOnTheRom() {
        check("random-fields", Resolution.HIGH, RandomTreesTest::editField);
    }

    @Test
    void everyValidationLetterAdmitsWhatItDoesOnTheRom() {
        Differential.assertAsRecorded("validation", Resolution.MEDIUM, probe -> {
            for (char rule : "9AaNnFfPpXx?".toCharArray()) {
                Form form = new Form(probe);
                form.add(-1, Form.G_IBOX, 0, 0, 0, 0, 0, 0, 0);
                int info = form.field("", "_", String.valueOf(rule));
                form.add(0, Form.G_FTEXT, Form.EDITABLE, 0, info, 0, 0, 0, 0);
                int text = probe.memory.readLong(info);
                StringBuilder admitted = new StringBuilder();
                for (int code = ' '; code < 256; code++) {
                    int key = code;
                    probe.memory.writeByte(text, 0);
                    probe.quietly(() -> form.aes(OBJC_EDIT, 2, 1, key, 0, 2));
                    admitted.append(GuestStrings.read(probe.memory, text));
                }
                probe.note(String.valueOf(rule), "[" + admitted + "]");
            }
        });
    }

    @Test
    void anUnknownEditingModeTogglesTheCursor() {
        Differential.assertAsRecorded("editing-modes", Resolution.HIGH, probe -> {
            Form form = new Form(probe);
            form.add(-1, Form.G_IBOX, 0, 0, 0, 0, 0, 640, 400);
            form.add(0, Form.G_FTEXT, Form.EDITABLE, 0, form.field("", "_", "X"), 80, 80, 8, 16);
            int before = probe.screen().at(80, 88);
            for (int mode : Words.of(0, 103, 3)) {
                form.aes(OBJC_EDIT, 2, 1, 0, 0, mode);
                probe.note("cursor", probe.screen().at(80, 88) != before);
            }
        });
    }

    private interface Round {
        void run(Probe probe, RandomForms random);
    }

    private static void check(String name, Resolution resolution, Round round) {
        Differential.assertAsRecorded(name, resolution, calls(resolution, round, RECORDED, true));
        if (TestRun.isEverything()) {
            Differential.assertAsOnRom(resolution, calls(resolution, round, ON_THE_ROM, false));
        }
    }

    private static Consumer<Probe> calls(Resolution resolution, Round round, int seeds, boolean folded) {
        return probe -> {
            Stage.prepare(probe);
            for (int seed = 1; seed <= seeds; seed++) {
                probe.freeBlocks();
                Stage.wipe(probe);
                probe.note("seed", seed);
                round.run(probe, new RandomForms(probe, new Random(seed * 7919L + resolution.ordinal())));
                if (folded) {
                    probe.fold("seed " + seed);
                }
            }
        };
    }

    private static void workOnTree(Probe probe, RandomForms random) {
        Form form = random.next();
        form.noteObjects();
        form.draw();
        for (int call = 0; call < 10; call++) {
            probe.noteScreen();
            probe.note("PARMBLKs", form.takeUserCalls());
            int object = random.between(0, form.size() - 1);
            int x = random.between(0, probe.resolution.width() / 2);
            int y = random.between(0, probe.resolution.height() / 2);
            int[] clip = {x / 2, y / 2, random.between(1, 500), random.between(1, 300)};
            switch (random.between(0, 8)) {
                case 0, 1 -> form.aes(OBJC_DRAW, 1, join(Words.of(object, random.between(0, 3)), clip));
                case 2, 3 -> {
                    int state = random.state() & ((form.word(object, 3) & 0xFF) == Form.G_TITLE ? ~0x20 : ~0);
                    form.aes(OBJC_CHANGE, 1, join(Words.of(object, 0), clip, Words.of(state, random.between(0, 3))));
                }
                case 4 -> {
                    int[] corner = form.aes(OBJC_OFFSET, 3, object);
                    form.aes(OBJC_FIND, 1, 0, 8, corner[1] + x % 9, corner[2] + y % 9);
                    form.aes(OBJC_FIND, 1, object, random.between(0, 2), corner[1] + x % 40, corner[2] + y % 20);
                }
                case 5 -> reorder(form, object, random);
                case 6 -> {
                    if (form.aes(OBJC_DELETE, 1, object)[0] != 0) {
                        form.noteObjects();
                        form.aes(OBJC_ADD, 1, 0, object);
                    }
                }
                case 7 -> form.aes(FORM_CENTER, 5);
                default -> pressFormKey(probe, form, object, random);
            }
            form.noteObjects();
        }
        probe.noteScreen();
    }

    /** The ROM breaks the tree if the object has no sibling, or the position is past the last. */
    private static void reorder(Form form, int object, RandomForms random) {
        int children = 0;
        boolean isChild = false;
        for (int child = form.word(0, 1); child > 0; child = form.word(child, 0)) {
            children++;
            isChild |= child == object;
        }
        if (object == 0 || (isChild && children > 1)) {
            form.aes(OBJC_ORDER, 1, object, random.between(-1, children - 1));
        }
    }

    /** The ROM keeps this drawing out of the menu bar, and looks for a field beyond the last object. */
    private static void pressFormKey(Probe probe, Form form, int object, RandomForms random) {
        int key = FORM_KEYS[random.between(0, FORM_KEYS.length - 1)];
        form.aes(FORM_KEYBD, 3, Math.min(object, form.size() - 2), key, 77);
        form.takeUserCalls();
        Stage.wipe(probe);
    }

    private static void editField(Probe probe, RandomForms random) {
        String[] templates = {"Name: ________.___", "__/__/__", "____", "_", "(__) __-__"};
        String template = templates[random.between(0, templates.length - 1)];
        String rules = "9AaNnFfPpXx9999";
        int first = random.between(0, rules.length() - 1);
        String valid = rules.substring(first, Math.min(first + random.between(1, 3), rules.length()));
        String text = List.of("", "@", "1").get(random.between(0, 2));
        Form form = new Form(probe);
        form.add(-1, Form.G_BOX, 0, 0, 0x1100, 20, 40, 300, 100);
        int info = form.tedInfo(text, template, valid, 3, 2 * random.between(0, 1), 0x1180, -1);
        int type = random.oneIn(2) ? Form.G_FTEXT : Form.G_FBOXTEXT;
        form.add(0, type, Form.EDITABLE, 0, info, 9, 9, random.between(150, 200), random.between(16, 21));
        form.draw();
        int cursor = form.aes(OBJC_EDIT, 2, 1, 0, 99, 1)[1];
        for (int count = 0; count < 30; count++) {
            int key = random.oneIn(4)
                    ? EDITING_KEYS[random.between(0, EDITING_KEYS.length - 1)]
                    : AtariCharset.encode(TYPED)[random.between(0, TYPED.length() - 1)] & 0xFF;
            cursor = form.aes(OBJC_EDIT, 2, 1, key, cursor, 2)[1];
            form.noteTexts();
            probe.noteScreen();
        }
        form.aes(OBJC_EDIT, 2, 1, 0, cursor, 3);
        probe.noteScreen();
    }
}
