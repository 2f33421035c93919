package facet.tests.vdi;

import facet.hardware.video.Resolution;
import facet.tests.Corpus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Performs scenes on EmuTOS, with VDIPROBE.PRG under Hatari. */
final class RomRecorder {
    /** Far more than any scene takes. */
    private static final int FRAMES_PER_SCENE = 2_000;

    private RomRecorder() {}

    /** The results of each scene. {@code folder} becomes drive C and must be empty. */
    static List<byte[]> perform(List<Scene> scenes, Resolution resolution, Path folder)
            throws IOException, InterruptedException {
        try (InputStream probe = RomRecorder.class.getResourceAsStream("/guest/VDIPROBE.PRG")) {
            Files.copy(probe, folder.resolve("VDIPROBE.PRG"));
        }
        ByteArrayOutputStream steps = new ByteArrayOutputStream();
        scenes.forEach(scene -> steps.writeBytes(scene.encode()));
        Files.write(folder.resolve("STEPS.BIN"), steps.toByteArray());

        Process hatari = start(resolution, folder, FRAMES_PER_SCENE * (scenes.size() + 1));
        try {
            while (!Files.exists(folder.resolve("DONE"))) {
                if (hatari.waitFor(100, TimeUnit.MILLISECONDS)) {
                    throw new IOException("Hatari ended before the probe did");
                }
            }
        } finally {
            hatari.destroyForcibly().waitFor();
        }

        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("RESULTS.BIN")));
        List<byte[]> results = new ArrayList<>();
        while (file.hasRemaining()) {
            byte[] result = new byte[file.getInt() * Short.BYTES];
            file.get(result);
            results.add(result);
        }
        return results;
    }

    private static Process start(Resolution resolution, Path folder, int frames) throws IOException {
        String options =
                switch (resolution) {
                    case LOW -> "--monitor rgb --tos-res low";
                    case MEDIUM -> "--monitor rgb --tos-res med";
                    case HIGH -> "--monitor mono";
                };
        options += " --machine st --memsize 1 --sound off --fast-forward on --run-vbls " + frames;
        List<String> command = new ArrayList<>(List.of("hatari", "--harddrive", folder.toString()));
        command.addAll(List.of("--tos", Corpus.file("emutos/etos192us.img").toString(), "--auto", "C:\\VDIPROBE.PRG"));
        command.addAll(List.of(options.split(" ")));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("HOME", folder.toString());
        builder.environment().put("SDL_VIDEODRIVER", "dummy");
        builder.environment().put("SDL_AUDIODRIVER", "dummy");
        return builder.start();
    }
}
