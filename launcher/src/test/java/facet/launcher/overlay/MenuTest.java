package facet.launcher.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.live.Controls;
import facet.automation.live.LiveStatus;
import facet.automation.options.MachineOptions;
import facet.automation.run.Choice;
import facet.engine.media.GuestChanges;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.video.Resolution;
import facet.launcher.overlay.Switches.Mode;
import facet.launcher.settings.Look;
import facet.launcher.settings.SettingsFile;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MenuTest {
    private static final Path CHOSEN = Path.of("chosen.st");

    private final Menu menu = new Menu();
    private final Switches switches = new Switches();
    private final List<String> calls = new ArrayList<>();
    private List<Path> media = List.of();
    private boolean focused;
    private SettingsFile settings;
    private Pages pages;

    @TempDir
    Path folder;

    @BeforeEach
    void openTheMenu() {
        settings = new SettingsFile(folder, calls::add);
        pages = new Pages(
                menu,
                spy(Controls.class),
                () -> new LiveStatus(
                        media,
                        media.isEmpty(),
                        false,
                        List.of(new GuestChanges.Kept("a.st", true, true)),
                        LiveStatus.Pace.REAL,
                        false,
                        false,
                        false,
                        true,
                        MachineOptions.NONE.withModel(Model.STE).withRam(RamSize.M1),
                        MachineOptions.NONE.withRam(RamSize.M1),
                        Set.of(),
                        2,
                        Choice.NONE.with(MachineOptions.NONE.withResolution(Resolution.LOW), "draws in colour")),
                spy(Desktop.class),
                switches,
                settings,
                new SaveFolders(folder),
                hint -> {});
        pages.openMain();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    of  | open[[chosen.st]]
                    db  | insert[B, chosen.st]
                    de  | eject[A]
                    ww  | writeChanges[a.st]
                    we  | exportChanges[a.st]
                    wd  | discardChanges[a.st]
                    rm  | changeMachine[MEDIUM]
                    ro3 | changeMachine[STE]
                    rr4 | changeMachine[M4]
                    rt6 | changeMachine[HZ_60]
                    ra  | makeAutomatic[RES]
                    rra | makeAutomatic[RAM]
                    ry  | acceptOffer[]
                    dn  | nextDisk[]
                    ls  | quickSave[]
                    lq  | quickLoad[]
                    j   | setMode[KEYS_AS_JOYSTICK, true]
                    kxb | reset[]
                    lf  | loadState[chosen.st]
                    v   | paste[clipped]
                    u   | setFullScreen[true]
                    q   | quit[]
                    """)
    void lettersChooseEntries(String letters, String call) {
        letters.chars().forEach(menu::type);

        assertThat(calls).containsExactly(call);
        assertThat(menu.isOpen()).isFalse();
    }

    @Test
    void theCursorGoesRoundAndTheMouseChoosesOrCloses() {
        menu.step(-1);
        menu.chooseSelected();
        pages.openMain();
        Rect panel = menu.panel().bounds();
        menu.click(new Point(320, panel.y() + 5));
        assertThat(menu.isOpen()).as("after a click on the title").isTrue();
        menu.click(new Point(320, panel.y() + panel.height() - 15));
        pages.openMain();
        menu.click(new Point(5, 200));

        assertThat(calls).containsExactly("quit[]", "quit[]");
        assertThat(menu.isOpen()).isFalse();
    }

    @Test
    void aDropAsksBeforeItEndsTheUsersOwnMachineAndThenGoesOn() {
        media = List.of(Path.of("work.st"));
        switches.set(Mode.PAUSED, true);

        pages.offer(List.of(CHOSEN));
        assertThat(calls).isEmpty();
        assertThat(focused).as("so that the answer's key comes here").isTrue();
        menu.type('a');

        assertThat(calls).containsExactly("insert[A, chosen.st]");
        assertThat(switches.isOn(Mode.PAUSED)).isFalse();
    }

    @Test
    void savedStatesAreListedAndTheVolumeIsKept() throws IOException {
        Path state =
                Files.createFile(Files.createDirectory(folder.resolve("states")).resolve("one.snapshot"));
        "l1".chars().forEach(menu::type);
        pages.openMain();
        "a2".chars().forEach(menu::type);

        assertThat(calls).containsExactly("loadState[" + state + "]");
        assertThat(settings.get().volume()).isEqualTo(40);
    }

    @Test
    void theMachinesPageTellsWhatIsAutomaticAndReturnDoesNotAcceptAnOffer() {
        menu.type('r');
        assertThat(menu.panel().entries())
                .contains("A  (*) Automatic resolution", "O  Model: STE, automatic...", "R  RAM: 1M...");

        pages.openOffer();
        assertThat(menu.panel().entries()).contains("Y  Start again with --res low");
        menu.chooseSelected();
        assertThat(calls).isEmpty();
    }

    @Test
    void thePicturesPageStaysOpenForSeveralChanges() {
        "i4bc".chars().forEach(menu::type);

        assertThat(settings.get().look()).isEqualTo(new Look(false, Look.Scaling.FOUR_BY_THREE, true, true));
        assertThat(menu.panel().entries().get(menu.panel().selected())).isEqualTo("C  [x] CRT look");
    }

    @Test
    void everyPageFitsThePictureAndHasNoKeyTwice() {
        settings.change(old -> old.havingUsed(List.of(Path.of("long".repeat(60)))));
        for (String page : "? o d r ro rr rt l a i t k".split(" ", -1)) {
            pages.openMain();
            page.chars().forEach(menu::type);
            Panel panel = menu.panel();

            assertThat(panel.paint().width()).isEqualTo(panel.bounds().width());
            assertThat(Math.min(panel.bounds().x(), panel.bounds().y())).isNotNegative();
            assertThat(panel.entries()).extracting(entry -> entry.charAt(0)).doesNotHaveDuplicates();
        }
    }

    @Test
    void aLongNoticeIsShownInPartsAndThenGoes() {
        NoticeQueue board = new NoticeQueue();
        board.post("saved as " + "x".repeat(100) + " " + "y".repeat(20));

        assertThat(board.at(0)).containsExactly("saved as " + "x".repeat(52), "x".repeat(48));
        assertThat(board.at(NoticeQueue.IN_TURN_NANOS)).containsExactly("y".repeat(20));
        assertThat(board.at(NoticeQueue.IN_TURN_NANOS + NoticeQueue.ALONE_NANOS))
                .isEmpty();
    }

    /** Notes each order, answers each question, and has every dialog choose one file. */
    @SuppressWarnings("unchecked")
    private <T> T spy(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, given) -> {
            switch (method.getName()) {
                case "isFullScreen" -> {
                    return false;
                }
                case "clipboard" -> {
                    return "clipped";
                }
                case "quickSaves" -> {
                    return List.of();
                }
                case "changeMachine" -> {
                    MachineOptions asked = (MachineOptions) given[0];
                    calls.add("changeMachine"
                            + Stream.of(asked.resolution(), asked.model(), asked.ram(), asked.rate())
                                    .flatMap(Optional::stream)
                                    .toList());
                }
                case "takeFocus" -> focused = true;
                case "chooseFile" -> ((Consumer<Path>) given[0]).accept(CHOSEN);
                default -> calls.add(method.getName() + (given == null ? "[]" : Arrays.toString(given)));
            }
            return null;
        }));
    }
}
