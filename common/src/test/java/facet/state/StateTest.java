package facet.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StateTest {
    @Test
    void anotherLayoutIsRefusedEvenAtTheSameSize() {
        List<Stateful> layouts = List.of(
                state -> List.of(state.int32(0), state.bool(false)),
                state -> List.of(state.bool(false), state.int32(0)),
                state -> List.of(state.int32(0), state.int32(0)),
                state -> state.int32(0),
                state -> state.int64(0),
                state -> state.ints(new int[1]),
                state -> state.ints(new int[2]),
                state -> state.bytes(new byte[4]),
                state -> state.blob(new byte[4]));
        for (Stateful written : layouts) {
            for (Stateful read : layouts) {
                if (read != written) {
                    assertThatIllegalArgumentException().isThrownBy(() -> State.restore(read, State.save(written)));
                }
            }
        }
    }

    @Test
    void aLaterLayoutReadsAnEarlierOneByItsVersion() {
        List<Integer> read = new ArrayList<>();
        Stateful later = state -> {
            read.add(state.version() >= 2 ? state.int32(0) : -1);
            read.add(state.int32(0));
        };

        State.restore(later, State.save(state -> state.int32(7)), 1);
        State.restore(later, State.save(state -> List.of(state.int32(8), state.int32(9))), 2);

        assertThat(read).containsExactly(-1, 7, 8, 9);
    }
}
