package facet.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.engine.romfile.TosImage;
import facet.gem.BuiltInSystem;
import facet.gem.kernel.Task;
import facet.gem.rom.Escape;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import facet.state.Ids;
import facet.state.State;
import facet.state.Stateful;
import facet.tests.Checkout;
import facet.tests.Hosts;
import facet.tests.StrictObserver;
import facet.tests.disks.Roms;
import facet.tos.system.BootOptions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ids are only ever added. {@code ids.txt} has every one that a snapshot has ever held. */
class SavedIdsTest {
    private static final Path LISTED = Checkout.RESOURCES.resolve("snapshot/ids.txt");
    private static final String RETIRED = "-";

    @TempDir
    Path folder;

    @Test
    void noIdIsLostReusedOrDoubled() throws Exception {
        IdLister lister = new IdLister();
        MachineOptions logging = MachineOptions.NONE
                .with(MachineOption.LOG, folder.resolve("calls").toString())
                .with(MachineOption.VDI_LOG, folder.resolve("vdi").toString());
        try (AtariSt st = AtariSt.boot(logging, Hosts.QUIET_WITH_BUNDLED_DISK)) {
            listSnapshot(st, lister);
            ObjectGraph.blankTasks(st).forEach((id, task) -> lister.list("task/" + id, task));
            lister.listAll("task", ObjectGraph.blankTasks(st).keySet().stream());
        }
        BootOptions boot = new BootOptions(
                RamSize.K512, Resolution.HIGH, 1, LocalDateTime.of(1986, 10, 1, 12, 0), List.of(), null);
        lister.list("rom-system", Roms.guest(TosImage.of(BuiltInSystem.ROM.image()), boot, new StrictObserver()));
        lister.listAll("file/boot/ram", Stream.of(RamSize.values()).map(Ids::of));
        lister.listAll("escape", Stream.of(Escape.values()).map(escape -> Integer.toHexString(escape.opcode())));
        // A ROM's board is the built-in system's.
        lister.ids.keySet().removeIf(path -> path.startsWith("rom-system/board"));

        assertThat(faults(lister, Files.readAllLines(LISTED)))
                .as("see docs/dev/snapshot-format.md")
                .isEmpty();
    }

    @Test
    void eachKindOfFaultIsFound() {
        IdLister lister = new IdLister();
        lister.list(
                "part",
                state -> List.of(
                        state.int32("kept", 0),
                        state.int32("twice", 0),
                        state.int32("twice", 0),
                        state.text("old", ""),
                        state.int32("new", 0),
                        state.text("changed", "")));

        assertThat(faults(lister, List.of("part: kept twice gone changed", "part: -old -older")))
                .containsExactlyInAnyOrder(
                        "used twice in part: twice",
                        "no longer saved, or not as that kind, in part: gone",
                        "no longer saved, or not as that kind, in part: changed",
                        "retired, and used again in part: old[]",
                        "new; add to ids.txt the line part: new changed[]");
    }

    private static List<String> faults(IdLister lister, List<String> lines) {
        Map<String, Set<String>> listed = new TreeMap<>();
        lines.stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(":", 2))
                .forEach(line -> listed.computeIfAbsent(line[0], path -> new TreeSet<>())
                        .addAll(List.of(line[1].strip().split(" "))));
        List<String> faults = new ArrayList<>();
        lister.duplicates.forEach(id -> faults.add("used twice in " + id));
        listed.forEach((path, ids) -> ids.stream()
                .filter(id -> !id.startsWith(RETIRED)
                        && !lister.ids.getOrDefault(path, Set.of()).contains(id))
                .forEach(id -> faults.add("no longer saved, or not as that kind, in " + path + ": " + id)));
        lister.ids.forEach((path, ids) -> {
            Set<String> known = listed.getOrDefault(path, Set.of());
            List<String> added = new ArrayList<>();
            for (String id : ids) {
                if (known.stream().anyMatch(other -> bare(other).equals(RETIRED + bare(id)))) {
                    faults.add("retired, and used again in " + path + ": " + id);
                } else if (!known.contains(id)) {
                    added.add(id);
                }
            }
            if (!added.isEmpty()) {
                faults.add("new; add to ids.txt the line " + path + ": " + String.join(" ", added));
            }
        });
        return faults;
    }

    private static String bare(String id) {
        return id.replaceAll("[\\[\\]/]", "");
    }

    /** A section's part is the object that saves the same bytes. Where there is none, the file shows the ids. */
    private void listSnapshot(AtariSt st, IdLister lister) throws IOException {
        st.save(folder.resolve("now.snap"));
        SavedField file = SavedField.read(folder.resolve("now.snap"));
        Set<Object> objects = Collections.newSetFromMap(new IdentityHashMap<>());
        new ObjectGraph(Set.of("Cpu")).forEachField(st, (owner, field) -> objects.add(owner));
        Map<ByteBuffer, Stateful> parts = new HashMap<>();
        objects.stream()
                .filter(object -> object instanceof Stateful && !(object instanceof Task))
                .map(Stateful.class::cast)
                .forEach(part -> parts.put(ByteBuffer.wrap(State.save(part)), part));
        for (SavedField section : file.get("sections").fields) {
            SavedField saved = section.get("bytes");
            lister.list(
                    section.get("id").text(), parts.getOrDefault(ByteBuffer.wrap(saved.bytes), asPart(saved.get(""))));
        }
        lister.list("file", asPart(file));
    }

    private static Stateful asPart(SavedField section) {
        return state -> section.fields.forEach(field -> {
            switch (field.kind) {
                case 'n' -> state.int64(field.id, field.number);
                case 'b' -> state.blob(field.id, field.bytes);
                default -> state.part(field.id, asPart(field));
            }
        });
    }
}
