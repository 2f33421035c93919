package facet.automation.script;

import facet.automation.AtariSt;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.steps.Driver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the steps that a machine runs as a script for people. It joins raw steps into fewer lines that mean exactly
 * the same, and says in a comment what each press was on.
 */
public final class Recorder implements AutoCloseable {
    /** A hand that rests for longer has come to the end of its way. */
    private static final int LONGEST_PAUSE_FRAMES = 25;

    private static final int LONGEST_WAY = 400;

    private final AtariSt st;
    private final ScriptWriter writer;
    /** The moves, and the waits between them, that are yet to be written. */
    private final List<Step> way = new ArrayList<>();

    private Step.@Nullable WaitFrames pause;
    /** The press on the last line, which a release may yet complete. */
    private Step.@Nullable Change press;

    private Recorder(AtariSt st, ScriptWriter writer) {
        this.st = st;
        this.writer = writer;
    }

    /** Null unless the machine's options have {@code --record}. */
    public static @Nullable Recorder ifAsked(Driver st) {
        return ifAsked(st, st.options());
    }

    /** The same, with other options, which must give a machine like {@code st} as it is now. */
    public static @Nullable Recorder ifAsked(Driver st, MachineOptions options) {
        options.output(MachineOption.RECORD).ifPresent(st.run().media()::startRecording);
        ScriptWriter writer = ScriptWriter.ifAsked(options);
        return writer == null ? null : new Recorder(st, writer);
    }

    /** To be called before the step runs. All but moves and a last wait are then in the file. */
    public void record(Step step) {
        if (step instanceof Step.WaitFrames wait && pause == null) {
            pause = wait;
        } else if (step instanceof Step.Move && continuesWay()) {
            Stream.ofNullable(pause).forEach(way::add);
            pause = null;
            way.add(step);
        } else if (press != null && pause != null && step.equals(press.opposite())) {
            writer.extend(press, new Hold(press, pause));
            press = null;
            pause = null;
        } else {
            flush();
            begin(step);
        }
    }

    @Override
    public void close() {
        try (writer) {
            flush();
        }
    }

    private boolean continuesWay() {
        return !way.isEmpty() && way.size() < LONGEST_WAY && (pause == null || pause.count() <= LONGEST_PAUSE_FRAMES);
    }

    private void begin(Step step) {
        if (step instanceof Step.Move) {
            way.add(step);
            return;
        }
        Step first = step instanceof Hold hold ? hold.press() : step;
        if (first instanceof Step.ButtonChange button && button.down()) {
            PlaceNames.of(st.outline(), st.pointer()).ifPresent(name -> writer.comment("on " + name));
        }
        writer.write(step);
        press = step instanceof Step.Change change && change.down() ? change : null;
    }

    private void flush() {
        if (!way.isEmpty()) {
            Step.Move end = (Step.Move) way.remove(way.size() - 1);
            writer.write(way.isEmpty() ? end : new Glide(way, end));
            way.clear();
        }
        if (pause != null) {
            writer.write(pause);
        }
        pause = null;
        press = null;
    }
}
