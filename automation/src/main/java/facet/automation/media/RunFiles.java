package facet.automation.media;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files that one run reads and writes. It refuses an output that would destroy an input or another output. */
public final class RunFiles {
    private final FileSet inputs = new FileSet();
    private final FileSet replaceable = new FileSet();

    /** They are few, and each is compared anew, since a link to one may lead nowhere until it is opened. */
    private final List<Path> outputs = new ArrayList<>();

    public void reads(Path file) {
        if (inputs.add(file) && (isOutput(file) || replaceable.holds(file))) {
            throw overwritesInput(file);
        }
    }

    /** An expected picture or a snapshot, which is an input unless the run has itself written it. */
    public void readsUnlessWritten(Path file) {
        if (!replaceable.holds(file)) {
            reads(file);
        }
    }

    /** A log, recording or disk, which has its file to itself. */
    public void writes(Path file, FileKind kind) {
        requireFree(file, kind);
        if (replaceable.holds(file)) {
            throw sharedByOutputs(file);
        }
        outputs.add(file);
    }

    public void writesOutputsOf(MachineOptions options) {
        for (MachineOption option : MachineOption.outputs()) {
            options.output(option).ifPresent(file -> writes(file, FileKind.of(option)));
        }
    }

    /** A picture, description or snapshot, which may replace an earlier one. */
    public void writesReplaceable(Path file, FileKind kind) {
        requireFree(file, kind);
        replaceable.add(file);
    }

    private void requireFree(Path file, FileKind kind) {
        if (Files.isDirectory(file)) {
            throw BadInputException.about(file, "cannot be written: it is a folder");
        }
        if (inputs.holds(file)) {
            throw overwritesInput(file);
        }
        if (isOutput(file)) {
            throw sharedByOutputs(file);
        }
        if (!replaceable.hasPath(file)) {
            kind.requireMayReplace(file);
        }
    }

    private boolean isOutput(Path file) {
        return outputs.stream().anyMatch(other -> UserFiles.areSame(file, other));
    }

    private static BadInputException overwritesInput(Path file) {
        return BadInputException.about(file, "this run reads that file, so no output may overwrite it");
    }

    private static BadInputException sharedByOutputs(Path file) {
        return BadInputException.about(file, "two outputs cannot share one file");
    }
}
