package facet.automation.live;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.run.SnapshotOptions;
import facet.automation.script.Recorder;
import facet.automation.script.Step;
import facet.automation.steps.Driver;
import facet.engine.files.UserFiles;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The recording of a live machine, if there is one. It ends before anything that a script could not repeat. */
final class Recording implements AutoCloseable {
    private final Driver st;
    private final Consumer<String> notices;
    private @Nullable Recorder recorder;
    private @Nullable Path file;
    private long idleFrames;

    /** Records from the start if the machine has {@code --record}. */
    Recording(Driver st, Consumer<String> notices) {
        this.st = st;
        this.notices = notices;
        open(st.options());
    }

    boolean isRunning() {
        return recorder != null;
    }

    /** The script goes on from a snapshot, which is saved beside it. */
    void start(Path script) {
        stop("");
        Path start = script.resolveSibling(UserFiles.stemOf(script) + ".snapshot");
        st.save(start);
        open(SnapshotOptions.over(st.options(), st.snapshot())
                .withSnapshot(start)
                .with(MachineOption.RECORD, script.toString()));
        notices.accept("recording to " + script);
    }

    /** {@code occasion} is empty, or words such as " at the rewind". */
    void stop(String occasion) {
        if (isRunning()) {
            try {
                close();
                notices.accept("the recording has ended" + occasion + "; it is in " + file);
            } catch (BadInputException e) {
                notices.accept(String.valueOf(e.getMessage()));
            }
        }
    }

    /** One frame without input. */
    void idle() {
        idleFrames++;
    }

    void record(Step step) {
        if (recorder != null) {
            writeWait(recorder);
            recorder.record(step);
        }
    }

    @Override
    public void close() {
        try (Recorder last = recorder) {
            recorder = null;
            if (last != null) {
                writeWait(last);
            }
        }
    }

    private void open(MachineOptions options) {
        recorder = Recorder.ifAsked(st, options);
        file = options.output(MachineOption.RECORD).orElse(null);
        idleFrames = 0;
    }

    private void writeWait(Recorder to) {
        if (idleFrames > 0) {
            to.record(new Step.WaitFrames(idleFrames));
        }
        idleFrames = 0;
    }
}
