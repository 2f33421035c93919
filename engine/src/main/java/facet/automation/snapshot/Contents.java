package facet.automation.snapshot;

import facet.engine.romfile.TosImage;
import facet.gem.BootOptions;
import facet.gem.BuiltInSystem;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.state.Stateful;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a snapshot's file holds. Of a ROM that is only the name and the hash, since it is not ours to copy. */
final class Contents implements Stateful {
    private static final String BUILT_IN = "";
    /** Parts the program to start from its arguments, if it has any. */
    private static final String END_OF_PATH = "\0";

    private static final int HASH_DIGITS_SHOWN = 16;

    private String romName = BUILT_IN;
    private String romHash = "";
    private BootOptions boot = new BootOptions(RamSize.M1, Resolution.HIGH, 0, LocalDateTime.MIN, List.of(), null);
    private SortedMap<String, byte[]> sections = new TreeMap<>();

    static Contents of(Snapshot snapshot) {
        Contents contents = new Contents();
        TosImage tos = snapshot.tos();
        contents.romName = tos == null ? BUILT_IN : tos.describe();
        contents.romHash = hashOf(tos);
        contents.boot = snapshot.boot();
        contents.sections = new TreeMap<>(snapshot.sections());
        return contents;
    }

    Snapshot toSnapshot(@Nullable TosImage tos, int version, Path file) {
        return new Snapshot(boot, tos, sections, version, file);
    }

    /** Why the machine cannot go on with this ROM, or with the built-in system; null if it can. */
    @Nullable
    String objectionTo(@Nullable TosImage tos) {
        if (romHash.equals(hashOf(tos))) {
            return null;
        }
        if (romName.equals(BUILT_IN)) {
            return tos == null
                    ? SnapshotFile.OTHER_BUILD + " (its built-in system differs)"
                    : "saved on the built-in system, so it cannot go on with a ROM; leave out --tos";
        }
        String needed = "saved with the ROM " + describe(romName, romHash);
        return tos == null
                ? needed + "; give that ROM with --tos"
                : needed + ", not with " + describe(tos.describe(), hashOf(tos));
    }

    @Override
    public void exchange(State state) {
        romName = state.text(romName);
        romHash = state.text(romHash);
        exchangeBootOptions(state);
        List<String> names = new ArrayList<>(sections.keySet());
        state.values(names, "", state::text);
        for (String name : names) {
            sections.put(name, state.blob(sections.getOrDefault(name, new byte[0])));
        }
    }

    private void exchangeBootOptions(State state) {
        List<String> accessories = new ArrayList<>(boot.accessories());
        state.values(accessories, "", state::text);
        String run = Objects.requireNonNullElse(boot.run(), "");
        String[] command = state.text(boot.arguments().isEmpty() ? run : run + END_OF_PATH + boot.arguments())
                .split(END_OF_PATH, 2);
        boot = new BootOptions(
                state.choice(boot.ram()),
                state.choice(boot.resolution()),
                state.int32(boot.seed()),
                LocalDateTime.parse(state.text(boot.clock().toString())),
                accessories,
                command[0].isEmpty() ? null : command[0],
                command.length > 1 ? command[1] : "",
                state.bool(boot.autoStart()));
    }

    private static String describe(String name, String hash) {
        return name + " (SHA-256 " + hash.substring(0, Math.min(HASH_DIGITS_SHOWN, hash.length())) + "...)";
    }

    private static String hashOf(@Nullable TosImage tos) {
        Rom rom = tos == null ? BuiltInSystem.ROM : tos.rom();
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(rom.image()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
