package facet.tests.snapshot;

import facet.automation.AtariSt;
import facet.automation.locate.Target;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.VolumeException;
import facet.disk.filesystem.FatVolume;
import facet.gem.geometry.Point;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import facet.reversi.BundledDisk;
import facet.tests.Corpus;
import facet.tests.Guest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Raw input in steps of about a frame, so that a machine can be saved in the middle of anything. */
final class Scenario {
    /** What DIALOGS.PRG shows in the end. */
    static final String ANSWERS = "second ab wide README.TXT";

    private final String name;
    private final Function<Path, MachineOptions> options;
    private final List<Consumer<AtariSt>> steps = new ArrayList<>();

    private Scenario(String name, Function<Path, MachineOptions> options) {
        this.name = name;
        this.options = options;
    }

    static List<Scenario> all() {
        return List.of(reversi(), menusAndDrags(), dialogs(), desktop(), romBoot());
    }

    static Scenario reversi() {
        return new Scenario("a game of Reversi", folder -> MachineOptions.NONE)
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
        return new Scenario("menus and drags", folder -> MachineOptions.NONE.withResolution(Resolution.LOW))
                .move(100, 4)
                .move(40, 4)
                .move(60, 15)
                .click(60, 32)
                .frames(30)
                .drag(160, 55, 90, 30)
                .frames(30)
                .expect("Your move...");
    }

    /** Ends with the button held on the selector's second file. */
    static Scenario dialogsUpToTheSelector() {
        return new Scenario("dialogs and the file selector", Scenario::runningDialogs)
                .key(Key.RETURN)
                .frames(15)
                .key(Key.A)
                .key(Key.B)
                .click(340, 170)
                .drag(30, 50, 200, 90)
                .frames(40)
                .expect("README")
                .move(230, 217)
                .then(st -> st.press(MouseButton.LEFT))
                .frames(3);
    }

    static Scenario dialogs() {
        return dialogsUpToTheSelector()
                .then(st -> st.release(MouseButton.LEFT))
                .frames(30)
                .key(Key.RETURN)
                .frames(30)
                .expect(ANSWERS);
    }

    /** It makes a folder, reads a file, copies and deletes it, and starts a program from its menu. */
    static Scenario desktop() {
        return new Scenario("the desktop", folder -> runningDialogs(folder).without(MachineOption.RUN))
                .then(st -> st.doubleClick("A:"))
                .then(st -> st.menu("File", "New Folder..."))
                .key(Key.X)
                .key(Key.Y)
                .click("OK")
                .then(st -> st.doubleClick("README.TXT"))
                .click("Show")
                .key(Key.Q)
                .frames(10)
                .drag("README.TXT", "XY")
                .click("OK")
                .drag("README.TXT", "TRASH")
                .click("OK")
                .then(st -> st.expectNoText("README"))
                .then(st -> st.click("DIALOGS.PRG"))
                .move(100, 8)
                .click(110, 27)
                .frames(60)
                .expect("Which one?");
    }

    private static MachineOptions runningDialogs(Path folder) {
        FloppyDisk disk = BundledDisk.create();
        try {
            FatVolume.on(disk).put(DosPath.parse("DIALOGS.PRG"), Guest.bytes("DIALOGS.PRG"), new DosTimestamp(0, 0));
            return MachineOptions.NONE
                    .withMedium(Files.write(folder.resolve("dialogs.st"), disk.bytes()))
                    .with(MachineOption.RUN, "A:\\DIALOGS.PRG");
        } catch (IOException | VolumeException e) {
            throw new AssertionError(e);
        }
    }

    /** Booting ends before a machine is handed over, so this one is reset. */
    static Scenario romBoot() {
        return new Scenario("a ROM's boot", folder -> MachineOptions.NONE.withTos(Corpus.rom()))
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

    MachineOptions options(Path folder) {
        return options.apply(folder);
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
        return move(x, y).click();
    }

    private Scenario moveTo(String label) {
        return then(st -> {
                    Point place = st.locate(Target.label(label));
                    st.move(place.x(), place.y());
                })
                .frames(4);
    }

    private Scenario click(String label) {
        return moveTo(label).click().then(AtariSt::settle);
    }

    private Scenario drag(String from, String to) {
        return moveTo(from)
                .then(st -> st.press(MouseButton.LEFT))
                .frames(20)
                .moveTo(to)
                .then(st -> st.release(MouseButton.LEFT))
                .frames(10);
    }

    private Scenario click() {
        return then(st -> st.press(MouseButton.LEFT))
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
