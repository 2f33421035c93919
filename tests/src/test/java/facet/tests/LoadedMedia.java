package facet.tests;

import facet.automation.Host;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.run.RunOptions;
import facet.disk.FloppyDisk;
import facet.engine.files.RunFiles;
import facet.engine.media.BootItems;
import facet.engine.media.GuestChanges;
import facet.engine.media.Media;
import facet.engine.media.MediaUse;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Media as a run with these options loads and saves them, for a test that plays the guest itself. */
public record LoadedMedia(Media drives, BootItems items, MachineOptions options) {
    public static LoadedMedia of(
            MachineOptions options,
            MediaUse use,
            Supplier<FloppyDisk> defaultDisk,
            RunFiles files,
            Consumer<String> notices) {
        RunOptions run = RunOptions.of(options).usedFor(use);
        Media drives = new Media(run.environment(files, notices).drives(), files, notices);
        Host host = defaultDisk == null ? Host.headless() : Host.headless().withDefaultDisk(defaultDisk);
        return new LoadedMedia(drives, drives.load(run.boot(host).media()), options);
    }

    public List<String> accessories() {
        return items.accessories();
    }

    public String program() {
        return items.program();
    }

    public GuestChanges changes() {
        return drives.changes();
    }

    public void save() {
        options.output(MachineOption.SAVE_DISK).ifPresent(drives::saveDriveA);
        changes().finish();
    }
}
