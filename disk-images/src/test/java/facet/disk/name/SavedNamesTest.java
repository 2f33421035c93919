package facet.disk.name;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import com.google.common.jimfs.PathNormalization;
import facet.disk.DosPath;
import facet.disk.Geometry;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.disk.hostfolder.Hidden;
import facet.disk.hostfolder.HostVolume;
import facet.host.Backups;
import facet.host.HostNames;
import facet.tests.TestRun;
import facet.text.AtariCharset;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every name that a floppy takes, saved in a folder, opens in the next run. Other hosts are simulated. */
class SavedNamesTest {
    /** From Microsoft's "Naming Files, Paths, and Namespaces". */
    private static final Pattern REFUSED_BY_WINDOWS =
            Pattern.compile("(?is).*[<>:\"/\\\\|?*\\x00-\\x1F].*|.*[. ]|(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\\..*)?");

    private static final List<String> AWKWARD = List.of(
            "AUX", "CON", "NUL", "PRN", "COM1", "LPT²", "AUX ", "%41", "%", "%2", "25", " ", "/", "é", "É", "ß", "SS",
            "µ", "σ", "Σ", "Ω", "ĳ", "Ĳ", "A", "~1", "_", "\u007F");

    @ParameterizedTest
    @ValueSource(strings = {"this host", "Linux", "macOS", "Windows"})
    void everyNameComesBack(String host, @TempDir Path temporary) throws Exception {
        try (FileSystem simulated = Jimfs.newFileSystem(configurationOf(host))) {
            Path home =
                    host.equals("this host") ? temporary : simulated.getPath("").toAbsolutePath();
            for (int seed = 0; seed < TestRun.rounds(3, 100); seed++) {
                saveAndOpen(Files.createDirectory(home.resolve("run" + seed)), new Random(seed));
            }
        }
    }

    private static void saveAndOpen(Path folder, Random random) throws Exception {
        Volume floppy = FatVolume.on(Fat12Volume.format(Geometry.DOUBLE_SIDED));
        HostVolume volume = HostVolume.on(folder, Hidden.NOTHING);
        for (int i = 0; i < 100; i++) {
            DosPath path = DosPath.ROOT.child(part(random) + (random.nextBoolean() ? "." + part(random) : ""));
            boolean isFolder = random.nextInt(5) == 0;
            if (takes(floppy, path, isFolder)) {
                assertThat(takes(volume, path, isFolder)).as("%s", path).isTrue();
            }
        }
        assertThat(volume.save(Backups.usual(), true)).isEmpty();

        Volume next = HostVolume.on(folder, Hidden.NOTHING);
        assertThat(next.files()).hasSizeGreaterThan(50).containsExactlyInAnyOrderElementsOf(floppy.files());
        for (DosPath file : floppy.files()) {
            assertThat(next.read(file)).isEqualTo(floppy.read(file));
        }
        try (Stream<Path> saved = Files.list(folder)) {
            assertThat(saved.map(HostNames::of)).noneMatch(REFUSED_BY_WINDOWS.asMatchPredicate());
        }
    }

    private static boolean takes(Volume volume, DosPath path, boolean isFolder) {
        try {
            if (isFolder) {
                volume.makeFolder(path, HostVolume.UNDATED);
            }
            volume.put(isFolder ? path.child(path.name()) : path, path.name().getBytes(UTF_8), HostVolume.UNDATED);
            return true;
        } catch (VolumeException refused) {
            return false;
        }
    }

    private static String part(Random random) {
        StringBuilder part = new StringBuilder();
        for (int pieces = 1 + random.nextInt(3) * random.nextInt(2); pieces > 0; pieces--) {
            part.append(
                    random.nextInt(3) > 0
                            ? AWKWARD.get(random.nextInt(AWKWARD.size()))
                            : AtariCharset.toUnicode(random.nextInt(256)));
        }
        return part.toString();
    }

    /** The last two take letters of either case for the same, and macOS takes accents apart. */
    private static Configuration configurationOf(String host) {
        return switch (host) {
            case "macOS" ->
                Configuration.osX().toBuilder()
                        .setNameCanonicalNormalization(PathNormalization.NFD, PathNormalization.CASE_FOLD_UNICODE)
                        .setNameDisplayNormalization(PathNormalization.NFD)
                        .build();
            case "Windows" ->
                Configuration.windows().toBuilder()
                        .setNameCanonicalNormalization(PathNormalization.CASE_FOLD_UNICODE)
                        .build();
            default -> Configuration.unix();
        };
    }
}
