package facet.automation;

import facet.automation.debug.Debugger;
import facet.automation.error.BadInputException;
import facet.automation.error.GuestCrashException;
import facet.automation.log.Log;
import facet.automation.log.WorkstationWatcher;
import facet.automation.media.FileKind;
import facet.automation.media.Media;
import facet.automation.media.RomFiles;
import facet.automation.media.RunFiles;
import facet.automation.media.UserFiles;
import facet.automation.natfeats.TestReport;
import facet.automation.options.FloppySpeed;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.rom.RomGuest;
import facet.automation.screen.ConsoleStream;
import facet.automation.screen.Picture;
import facet.automation.screen.PngWriter;
import facet.automation.screen.Scene;
import facet.automation.screen.ScreenText;
import facet.automation.screen.Span;
import facet.automation.settle.Activity;
import facet.automation.snapshot.Snapshot;
import facet.automation.snapshot.SnapshotFile;
import facet.automation.snapshot.SnapshotOptions;
import facet.automation.system.BuiltInGuest;
import facet.automation.system.GuestSystem;
import facet.automation.system.ProgramAreas;
import facet.automation.tos.TosImage;
import facet.automation.trap.PassiveMemory;
import facet.automation.trap.TrapWatcher;
import facet.automation.trap.WaryListener;
import facet.gem.BootOptions;
import facet.gem.BuiltInSystem;
import facet.gem.GuestFault;
import facet.gem.SystemObserver;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.Board;
import facet.hardware.ikbd.Ikbd;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.state.Stateful;
import facet.text.Printable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes the files that steps ask for, each only where the run's other files allow it. */
record StepFiles(RunFiles files) {
    void save(Picture picture, Path file) {
        files.writesReplaceable(file, FileKind.PICTURE);
        UserFiles.write(file, PngWriter.encode(picture));
    }

    void save(String description, Path file) {
        files.writesReplaceable(file, FileKind.OTHER);
        UserFiles.write(file, description.getBytes(StandardCharsets.UTF_8));
    }

    void save(Snapshot snapshot, Path file) {
        files.writesReplaceable(file, FileKind.SNAPSHOT);
        SnapshotFile.write(snapshot, file);
    }
}
