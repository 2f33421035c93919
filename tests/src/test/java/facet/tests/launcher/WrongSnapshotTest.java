package facet.tests.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Snapshots with a sound checksum and wrong contents. {@code -Dfacet.mutants} and {@code -Dfacet.seed} choose them. */
class WrongSnapshotTest {
    private static final int HEADER_BYTES = "facet snapshot\n".length() + Integer.BYTES;
    private static final String TAGS = "izlIBn";
    private static final int[] EXTREMES = {0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, 1000, 0xFFFF};
    private static final String STEPS = """
            wait 5 frames
            move 337 217
            press left for 3 frames
            key-down Space
            wait 20 frames
            menu Desk Reversi
            describe screen.txt
            screenshot screen.png
            save again.snap
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void eachIsRefusedInOneLineOrRuns(Systems system) throws IOException {
        byte[] sound = soundSnapshot(system);
        byte[] contents =
                new InflaterInputStream(new ByteArrayInputStream(sound, HEADER_BYTES, sound.length)).readAllBytes();
        List<Integer> fields = fieldsIn(contents);
        Random random = new Random(Long.getLong("facet.seed", 1));
        Map<Integer, Integer> statuses = new TreeMap<>();
        for (int i = 0; i < Integer.getInteger("facet.mutants", 40); i++) {
            ByteBuffer mutant = ByteBuffer.wrap(contents.clone());
            for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
                int at = fields.get(random.nextInt(fields.size()));
                mutant.putInt(at, wrong(mutant.getInt(at), random));
            }
            Path file = pack(sound, out -> out.write(mutant.array()));
            Outcome outcome = system.replay(folder, STEPS, file);
            statuses.merge(outcome.status(), 1, Integer::sum);
            // A guest whose registers are wrong may well crash, or lose its menu.
            assertThat(outcome.status()).as("mutant %d: %s", i, outcome).isIn(0, 1, 2, 3);
            if (outcome.status() == 2) {
                outcome.assertRefused("facet: ");
            }
        }
        assertThat(statuses).containsKeys(0, 2);
        if (System.getProperty("facet.mutants") != null) {
            System.out.println(system + ", runs by status: " + statuses);
        }
    }

    @Test
    void anOversizeOneIsRefusedInASmallHeap() throws Exception {
        byte[] sound = soundSnapshot(Systems.BUILT_IN);
        for (int megabytes : new int[] {200, 300}) {
            Path file = pack(sound, out -> {
                for (int i = 0; i < megabytes; i++) {
                    out.write(new byte[1 << 20]);
                }
            });
            ProcessBuilder facet = Facet.process("replay", folder.resolve("test.script"), file, "--out", folder);
            facet.command().add(1, "-Xmx64m");
            Process process = facet.start();
            String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
            new Outcome(process.waitFor(), "", err).assertRefused("wrong.snap");
        }
    }

    private byte[] soundSnapshot(Systems system) throws IOException {
        system.replay(folder, "menu Desk Reversi\nsave sound.snap").assertSucceeded();
        return Files.readAllBytes(folder.resolve("out/sound.snap"));
    }

    private static int wrong(int value, Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> value ^ 1 << random.nextInt(Integer.SIZE);
            case 1 -> EXTREMES[random.nextInt(EXTREMES.length)];
            default -> random.nextInt();
        };
    }

    /** Where numbers seem to lie: after one tag and before another. Most else is RAM, where any byte will do. */
    private static List<Integer> fieldsIn(byte[] contents) {
        List<Integer> fields = new ArrayList<>();
        for (int at = 0; at < contents.length - Long.BYTES - 1; at++) {
            int bytes = contents[at] == 'l' ? Long.BYTES : Integer.BYTES;
            boolean isShortLength = contents[at] == 'n' && contents[at + 1] == 0 && contents[at + 2] == 0;
            if (isShortLength || (TAGS.indexOf(contents[at]) >= 0 && TAGS.indexOf(contents[at + 1 + bytes]) >= 0)) {
                for (int part = 0; part < bytes; part += Integer.BYTES) {
                    fields.add(at + 1 + part);
                }
            }
        }
        return fields;
    }

    private interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private Path pack(byte[] sound, Contents contents) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(sound, 0, HEADER_BYTES);
        Deflater fast = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(file, fast)) {
            contents.writeTo(out);
        }
        fast.end();
        CRC32 crc = new CRC32();
        crc.update(file.toByteArray());
        file.write(
                ByteBuffer.allocate(Integer.BYTES).putInt((int) crc.getValue()).array());
        return Files.write(folder.resolve("wrong.snap"), file.toByteArray());
    }
}
