package facet.automation;

import facet.automation.error.BadInputException;
import facet.automation.media.Media;
import facet.automation.media.MediaUse;
import facet.automation.media.RomFiles;
import facet.automation.media.RunFiles;
import facet.automation.options.FloppySpeed;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.rom.RomGuest;
import facet.automation.snapshot.Snapshot;
import facet.automation.snapshot.SnapshotOptions;
import facet.automation.system.BuiltInGuest;
import facet.automation.system.GuestSystem;
import facet.automation.tos.TosImage;
import facet.gem.BootOptions;
import facet.gem.BuiltInSystem;
import facet.gem.SystemObserver;
import facet.hardware.Board;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What a machine is built from, once the defaults or a snapshot have filled the gaps in its options.
 *
 * @param tos null for the built-in system
 */
record Blueprint(
        MachineOptions options,
        Media media,
        BootOptions boot,
        @Nullable TosImage tos) {
    static final String MEDIA_SECTION = "media";

    private static final Logger LOG = LoggerFactory.getLogger(Blueprint.class);

    private static final MachineOptions DEFAULTS =
            MachineOptions.NONE.withRam(RamSize.M1).withSeed(1);

    static Blueprint of(MachineOptions asked, Host host, RunFiles files) {
        MachineOptions given = checked(asked);
        files.writesOutputsOf(given);
        Media media = new Media(given, host.use(), host.defaultDisk(), files, host::notice);
        MachineOptions options = given.over(DEFAULTS.withClock(clockFor(host.use()))
                .withResolution(media.isSelfBooting() ? Resolution.LOW : Resolution.HIGH));
        BootOptions boot = new BootOptions(
                options.ram().orElseThrow(),
                options.resolution().orElseThrow(),
                options.seed().orElseThrow(),
                options.clock().orElseThrow(),
                media.accessories(),
                media.program(),
                media.arguments(),
                !media.bootsFromLooseFiles());
        return new Blueprint(options, media, boot, media.tos());
    }

    /** The snapshot's machine, with the snapshot's media. */
    static Blueprint of(Snapshot snapshot, MachineOptions asked, Host host, RunFiles files) {
        MachineOptions given = checked(asked);
        Media media = new Media(given, host.use(), files, host::notice);
        snapshot.restore(MEDIA_SECTION, media);
        return new Blueprint(SnapshotOptions.over(given, snapshot), media, snapshot.boot(), snapshot.tos());
    }

    /** The snapshot's machine, with these media. */
    Blueprint at(Snapshot snapshot) {
        return new Blueprint(SnapshotOptions.over(options, snapshot), media, snapshot.boot(), snapshot.tos());
    }

    /** The built-in system, on the disks as they are laid out for the ROM. */
    Blueprint withoutRom() {
        return new Blueprint(options, media, boot, null);
    }

    /** A board with its system, and with no floppies yet. */
    GuestSystem build(SystemObserver observer, IntConsumer console) {
        GuestSystem system =
                tos != null ? new RomGuest(tos.rom(), boot, observer, console) : builtIn(observer, console);
        FloppySpeed speed = options.floppy().orElse(media.isSelfBooting() ? FloppySpeed.REAL : FloppySpeed.FAST);
        system.board().setFastFloppy(speed == FloppySpeed.FAST);
        LOG.debug("system: {}; floppy speed {}", tos != null ? tos.describe() : "built in", speed);
        return system;
    }

    void insertFloppies(Board board) {
        media.insert(board);
        if (tos != null) {
            // A ROM would wait for an empty drive each time that it is asked.
            board.drive(1).setConnected(board.drive(1).disk() != null);
        }
    }

    private GuestSystem builtIn(SystemObserver observer, IntConsumer console) {
        BuiltInSystem builtIn = new BuiltInSystem(boot, observer);
        media.mount(builtIn::mount);
        builtIn.connectConsole(console);
        return new BuiltInGuest(builtIn);
    }

    private static LocalDateTime clockFor(MediaUse use) {
        return use == MediaUse.TEST
                ? LocalDateTime.of(1986, 10, 1, 12, 0)
                : LocalDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS);
    }

    private static MachineOptions checked(MachineOptions asked) {
        if (asked.has(MachineOption.CALLS) && !asked.has(MachineOption.LOG)) {
            throw new BadInputException("--calls chooses what --log writes; give --log FILE too");
        }
        return RomFiles.liftFromMedia(asked);
    }
}
