package facet.tests.start;

import static facet.tests.differential.Opcodes.JMP;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tests.start.Starts.Place;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.PexecMode;
import facet.tos.memory.GuestStrings;
import facet.tos.memory.SystemVariables;
import facet.tos.program.Basepage;
import facet.tos.program.PathText;
import java.util.HexFormat;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** What programs hand on to those that start after them, as on the ROM. */
class InheritanceTest {
    private static final String ENVIRONMENT = "PATH=A:\\BIN\0HOME=A:\\ME\0";
    private static final int P_PARENT = 0x24;
    private static final int P_DEVX = 0x30;
    private static final int P_USP = 0x7C;
    private static final int SAVED_BYTES = 0x32;

    @Test
    void aRoutineAtExecOsGivesGemItsEnvironment() {
        check("environment-hook", (probe, basepage) -> {
            // move.l 4(sp),a0; move.l #strings,p_env(a0); jmp GEM
            int routine = probe.block(join(
                    Words.of(0x206F, 4, 0x217C),
                    longs(probe.string(ENVIRONMENT)),
                    Words.of(0x2C, JMP),
                    longs(probe.memory.readLong(SystemVariables.EXEC_OS))));
            probe.memory.writeLong(SystemVariables.EXEC_OS, routine);
            probe.gemdos(GemdosFunction.PTERMRES, join(longs(Probe.END_OF_DATA - basepage), Words.of(0)));
        });
    }

    @Test
    void anAutoProgramStartsGemAsItsChild() {
        check("environment-child", (probe, basepage) -> {
            probe.gemdos(GemdosFunction.MSHRINK, join(Words.of(0), longs(basepage, Probe.END_OF_DATA - basepage)));
            int[] arguments = longs(0, probe.string(""), probe.string(ENVIRONMENT));
            int gem = probe.gemdos(GemdosFunction.PEXEC, join(Words.of(PexecMode.CREATE_BASEPAGE), arguments));
            new Basepage(probe.memory, gem).setText(probe.memory.readLong(SystemVariables.EXEC_OS));
            probe.gemdos(GemdosFunction.PEXEC, join(Words.of(PexecMode.GO), longs(0, gem, 0)));
        });
    }

    @Test
    void theBasepageShowsWhereTheStandardHandlesLead() {
        Differential.assertAsRecorded("basepage-handles", Resolution.HIGH, Starts.files(), probe -> {
            Starts starts = new Starts(probe);
            starts.leave(Place.BOOT_SECTOR);
            starts.leave(Place.AUTO);
            starts.leave(Place.ACCESSORY);
            int file = probe.gemdos(GemdosFunction.FCREATE, join(longs(probe.string("OUT")), Words.of(0)));
            probe.gemdos(GemdosFunction.FFORCE, 1, file);
            probe.gemdos(GemdosFunction.FFORCE, 0, probe.gemdos(GemdosFunction.FDUP, 2));
            probe.gemdos(GemdosFunction.FFORCE, 3, -1);
            noteHandles(probe, starts.basepage(Place.PROGRAM));
            starts.leave(Place.PROGRAM);
            noteHandles(probe, starts.basepage(Place.CHILD));
            probe.gemdos(GemdosFunction.FCLOSE, 1);
            noteHandles(probe, starts.basepage(Place.CHILD));
        });
    }

    /** The start-up code of several compilers takes argv[0] from there. */
    @Test
    void aProgramFindsItsNameInItsParentsCall() {
        Differential.assertAsRecorded("parents-call", Resolution.HIGH, Starts.files(), probe -> {
            Starts starts = new Starts(probe);
            for (Place place : Place.values()) {
                if (place != Place.BOOT_SECTOR && place != Place.ACCESSORY) {
                    int parent = probe.memory.readLong(starts.basepage(place) + P_PARENT);
                    int call = probe.memory.readLong(parent + P_USP) + SAVED_BYTES;
                    String path = GuestStrings.read(probe.memory, probe.memory.readLong(call + 4));
                    probe.note(place.name(), probe.memory.readWord(call) + " " + PathText.nameOf(path));
                }
                if (place != Place.CHILD) {
                    starts.leave(place);
                }
            }
        });
    }

    private static void noteHandles(Probe probe, int basepage) {
        probe.note("p_devx", HexFormat.of().formatHex(probe.memory.readBytes(basepage + P_DEVX, 6)));
    }

    /** {@code autoProgram} is given its basepage, and goes on until the accessory starts. */
    private static void check(String name, BiConsumer<Probe, Integer> autoProgram) {
        Differential.assertAsRecorded(name, Resolution.HIGH, Starts.files(), probe -> {
            Starts starts = new Starts(probe);
            starts.leave(Place.BOOT_SECTOR);
            probe.quietly(() -> {
                autoProgram.accept(probe, starts.basepage(Place.AUTO));
                return name;
            });
            for (Place place : new Place[] {Place.ACCESSORY, Place.PROGRAM}) {
                probe.note(
                        place.name(), starts.strings(new Basepage(probe.memory, starts.basepage(place)).environment()));
                int value = probe.block(Integer.BYTES);
                probe.aes(AesFunction.SHEL_ENVRN, 1, Words.of(), value, probe.string("HOME="));
                probe.note("HOME", starts.strings(probe.memory.readLong(value)));
                if (place == Place.ACCESSORY) {
                    starts.leave(place);
                }
            }
        });
    }
}
