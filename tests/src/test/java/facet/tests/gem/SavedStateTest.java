package facet.tests.gem;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.BuiltInSystem;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.tests.StrictObserver;
import facet.tos.system.BootOptions;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Waiting is data: a machine can be moved into a new one at any frame, whatever its processes are in the middle of. */
class SavedStateTest {
    private final List<Consumer<BuiltInSystem>> frames = new ArrayList<>();

    @Test
    void aRunThatKeepsChangingMachinesEndsAsAnUnbrokenOne() throws Exception {
        idle(420);
        pickFromDeskMenu(60);
        idle(40);
        drag(new Point(337, 217), new Point(337, 217));
        idle(130);
        drag(new Point(330, 112), new Point(180, 62));
        pickFromDeskMenu(26);
        frames.add(system -> system.board().ikbd().setKey(Key.RETURN.scancode(), true));
        frames.add(system -> system.board().ikbd().setKey(Key.RETURN.scancode(), false));
        idle(10);
        pickFromDeskMenu(76);
        idle(20);

        BuiltInSystem unbroken = run(frames.size());
        BuiltInSystem broken = run(3);

        assertThat(unbroken.windows()).extracting(WindowView::bounds).hasSize(2).contains(new Rect(70, 54, 200, 210));
        assertThat(State.save(broken)).isEqualTo(State.save(unbroken));
    }

    private BuiltInSystem run(int framesPerMachine) throws Exception {
        BuiltInSystem system = machine();
        system.board().drive(0).insert(GuestDisk.with("WATCHER.ACC", "TOSPROBE.PRG", "CHILD.PRG"));
        for (int frame = 0; frame < frames.size(); frame++) {
            frames.get(frame).accept(system);
            system.board().runFrame();
            if ((frame + 1) % framesPerMachine == 0) {
                byte[] saved = State.save(system);
                system = machine();
                State.restore(system, saved);
            }
        }
        return system;
    }

    private BuiltInSystem machine() {
        List<String> accessories = List.of("A:\\WATCHER.ACC", "A:\\REVERSI.ACC");
        LocalDateTime clock = LocalDateTime.of(1986, 10, 1, 12, 0);
        return new BuiltInSystem(
                new BootOptions(RamSize.K512, Resolution.HIGH, 7, clock, accessories, "A:\\TOSPROBE.PRG"),
                new StrictObserver());
    }

    private void pickFromDeskMenu(int y) {
        move(new Point(40, 8));
        drag(new Point(60, y), new Point(60, y));
    }

    private void drag(Point from, Point to) {
        move(from);
        frames.add(system -> system.board().ikbd().setButton(MouseButton.LEFT, true));
        move(to);
        frames.add(system -> system.board().ikbd().setButton(MouseButton.LEFT, false));
        idle(12);
    }

    private void move(Point to) {
        frames.add(system -> {
            Point from = system.lineA().pointer();
            system.board().ikbd().moveMouse(to.x() - from.x(), to.y() - from.y());
        });
        idle(5);
    }

    private void idle(int count) {
        for (int i = 0; i < count; i++) {
            frames.add(system -> {});
        }
    }
}
