package facet.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StateTest {
    private enum Before {
        @Id("first")
        ONE,
        @Id("second")
        TWO
    }

    private enum After {
        @Id("second")
        RENAMED,
        @Id("new")
        ADDED
    }

    private final List<Object> read = new ArrayList<>();

    /** As docs/dev/snapshot-format.md lays them out. */
    @Test
    void theBytesAreThoseOfTheManual() {
        byte[] saved = State.save(state -> {
            state.int32("a", -65);
            state.part("b", inner -> inner.text("c", "hi"));
        });

        assertThat(HexFormat.of().formatHex(saved))
                .isEqualTo("00730100000016" + "01616e8101" + "0162730100000009" + "016362000000026869");
    }

    @Test
    void fieldsMayBeAddedDroppedReorderedAndWidened() {
        byte[] saved = State.save(state -> {
            state.int32("kept", -7);
            state.blob("dropped", new byte[10_000]);
            state.part("dropped-part", inner -> inner.int32("moved", 1));
            state.ints("grown", new int[] {1, 2});
            state.int64("moved", Long.MIN_VALUE);
        });
        int[] grown = {0, 0, 3};

        State.restore(
                state -> {
                    read.add(state.int64("moved", 0));
                    read.add(state.text("added", "as it was"));
                    state.part("added-part", inner -> read.add("never"));
                    read.add(state.int64("kept", 0));
                    state.ints("grown", grown);
                },
                saved);

        assertThat(read).containsExactly(Long.MIN_VALUE, "as it was", -7L);
        assertThat(grown).containsExactly(1, 2, 3);
    }

    @Test
    void aConstantGoesByItsId() {
        State.restore(
                state -> read.add(state.choice("c", After.ADDED)), State.save(state -> state.choice("c", Before.TWO)));

        assertThat(read).containsExactly(After.RENAMED);
        assertRefused(state -> state.choice("c", Before.ONE), state -> state.choice("c", After.ADDED));
    }

    @Test
    void whatCannotMeanTheSameIsRefused() {
        assertRefused(state -> state.int32("a", 0), state -> state.text("a", ""));
        assertRefused(state -> state.text("a", ""), state -> state.numbers("a", new ArrayList<>()));
        assertRefused(state -> state.ints("a", new int[2]), state -> state.ints("a", new int[1]));
        assertRefused(state -> state.words("a", new short[2]), state -> state.words("a", new short[1]));
        assertRefused(
                state -> state.part("a", inner -> inner.int32("b", 0)), state -> state.numbers("a", new ArrayList<>()));
    }

    @Test
    void aSectionKnowsItsOwnVersionAndRefusesALaterOne() {
        Stateful first = state -> state.part("inner", inner -> {});
        Stateful second = state -> state.part("inner", new Stateful() {
            @Override
            public void exchange(State inner) {
                if (inner.restoring()) {
                    read.add(inner.version());
                }
            }

            @Override
            public int sectionVersion() {
                return 2;
            }
        });

        State.restore(second, State.save(first));
        State.restore(second, State.save(second));

        assertThat(read).containsExactly(1, 2);
        assertRefused(second, first);
    }

    @Test
    void anyWrongByteIsReadOrRefused() {
        Stateful part = state -> {
            state.int64("a", 1L << 40);
            state.texts("b", new ArrayList<>(List.of("one", "two")));
            state.words("c", new short[3]);
        };
        byte[] sound = State.save(part);
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 5000; i++) {
            byte[] wrong = sound.clone();
            wrong[random.nextInt(wrong.length)] = (byte) random.nextInt();
            try {
                State.restore(part, wrong);
            } catch (IllegalArgumentException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 4999);
    }

    private static void assertRefused(Stateful written, Stateful reading) {
        assertThatIllegalArgumentException().isThrownBy(() -> State.restore(reading, State.save(written)));
    }
}
