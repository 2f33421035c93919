package facet.tests.aes;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.text.AtariCharset;
import facet.tos.call.AesFunction;
import facet.tos.memory.GuestStrings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** An object tree in a probe's memory, laid out from the manual and not by the code under test. */
final class Form {
    static final int G_BOX = 20;
    static final int G_TEXT = 21;
    static final int G_BOXTEXT = 22;
    static final int G_IMAGE = 23;
    static final int G_USERDEF = 24;
    static final int G_IBOX = 25;
    static final int G_BUTTON = 26;
    static final int G_BOXCHAR = 27;
    static final int G_STRING = 28;
    static final int G_FTEXT = 29;
    static final int G_FBOXTEXT = 30;
    static final int G_ICON = 31;
    static final int G_TITLE = 32;

    static final int SELECTABLE = 0x01;
    static final int DEFAULT = 0x02;
    static final int EXIT = 0x04;
    static final int EDITABLE = 0x08;
    static final int RBUTTON = 0x10;
    static final int LASTOB = 0x20;
    static final int TOUCHEXIT = 0x40;
    static final int HIDETREE = 0x80;
    static final int INDIRECT = 0x100;

    static final int SELECTED = 0x01;
    static final int DISABLED = 0x08;
    static final int OUTLINED = 0x10;

    private static final int ROOM = 40;
    private static final int WORDS = 12;
    private static final int TEXT_BYTES = 64;

    final int tree;
    private final Probe probe;
    private final List<Integer> texts = new ArrayList<>();

    /** Where user-defined objects copy their PARMBLKs to; its first long is the next free address. */
    private final int log;

    private int size;

    Form(Probe probe) {
        this.probe = probe;
        tree = probe.block(ROOM * WORDS * 2);
        log = probe.block(4 + 8 * ROOM * 30);
        probe.memory.writeLong(log, log + 4);
    }

    int size() {
        return size;
    }

    /** Returns the new object's number. The root has parent -1. */
    int add(int parent, int type, int flags, int state, int spec, int... place) {
        int object = size++;
        probe.memory.writeWords(
                address(object, 0), join(Words.of(parent, -1, -1, type, flags | LASTOB, state), longs(spec), place));
        if (parent >= 0) {
            set(object - 1, 4, word(object - 1, 4) & ~LASTOB);
            int tail = word(parent, 2);
            set(tail < 0 ? parent : tail, tail < 0 ? 1 : 0, object);
            set(parent, 2, object);
        }
        return object;
    }

    int tedInfo(String text, String template, String valid, int font, int justification, int colours, int thickness) {
        int buffer = probe.block(TEXT_BYTES);
        probe.memory.writeBytes(buffer, AtariCharset.encode(text));
        texts.add(buffer);
        int blanks = (int) template.chars().filter(c -> c == '_').count();
        return probe.block(join(
                longs(buffer, probe.string(template), probe.string(valid)),
                Words.of(font, 0, justification, colours, 0, thickness, blanks + 1, template.length() + 1)));
    }

    int field(String text, String template, String valid) {
        return tedInfo(text, template, valid, 3, 0, 0x1180, -1);
    }

    /** A USERBLK whose routine logs its PARMBLK, runs {@code code}, spoils d2 and a2, and returns {@code result}. */
    int userBlock(int result, int... code) {
        int[] copy = join(
                Words.of(0x206F, 4, 0x2279), // move.l 4(sp),a0; move.l log,a1
                longs(log),
                Words.of(0x700E, 0x32D8, 0x51C8, 0xFFFC, 0x23C9), // 15 times move.w (a0)+,(a1)+; move.l a1,log
                longs(log));
        // moveq #-1,d2; move.l d2,a2; move.w #result,d0; rts
        int routine = probe.block(join(copy, code, Words.of(0x74FF, 0x2442, 0x303C, result, 0x4E75)));
        return probe.block(longs(routine, 0x12340000 + result));
    }

    /** The PARMBLKs since it was last asked. */
    int[] takeUserCalls() {
        int[] words = probe.words(log + 4, (probe.memory.readLong(log) - log - 4) / 2);
        probe.memory.writeLong(log, log + 4);
        return words;
    }

    int word(int object, int field) {
        return probe.memory.readShort(address(object, field));
    }

    void set(int object, int field, int value) {
        probe.memory.writeWords(address(object, field), value);
    }

    int[] aes(AesFunction function, int outputs, int... ints) {
        return probe.aes(function, outputs, ints, tree);
    }

    void draw() {
        aes(AesFunction.OBJC_DRAW, 1, 0, 8, 0, 0, probe.resolution.width(), probe.resolution.height());
    }

    void noteTexts() {
        probe.note(
                "texts",
                texts.stream()
                        .map(text -> GuestStrings.read(probe.memory, text))
                        .toList());
    }

    void noteStates() {
        probe.note(
                "states",
                IntStream.range(0, size).map(object -> word(object, 5)).toArray());
    }

    void noteObjects() {
        probe.note("objects", probe.words(tree, size * WORDS));
    }

    private int address(int object, int field) {
        return tree + (object * WORDS + field) * 2;
    }
}
