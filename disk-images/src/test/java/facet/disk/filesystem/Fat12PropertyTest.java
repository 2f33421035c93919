package facet.disk.filesystem;

import static facet.disk.Disks.NOON;
import static facet.disk.Disks.anyPath;
import static facet.disk.Disks.noise;
import static facet.disk.Disks.put;
import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.image.DiskFormat;
import facet.disk.image.DiskImageException;
import facet.disk.image.DiskImages;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class Fat12PropertyTest {
    private static final Geometry SMALL = new Geometry(1, 10, 9);
    private static final int CLUSTERS = 36;
    private static final int CLUSTER_BYTES = 1024;

    private enum Action {
        CREATE,
        WRITE,
        DELETE,
        MAKE_FOLDER,
        REMOVE_FOLDER,
        RENAME
    }

    private record Step(Action action, DosPath path, DosPath other, int offset, byte[] bytes) {
        static Step any(Random random) {
            Action action = Action.values()[random.nextInt(Action.values().length)];
            int offset = random.nextInt(3) * random.nextInt(4000);
            return new Step(action, anyPath(random), anyPath(random), offset, noise(random.nextInt(25_000)));
        }

        /** The count written, 0 for any other success, and -1 for a refusal. */
        int on(Volume volume) {
            try {
                switch (action) {
                    case CREATE -> volume.create(path, 0, NOON);
                    case WRITE -> {
                        return volume.write(path, offset, bytes);
                    }
                    case DELETE -> volume.delete(path);
                    case MAKE_FOLDER -> volume.makeFolder(path, NOON);
                    case REMOVE_FOLDER -> volume.removeFolder(path);
                    case RENAME -> volume.rename(path, other);
                }
                return 0;
            } catch (VolumeException e) {
                return -1;
            }
        }
    }

    /** Its folders never have enough entries to take a second cluster. */
    private static final class Model {
        private final Map<DosPath, byte[]> files = new HashMap<>();
        private final Set<DosPath> folders = new HashSet<>(Set.of(DosPath.ROOT));

        int apply(Step step) {
            DosPath path = step.path();
            boolean done =
                    switch (step.action()) {
                        case CREATE -> {
                            boolean possible = isVacant(path) || files.containsKey(path);
                            if (possible) {
                                files.put(path, new byte[0]);
                            }
                            yield possible;
                        }
                        case WRITE -> files.containsKey(path) && step.offset() <= files.get(path).length;
                        case DELETE -> files.remove(path) != null;
                        case MAKE_FOLDER -> isVacant(path) && freeClusters() > 0 && folders.add(path);
                        case REMOVE_FOLDER -> below(path).size() == 1 && folders.remove(path);
                        case RENAME -> rename(path, step.other());
                    };
            return !done ? -1 : step.action() == Action.WRITE ? write(step) : 0;
        }

        int freeClusters() {
            int used = files.values().stream().mapToInt(Model::clusters).sum();
            return CLUSTERS - used - (folders.size() - 1);
        }

        private int write(Step step) {
            byte[] old = files.get(step.path());
            int count = Math.min(step.bytes().length, (clusters(old) + freeClusters()) * CLUSTER_BYTES - step.offset());
            byte[] contents = Arrays.copyOf(old, Math.max(old.length, step.offset() + count));
            System.arraycopy(step.bytes(), 0, contents, step.offset(), count);
            files.put(step.path(), contents);
            return count;
        }

        private boolean rename(DosPath from, DosPath to) {
            if (below(from).isEmpty() || !isVacant(to) || to.startsWith(from)) {
                return false;
            }
            for (DosPath old : below(from)) {
                DosPath moved = DosPath.parse(
                        to + old.toString().substring(from.toString().length()));
                if (folders.remove(old)) {
                    folders.add(moved);
                } else {
                    files.put(moved, files.remove(old));
                }
            }
            return true;
        }

        private Set<DosPath> below(DosPath top) {
            Set<DosPath> paths = new HashSet<>(folders);
            paths.addAll(files.keySet());
            paths.removeIf(path -> !path.startsWith(top));
            return paths;
        }

        private boolean isVacant(DosPath path) {
            return folders.contains(path.parent()) && below(path).isEmpty();
        }

        private static int clusters(byte[] contents) {
            return (contents.length + CLUSTER_BYTES - 1) / CLUSTER_BYTES;
        }
    }

    @Property(tries = 20, seed = "1986", shrinking = ShrinkingMode.OFF)
    void behavesAsMapsOfFilesAndFoldersDo(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        Volume volume = FatVolume.on(Fat12Volume.format(SMALL));
        Model model = new Model();
        for (int i = 0; i < 200; i++) {
            Step step = Step.any(random);
            assertThat(step.on(volume)).as("%s", step).isEqualTo(model.apply(step));
            assertThat(volume.space().freeClusters()).isEqualTo(model.freeClusters());
            assertThat(Set.copyOf(volume.files())).isEqualTo(model.files.keySet());
            for (Map.Entry<DosPath, byte[]> file : model.files.entrySet()) {
                assertThat(Arrays.mismatch(volume.read(file.getKey()), file.getValue()))
                        .isEqualTo(-1);
            }
        }
    }

    /** An unchecked exception fails this too. */
    @Property(tries = 300, seed = "1986", shrinking = ShrinkingMode.OFF)
    void damageGivesOnlyOneLineErrorsAndARefusalChangesNothing(@ForAll long seed, @ForAll DiskFormat format)
            throws Exception {
        Random random = new Random(seed);
        byte[] image = format.encode(populated());
        for (int i = random.nextInt(12); i >= 0; i--) {
            // Mostly the boot sector, the FAT and the first entries of the root and of two folders.
            int sector = format == DiskFormat.ST ? List.of(0, 6, 6, 11, 18, 20).get(random.nextInt(6)) : 0;
            int at = sector * 512 + random.nextInt(sector == 0 || sector == 6 ? 32 : 128);
            image[at] = (byte) random.nextInt(random.nextBoolean() ? 256 : 8);
        }
        try {
            FloppyDisk disk = DiskImages.read(image);
            Volume volume = FatVolume.on(disk);
            for (int i = 0; i < 20; i++) {
                disk.markSaved();
                Step step = Step.any(random);
                assertThat(step.on(volume) == -1 && disk.isModified())
                        .as("%s", step)
                        .isFalse();
            }
            for (DosPath file : volume.files()) {
                assertThat(volume.read(file).length).isLessThan(disk.geometry().byteCount());
            }
        } catch (DiskImageException | VolumeException e) {
            assertThat(e.getMessage()).isNotBlank().doesNotContainPattern("\\p{Cntrl}");
        }
    }

    private static FloppyDisk populated() throws VolumeException {
        FloppyDisk disk = Fat12Volume.format(SMALL);
        Volume volume = FatVolume.on(disk);
        volume.makeFolder(DosPath.parse("A"), NOON);
        volume.makeFolder(DosPath.parse("A\\A"), NOON);
        for (String file : List.of("C", "A\\C", "A\\A\\C")) {
            put(volume, file, noise(4000));
        }
        return disk;
    }
}
