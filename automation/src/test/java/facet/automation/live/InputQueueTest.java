package facet.automation.live;

import static facet.hardware.ikbd.MouseButton.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.script.Step;
import facet.hardware.ikbd.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputQueueTest {
    private final InputQueue queue = new InputQueue();

    @Test
    void anInstantClickIsAimedAndHeldAndMovesAreMergedOnlyAroundIt() {
        queue.move(1, 1);
        queue.move(2, 2);
        queue.setButton(LEFT, true);
        queue.setButton(LEFT, false);
        queue.move(3, 3);
        queue.move(4, 4);
        assertThat(drain()).containsExactly("0 move 2 2", "3 press left", "6 release left", "7 move 4 4");
    }

    @Test
    void anInstantDoubleClickHasAGap() {
        for (boolean down : new boolean[] {true, false, true, false}) {
            queue.setButton(LEFT, down);
        }
        assertThat(drain()).containsExactly("0 press left", "3 release left", "6 press left", "9 release left");
    }

    @Test
    void keysAreHeldAndTheHostsRepeatsAndStrayReleasesDropped() {
        queue.setKey(Key.B, false);
        queue.setKey(Key.A, true);
        queue.setKey(Key.A, true);
        queue.setKey(Key.A, false);
        assertThat(drain()).containsExactly("0 key-down A", "3 key-up A");
    }

    /** Each step with the frame in which it began; a move takes one frame. */
    private List<String> drain() {
        List<String> steps = new ArrayList<>();
        for (long frame = 0; frame < 20; ) {
            Step step = queue.take(frame);
            if (step == null) {
                frame++;
            } else {
                steps.add(frame + " " + step.spell(Path.of("")));
                frame += step instanceof Step.Move ? 1 : 0;
                queue.ran(step, frame);
            }
        }
        return steps;
    }
}
