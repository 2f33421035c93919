package facet.tests.corpus;

import facet.automation.compare.Comparison;
import facet.automation.log.CallLogException;
import facet.disk.DosPath;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskImages;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** All that differs between a script's two runs, a line for each, from the files that they have left. */
final class Differences {
    static final String OUTPUTS = "--vdi-log calls.vdi --log calls.log --calls aes,gemdos,bios,xbios"
            + " --serial serial.txt --printer printer.txt";

    /** For a script with no folder drive, whose files are then compared too. */
    static final String SAVED_DISK = " --save-disk drive-a.st";

    static final String BUILT_IN = "built-in";
    private static final String ROM = "rom";
    private static final Pattern PICTURE =
            Pattern.compile("picture (.+?): different in (\\d+) of \\d+ pixels, (.+); see (.+)");
    private static final Pattern ALERT = Pattern.compile("alert .+?: different.*");
    private static final int RED = 0xFFFF0000;

    private final Path folder;
    private final List<String> found = new ArrayList<>();

    private Differences(Path folder) {
        this.folder = folder;
    }

    /** {@code romFailure} says what stopped the script on the ROM, or is null. */
    static List<String> of(Comparison comparison, String romFailure, Path folder) throws Exception {
        Differences differences = new Differences(folder);
        if (romFailure != null) {
            differences.found.add(romFailure);
            differences.notePicturesTakenOnlyHere();
        }
        differences.comparePictures(comparison.report());
        differences.compareCalls("calls.vdi", romFailure != null);
        differences.compareCalls("calls.log", romFailure != null);
        differences.compareFiles();
        return differences.found;
    }

    private void comparePictures(List<String> report) throws IOException {
        for (String line : report) {
            Matcher picture = PICTURE.matcher(line);
            if (picture.matches()) {
                int[] marked = Arrays.stream(pixelsOf(Path.of(picture.group(4))))
                        .map(pixel -> pixel == RED ? 1 : 0)
                        .toArray();
                found.add(picture.replaceFirst("picture $1: $2 pixels $3, ") + Crc.of(Arrays.toString(marked)));
            } else if (ALERT.matcher(line).matches() || line.matches("picture .+?: different.*")) {
                found.add(line);
            }
        }
    }

    private void notePicturesTakenOnlyHere() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(BUILT_IN))) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".png") && !Files.exists(of(ROM, name))) {
                    found.add("picture " + name.replace(".png", "") + ": only here, "
                            + Crc.of(Arrays.toString(pixelsOf(file))));
                }
            }
        }
    }

    private static int[] pixelsOf(Path png) throws IOException {
        BufferedImage image = ImageIO.read(png.toFile());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private void compareCalls(String log, boolean romHasStopped) throws IOException, CallLogException {
        Map<String, List<String>> builtIn = FairLog.of(of(BUILT_IN, log));
        Map<String, List<String>> rom = FairLog.of(of(ROM, log));
        for (String program : keysOf(builtIn, rom)) {
            List<String> here = builtIn.getOrDefault(program, List.of());
            List<String> onRom = rom.getOrDefault(program, List.of());
            String file = program + "-" + log;
            if (romHasStopped) {
                noteWhereTheyPart(file, here, onRom);
            } else {
                found.addAll(CallDifferences.between(here, of(BUILT_IN, file), onRom, of(ROM, file)));
            }
        }
    }

    /** With no ROM to follow, a checksum still holds the built-in system to the calls that were reviewed. */
    private void noteWhereTheyPart(String file, List<String> here, List<String> onRom) throws IOException {
        Files.write(of(BUILT_IN, file), here);
        Files.write(of(ROM, file), onRom);
        int equal = Arrays.mismatch(here.toArray(), onRom.toArray());
        if (equal >= 0) {
            found.add(file + ": " + equal + " equal calls, then " + (here.size() - equal) + " here, "
                    + Crc.of(String.join("\n", here.subList(equal, here.size()))));
        }
    }

    private void compareFiles() throws IOException, VolumeException {
        Map<String, byte[]> builtIn = filesOf(BUILT_IN);
        Map<String, byte[]> rom = filesOf(ROM);
        for (String name : keysOf(builtIn, rom)) {
            if (!Arrays.equals(builtIn.get(name), rom.get(name))) {
                found.add("file " + name + ": " + spell(builtIn.get(name)) + " | " + spell(rom.get(name)));
            }
        }
    }

    private static String spell(byte[] file) {
        return file == null ? "none" : file.length + " bytes, " + Crc.of(file);
    }

    private static Set<String> keysOf(Map<String, ?> one, Map<String, ?> other) {
        Set<String> keys = new TreeSet<>(one.keySet());
        keys.addAll(other.keySet());
        return keys;
    }

    /** Those on drive A, and what went to the ports. */
    private Map<String, byte[]> filesOf(String system) throws IOException, VolumeException {
        if (!Files.exists(of(system, "drive-a.st"))) {
            return Map.of();
        }
        Volume volume = FatVolume.on(DiskImages.read(of(system, "drive-a.st")));
        Map<String, byte[]> files = new TreeMap<>();
        for (DosPath file : volume.files()) {
            files.put(file.toString(), volume.read(file));
        }
        for (String port : List.of("serial.txt", "printer.txt")) {
            files.put(port, Files.readAllBytes(of(system, port)));
        }
        return files;
    }

    private Path of(String system, String file) {
        return folder.resolve(system).resolve(file);
    }
}
