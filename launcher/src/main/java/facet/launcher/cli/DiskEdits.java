package facet.launcher.cli;

import static facet.launcher.cli.DiskAction.FORCE;
import static facet.launcher.cli.DiskAction.RECURSIVE;
import static facet.launcher.cli.DiskAction.SIZE;
import static facet.launcher.cli.DiskAction.TO;

import facet.automation.error.BadInputException;
import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.disk.filesystem.Survey;
import facet.disk.format.MediumFile;
import facet.disk.harddisk.HardDisk;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImages;
import facet.disk.tool.Diagnosis;
import facet.disk.tool.Editing;
import facet.disk.tool.Partitions;
import facet.engine.files.UserFiles;
import facet.host.Backups;
import facet.host.Fingerprint;
import facet.host.HostFiles;
import facet.host.SharedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ParseResult;

/** The actions of {@code facet disk} that write an image. Each changes it wholly or not at all. */
final class DiskEdits {
    private static final Map<String, Geometry> SIZES = Map.of(
            "360K",
            Geometry.SINGLE_SIDED,
            "720K",
            Geometry.DOUBLE_SIDED,
            "800K",
            new Geometry(2, 80, 10),
            "1440K",
            new Geometry(2, 80, 18));
    private static final Pattern SHAPE = Pattern.compile("([12])X(\\d\\d)X(\\d\\d?)");
    private static final int FEWEST_TRACKS = 37;
    private static final int FEWEST_SECTORS = 8;

    private interface Change {
        void make(Places places) throws IOException, VolumeException;
    }

    /** Finds the volume that a path of the user's is on. */
    private interface Places {
        Partitions.Place of(DosPath path) throws IOException;
    }

    private final Path image;
    private final ParseResult arguments;
    private final Terminal terminal;

    /** Said only once all has gone well. */
    private final List<String> notices = new ArrayList<>();

    DiskEdits(Path image, ParseResult arguments, Terminal terminal) {
        this.image = image;
        this.arguments = arguments;
        this.terminal = terminal;
    }

    void create(List<String> files) throws IOException, VolumeException {
        DiskFormat format = formatOf(image);
        FloppyDisk disk = Fat12Volume.format(geometryOf(arguments.matchedOptionValue(SIZE, "720K")));
        addTo(on(disk), files);
        writeNew(image, format.encode(disk));
    }

    void add(List<String> files) throws IOException, VolumeException {
        change(places -> addTo(places, files));
    }

    void remove(List<String> paths) throws IOException, VolumeException {
        change(places -> {
            for (String path : paths) {
                Partitions.Place place = places.of(pathOf(path));
                new Editing(place.volume(), notices::add).remove(place.path(), arguments.hasMatchedOption(RECURSIVE));
            }
        });
    }

    void convert(Path target) throws IOException {
        DiskFormat format = formatOf(target);
        byte[] source = MediumFile.read(image).onlyDisk().contents();
        FloppyDisk disk = DiskImages.read(source);
        if (!format.keepsShapeOf(disk)) {
            throw BadInputException.about(
                    target, "an ST image would not show this disk's shape, " + disk.geometry() + "; MSA would");
        }
        if (DiskImages.isStx(source)) {
            notices.add(target + " has the ordinary sectors of " + image + ", without any copy protection");
        }
        writeNew(target, format.encode(disk));
    }

    private void addTo(Places places, List<String> words) throws IOException, VolumeException {
        List<Path> files = new ArrayList<>();
        for (String word : words) {
            Path file = Values.file(word);
            files.addAll(word.matches("(.*[/\\\\])?\\.[/\\\\]?") ? Editing.visibleIn(file) : List.of(file));
        }
        files.removeIf(file -> HostFiles.real(file).equals(HostFiles.real(image)));
        Partitions.Place folder = places.of(pathOf(arguments.matchedOptionValue(TO, "")));
        new Editing(folder.volume(), notices::add).add(files, folder.path());
    }

    private static Places on(FloppyDisk disk) {
        return path -> new Partitions.Place(FatVolume.on(disk), path);
    }

    private void change(Change change) throws IOException, VolumeException {
        MediumFile file = MediumFile.read(image);
        if (file.isArchive() || file.isArchived() || DiskImages.isStx(file.contents())) {
            throw BadInputException.about(
                    image, "an archive or an STX image cannot be changed; `facet disk convert` makes a copy that can");
        }
        if (file.hardDisk() != null) {
            change(file.openHardDisk(), change);
            return;
        }
        FloppyDisk disk = DiskImages.read(file.contents());
        // A game's own data may lie where the FAT shows free clusters; the survey refuses such a disk.
        requireSound(new Survey(disk).damage().isEmpty());
        change.make(on(disk));
        try {
            SharedFiles.replace(
                    image,
                    Fingerprint.of(file.contents()),
                    DiskFormat.of(file.contents()).encode(disk),
                    Backups.usual());
        } catch (IOException e) {
            throw BadInputException.unwritable(image, e);
        }
        notices.forEach(terminal::say);
    }

    private void change(HardDisk disk, Change change) throws IOException, VolumeException {
        requireSound(!new Diagnosis(disk).isDamaged());
        change.make(new Partitions(disk)::placeOf);
        try {
            disk.save(Backups.usual());
        } catch (IOException e) {
            throw BadInputException.unwritable(image, e);
        }
        notices.forEach(terminal::say);
    }

    private void requireSound(boolean isSound) {
        if (!isSound && !arguments.hasMatchedOption(FORCE)) {
            throw BadInputException.about(
                    image,
                    "damaged, so a change may spoil other files; `facet disk check` says how, and " + FORCE
                            + " goes ahead");
        }
    }

    private void writeNew(Path file, byte[] contents) {
        try {
            if (Files.isRegularFile(file)
                    && !arguments.hasMatchedOption(FORCE)
                    && Files.size(file) > 0
                    && !HostFiles.holds(file, contents)) {
                throw BadInputException.about(file, "a different file is there; " + FORCE + " replaces it");
            }
            UserFiles.makeFolderFor(file);
            Backups.usual().replace(file, contents);
        } catch (IOException e) {
            throw BadInputException.unwritable(file, e);
        }
        notices.forEach(terminal::say);
    }

    private static DosPath pathOf(String text) {
        return DosPath.parse(Values.pathOnDisk(text));
    }

    private static DiskFormat formatOf(Path file) {
        return DiskFormat.byName(file)
                .orElseThrow(() -> BadInputException.about(file, "the name of a new image ends in .st, .msa or .dim"));
    }

    private static Geometry geometryOf(String size) {
        String upper = size.toUpperCase(Locale.ROOT);
        Matcher shape = SHAPE.matcher(upper);
        if (shape.matches()) {
            int sides = Integer.parseInt(shape.group(1));
            int tracks = Integer.parseInt(shape.group(2));
            int sectors = Integer.parseInt(shape.group(3));
            if (Geometry.isPossible(sides, tracks, sectors) && tracks >= FEWEST_TRACKS && sectors >= FEWEST_SECTORS) {
                return new Geometry(sides, tracks, sectors);
            }
        }
        Geometry named = SIZES.get(upper);
        if (named == null) {
            throw new BadInputException(
                    SIZE + " is 360K, 720K, 800K, 1440K or a floppy's shape such as 2x82x10, not " + size);
        }
        return named;
    }
}
