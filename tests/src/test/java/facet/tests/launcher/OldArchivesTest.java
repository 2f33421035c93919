package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Checkout;
import facet.tests.Corpus;
import facet.tests.Tools;
import facet.tests.disks.Samples;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** LZH and ARC archives, against Debian's lhasa and arc. */
class OldArchivesTest {
    private static final Path OLD_METHODS = Checkout.RESOURCES.resolve("archives/old-methods.arc");

    private static final int SIZE = 1_000_000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"lzh-lharc313", "lzh-monomental", "arc-clocky-lzh", "arc-updlibs"})
    void theCorpusUnpacksAsItsToolsDo(String item) throws Exception {
        try (Stream<Path> files = Files.list(Corpus.file(item))) {
            for (Path archive :
                    files.filter(file -> !file.toString().endsWith(".txt")).toList()) {
                assertThat(ours(archive)).as("%s", archive).isNotEmpty().isEqualTo(theirs(archive));
            }
        }
    }

    /** Any bits are valid in these methods. That many reach before the file's start, and halve lh1's counts. */
    @ParameterizedTest
    @ValueSource(strings = {"lh1", "lz5", "lzs"})
    void randomBitsUnpackAsInLhasa(String method) throws Exception {
        byte[] packed = new byte[SIZE];
        new Random(1).nextBytes(packed);
        Path archive = Files.write(folder.resolve("x.lzh"), Samples.lzh(method, "X", packed, new byte[SIZE]));
        byte[] expected = run(folder, "lhasa", "pq2", archive.toString());
        Files.write(archive, Samples.lzh(method, "X", packed, expected));
        assertThat(expected).hasSize(SIZE);
        assertThat(ours(archive)).isEqualTo(Map.of("x", ByteBuffer.wrap(expected)));
    }

    @Test
    void arcsOldestMethodsUnpack() throws Exception {
        assertThat(ours(OLD_METHODS)).hasSize(4).isEqualTo(theirs(OLD_METHODS));
    }

    @Test
    void whatArcPacksUnpacks() throws Exception {
        Path files = Files.createDirectory(folder.resolve("files"));
        Random random = new Random(1);
        byte[] skewed = new byte[5000];
        byte[] runs = new byte[40];
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 60_000; i++) {
            skewed[i % skewed.length] = (byte) (random.nextGaussian() * 6);
            runs[i % runs.length] = (byte) (0x61 + i % runs.length / 30);
            text.append(Integer.toString(random.nextInt(50) * (1 + i / 20_000), 36))
                    .append(" word ");
        }
        Files.write(files.resolve("skewed"), skewed);
        Files.write(files.resolve("runs"), runs);
        Files.write(files.resolve("empty"), new byte[0]);
        Files.writeString(files.resolve("crunch"), text);
        Files.writeString(files.resolve("squash"), text);
        run(files, "arc", "a", "../x.arc", "skewed", "runs", "empty", "crunch");
        run(files, "arc", "aq", "../x.arc", "squash");
        assertThat(new String(run(folder, "arc", "v", "x.arc"))).contains("Packed", "Squeezed", "Crunched", "Squashed");
        assertThat(ours(folder.resolve("x.arc"))).isEqualTo(filesIn(files));
    }

    @Test
    void damageIsRefusedOrHarmless() throws Exception {
        Random random = new Random(1);
        for (Path sample : List.of(
                OLD_METHODS,
                Corpus.file("arc-updlibs/UPDLIBS.ARC"),
                Corpus.file("lzh-lharc313/h2_lh5.lzh"),
                Corpus.file("lzh-lharc313/h1_lz5.lzh"))) {
            List<ByteBuffer> sound = List.copyOf(ours(sample).values());
            for (int round = 0; round < 25; round++) {
                byte[] bytes = Files.readAllBytes(sample);
                bytes[random.nextInt(round % 2 == 0 ? 60 : bytes.length)] ^= (byte) (1 << random.nextInt(8));
                Path file = Files.write(
                        folder.resolve("damaged"), round % 5 == 0 ? Arrays.copyOf(bytes, bytes.length / 2) : bytes);
                Path out = Files.createTempDirectory(folder, "out");
                Outcome outcome = Facet.run("disk", "extract", file, out);
                if (outcome.status() == 0) {
                    assertThat(filesIn(out).values()).containsExactlyInAnyOrderElementsOf(sound);
                } else {
                    assertThat(outcome.status()).isEqualTo(2);
                    assertThat(outcome.err()).hasLineCount(1).doesNotContain("Exception");
                }
            }
        }
    }

    @Test
    void aClaimedSizePastTheLimitIsRefused() throws Exception {
        byte[] archive = Files.readAllBytes(OLD_METHODS);
        ByteBuffer.wrap(archive).order(ByteOrder.LITTLE_ENDIAN).putInt(25, -1);
        assertThat(Facet.run("disk", "ls", Files.write(folder.resolve("x"), archive))
                        .err())
                .contains("more than 64 MB");
    }

    @Test
    void lsAndCheckGoOnPastABadImage() throws Exception {
        byte[] image = Samples.disk(Samples.SMALL, "A.PRG").bytes();
        Path packed = Files.write(
                folder.resolve("a.zip"), Samples.zip(Map.of("a.lzh", Samples.lzh("lh0", "A.ST", image, image))));
        Path missing = folder.resolve("missing.st");
        Outcome listed = Facet.run("disk", "ls", missing, packed);
        assertThat(listed.status()).isEqualTo(2);
        assertThat(listed.out()).contains(packed + ":", "A.PRG");
        assertThat(listed.err()).hasLineCount(1).contains("missing.st");
        Outcome checked = Facet.run("disk", "check", packed, packed);
        checked.assertSucceeded();
        assertThat(checked.out().lines().filter("damage: none"::equals)).hasSize(2);
    }

    private Map<String, ByteBuffer> ours(Path archive) throws IOException {
        Path out = Files.createTempDirectory(folder, "ours");
        Facet.run("disk", "extract", archive, out).assertSucceeded();
        return filesIn(out);
    }

    private Map<String, ByteBuffer> theirs(Path archive) throws Exception {
        Path out = Files.createTempDirectory(folder, "theirs");
        boolean isArc = archive.toString().matches("(?i).*\\.arc");
        run(out, isArc ? "arc" : "lhasa", "x", archive.toAbsolutePath().toString());
        return filesIn(out);
    }

    private static byte[] run(Path in, String tool, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(Tools.require(tool).toString()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).directory(in.toFile()).start();
        byte[] output = process.getInputStream().readAllBytes();
        process.waitFor();
        return output;
    }

    /** lhasa turns names of only capitals into small letters. */
    private static Map<String, ByteBuffer> filesIn(Path root) throws IOException {
        Map<String, ByteBuffer> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(
                        root.relativize(file).toString().toLowerCase(Locale.ROOT),
                        ByteBuffer.wrap(Files.readAllBytes(file)));
            }
        }
        return contents;
    }
}
