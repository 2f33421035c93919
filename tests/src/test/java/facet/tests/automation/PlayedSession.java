package facet.tests.automation;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.Host;
import facet.automation.live.Controls;
import facet.automation.live.LiveSession;
import facet.automation.options.MachineOptions;
import facet.automation.script.Replay;
import facet.automation.script.Script;
import facet.hardware.ikbd.Key;
import facet.hardware.video.Frame;
import facet.tests.LivePrograms;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A live session, worked by a plan in place of a person. */
abstract class PlayedSession {
    static final int BOOTED = 200;
    static final int ROM_BOOTED = 700;
    static final int PATIENCE_FRAMES = 7000;

    LiveSession session;
    Controls controls;
    final List<String> notices = new ArrayList<>();
    final Host host = Host.headless().withNotices(notices::add);
    /** Each is asked after every frame until it says yes. */
    final Queue<Callable<Boolean>> plan = new ArrayDeque<>();

    Frame shown;
    Frame noted;
    int frames;
    Path disk;
    MachineOptions counter;

    @TempDir
    Path folder;

    @TempDir
    Path data;

    @BeforeEach
    void makeMedia() throws Exception {
        openAnotherWindow();
        disk = LivePrograms.disk(folder.resolve("work.st"));
        counter = MachineOptions.NONE.withMedium(disk).withMedium(LivePrograms.keyCounter(folder));
    }

    interface Action {
        void run() throws Exception;
    }

    void openAnotherWindow() {
        session = new LiveSession(data);
        controls = session.controls();
        notices.clear();
    }

    void after(int count, Action action) {
        plan.add(() -> {
            if (frames < count) {
                return false;
            }
            action.run();
            return true;
        });
    }

    void strikeKey() {
        session.setKey(Key.A, true);
        session.setKey(Key.A, false);
    }

    void run(MachineOptions options) {
        session.run(options, host.withFrameListener(frame -> {
            shown = frame;
            assertThat(++frames).as("frames waited").isLessThan(PATIENCE_FRAMES);
            try {
                if (!plan.isEmpty() && plan.element().call()) {
                    plan.remove();
                    frames = 0;
                }
            } catch (Exception e) {
                throw new AssertionError(e);
            }
            return !plan.isEmpty();
        }));
    }

    void assertReplayEndsWith(Path script, Frame last) {
        List<Frame> replayed = new ArrayList<>();
        Replay.run(Script.read(script, folder), MachineOptions.NONE, host, st -> replayed.add(st.screenshot()));
        assertThat(replayed.get(0).pixels()).isEqualTo(last.pixels());
    }
}
