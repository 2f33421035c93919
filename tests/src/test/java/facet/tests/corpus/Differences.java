package facet.tests.corpus;

import facet.automation.compare.Comparison;
import facet.automation.log.CallLogException;
import facet.automation.log.IgnoredCalls;
import facet.automation.log.LogDiff;
import facet.disk.DosPath;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskImages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What differs between the files that a script's two runs have left, by aspect. */
final class Differences {
    static final String BUILT_IN = "built-in";
    static final String OUTPUTS =
            "--vdi-log calls.vdi --log calls.log --calls aes,gemdos,bios,xbios --save-disk drive-a.st";

    private static final String ROM = "rom";
    private static final List<String> LOGGED_KINDS = List.of("aes", "gemdos", "bios", "xbios");
    private static final Pattern NO_FUNCTION = Pattern.compile("vdi|aes|gemdos|x?bios|files|pictures|picture .*");
    private static final Pattern PICTURE = Pattern.compile("(?:picture|alert) (.+?): different.*");
    private static final int MOST_SHOWN = 4;

    private final Path folder;
    private final Set<String> declared;
    private final Map<String, String> found = new LinkedHashMap<>();

    Differences(Path folder, Set<String> declared) {
        this.folder = folder;
        this.declared = declared;
    }

    /** The evidence for each aspect that differs. */
    Map<String, String> in(Comparison comparison) throws IOException {
        for (String line : comparison.report()) {
            Matcher picture = PICTURE.matcher(line);
            if (picture.matches()) {
                found.put(declared.contains("pictures") ? "pictures" : "picture " + picture.group(1), line);
            }
        }
        try {
            compareCalls("vdi", "calls.vdi", List.of());
            for (String kind : LOGGED_KINDS) {
                List<String> others = LOGGED_KINDS.stream()
                        .filter(other -> !other.equals(kind))
                        .toList();
                compareCalls(kind, "calls.log", others);
            }
            compareFiles();
        } catch (CallLogException | VolumeException e) {
            throw new IOException(e);
        }
        return found;
    }

    private void compareCalls(String kind, String log, List<String> otherKinds) throws IOException, CallLogException {
        Path builtIn = FairLog.of(of(BUILT_IN, log));
        Path rom = FairLog.of(of(ROM, log));
        List<String> functions = declared.stream()
                .filter(aspect -> !NO_FUNCTION.matcher(aspect).matches())
                .toList();
        LogDiff diff = diff(builtIn, rom, otherKinds, functions);
        if (!diff.isEqual()) {
            found.put(kind, String.join("\n", diff.report()));
        }
        for (String function : functions) {
            List<String> others =
                    functions.stream().filter(other -> !other.equals(function)).toList();
            if (diff(builtIn, rom, otherKinds, others).differingCalls() != diff.differingCalls()) {
                found.put(function, "its calls differ");
            }
        }
    }

    private static LogDiff diff(Path builtIn, Path rom, List<String> kinds, List<String> functions)
            throws CallLogException {
        List<String> ignored = new ArrayList<>(kinds);
        ignored.addAll(functions);
        return LogDiff.of(builtIn, rom, IgnoredCalls.of(ignored), MOST_SHOWN);
    }

    private void compareFiles() throws IOException, VolumeException {
        Map<String, byte[]> builtIn = filesOn(of(BUILT_IN, "drive-a.st"));
        Map<String, byte[]> rom = filesOn(of(ROM, "drive-a.st"));
        Set<String> names = new TreeSet<>(builtIn.keySet());
        names.addAll(rom.keySet());
        names.removeIf(name -> Arrays.equals(builtIn.get(name), rom.get(name)));
        if (!names.isEmpty()) {
            found.put("files", names + " on drive-a.st");
        }
    }

    private static Map<String, byte[]> filesOn(Path image) throws IOException, VolumeException {
        Volume volume = FatVolume.on(DiskImages.read(image));
        Map<String, byte[]> files = new TreeMap<>();
        for (DosPath file : volume.files()) {
            files.put(file.toString(), volume.read(file));
        }
        return files;
    }

    private Path of(String system, String file) {
        return folder.resolve(system).resolve(file);
    }
}
