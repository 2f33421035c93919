package facet.tests.snapshot;

import facet.automation.AtariSt;
import facet.automation.options.MachineOptions;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import facet.tests.Corpus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Raw input in steps of about a frame, so that a machine can be saved in the middle of anything. */
final class Scenario {
    private final String name;
    private final Supplier<MachineOptions> options;
    private final List<Consumer<AtariSt>> steps = new ArrayList<>();

    private Scenario(String name, Supplier<MachineOptions> options) {
        this.name = name;
        this.options = options;
    }

    static List<Scenario> all() {
        return List.of(reversi(), menusAndDrags(), romBoot());
    }

    static Scenario reversi() {
        return new Scenario("a game of Reversi", () -> MachineOptions.NONE)
                .move(40, 8)
                .click(60, 60)
                .frames(30)
                .click(337, 217)
                .frames(110)
                .expect("03")
                .key(Key.SPACE)
                .frames(110)
                .expect("Your move...");
    }

    static Scenario menusAndDrags() {
        return new Scenario("menus and drags", () -> MachineOptions.NONE.withResolution(Resolution.LOW))
                .move(100, 4)
                .move(40, 4)
                .move(60, 15)
                .click(60, 32)
                .frames(30)
                .drag(160, 55, 90, 30)
                .frames(30)
                .expect("Your move...");
    }

    /** Booting ends before a machine is handed over, so this one is reset. */
    static Scenario romBoot() {
        return new Scenario("a ROM's boot", () -> MachineOptions.NONE.withTos(Corpus.file("emutos/etos192us.img")))
                .key(Key.CONTROL, Key.ALTERNATE, Key.DELETE)
                .frames(50)
                .then(st -> st.expectNoText("Desk"))
                .frames(250)
                .then(AtariSt::settle)
                .move(40, 8)
                .click(60, 60)
                .frames(60)
                .expect("Your move...");
    }

    MachineOptions options() {
        return options.get();
    }

    int length() {
        return steps.size();
    }

    void play(AtariSt st, int from, int to) {
        steps.subList(from, to).forEach(step -> step.accept(st));
    }

    @Override
    public String toString() {
        return name;
    }

    private Scenario then(Consumer<AtariSt> step) {
        steps.add(step);
        return this;
    }

    /** Shows that the input has done what it is meant to. */
    private Scenario expect(String text) {
        return then(st -> st.expectText(text));
    }

    private Scenario frames(int count) {
        for (int i = 0; i < count; i++) {
            then(st -> st.waitFrames(1));
        }
        return this;
    }

    private Scenario move(int x, int y) {
        return then(st -> st.move(x, y)).frames(8);
    }

    private Scenario click(int x, int y) {
        return move(x, y)
                .then(st -> st.press(MouseButton.LEFT))
                .frames(3)
                .then(st -> st.release(MouseButton.LEFT))
                .frames(15);
    }

    private Scenario drag(int fromX, int fromY, int toX, int toY) {
        return move(fromX, fromY)
                .then(st -> st.press(MouseButton.LEFT))
                .frames(20)
                .move((fromX + toX) / 2, fromY)
                .move(toX, toY)
                .then(st -> st.release(MouseButton.LEFT));
    }

    private Scenario key(Key... chord) {
        return then(st -> List.of(chord).forEach(st::keyDown))
                .frames(3)
                .then(st -> List.of(chord).forEach(st::keyUp))
                .frames(3);
    }
}
