package facet.gem.gemdos;

import static facet.gem.Rig.GEMDOS;
import static facet.tos.call.GemdosFunction.FCLOSE;
import static facet.tos.call.GemdosFunction.FCREATE;
import static facet.tos.call.GemdosFunction.FDELETE;
import static facet.tos.call.GemdosFunction.FSETDTA;
import static facet.tos.call.GemdosFunction.FSFIRST;
import static facet.tos.call.GemdosFunction.FSNEXT;
import static facet.tos.call.GemdosFunction.FWRITE;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.BuiltInSystem;
import facet.gem.Rig;
import facet.gem.rom.Label;
import facet.tos.call.GemdosFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.GuestStrings;
import facet.tos.memory.SystemVariables;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the guest probe in the tests module does not reach. */
class GemdosTest {
    private static final long BUFFER = Rig.BUFFER;

    private final Rig rig = new Rig();

    @Test
    void deletingEachMatchDoesNotDisturbASearch() {
        for (String name : List.of("A.TMP", "B.TMP", "C.TMP")) {
            rig.call(GEMDOS, FCLOSE, rig.call(GEMDOS, FCREATE, name, 0));
        }
        rig.call(GEMDOS, FSETDTA, BUFFER);
        List<String> found = new ArrayList<>();
        for (int result = rig.call(GEMDOS, FSFIRST, "*.TMP", 0); result == 0; result = rig.call(GEMDOS, FSNEXT)) {
            found.add(GuestStrings.read(rig.memory, Rig.BUFFER + 30));
            rig.call(GEMDOS, FDELETE, found.get(found.size() - 1));
        }

        assertThat(found).containsExactly("A.TMP", "B.TMP", "C.TMP");
    }

    @Test
    void aProtectedDiskAndAnEmptyDriveRefuse() {
        rig.memory.writeLong(SystemVariables.ETV_CRITIC, BuiltInSystem.LAYOUT.address(Label.CRITICAL_ERROR));
        rig.board.drive(0).setWriteProtected(true);

        assertThat(rig.call(GEMDOS, FCREATE, "NEW", 0)).isEqualTo(-13);
        assertThat(rig.call(GEMDOS, FCREATE, "B:\\NEW", 0)).isEqualTo(-34);
    }

    @Test
    void theBssIsClearedEvenForAFastLoadingProgram() {
        byte[] file = ByteBuffer.wrap(Rig.program(0x4E75))
                .putInt(10, 100)
                .putInt(22, 1)
                .array();
        rig.memory.writeBytes(Rig.BUFFER, file);
        int handle = rig.call(GEMDOS, FCREATE, "FAST.PRG", 0);
        rig.call(GEMDOS, FWRITE, handle, (long) file.length, BUFFER);
        long self = rig.system.programs().get(0).basepage();
        rig.call(GEMDOS, GemdosFunction.MSHRINK, 0, self, 0x50000L);
        byte[] litter = new byte[0x1000];
        Arrays.fill(litter, (byte) 0x55);
        rig.memory.writeBytes((int) self + 0x50000, litter);

        int bss = rig.memory.readLong(rig.call(GEMDOS, GemdosFunction.PEXEC, 3, "FAST.PRG", "", 0L) + 0x18);

        assertThat(rig.memory.readBytes(bss, 100)).containsOnly(0);
        assertThat(rig.memory.readByte(bss + 100)).isEqualTo(0x55);
    }

    @Test
    void theClockStartsAtTheGivenTimeAndFollowsEmulatedTime() {
        assertThat(rig.call(GEMDOS, GemdosFunction.TGETDATE)).isEqualTo(6 << 9 | 10 << 5 | 1);
        rig.run(72 * 4);

        assertThat(rig.call(GEMDOS, GemdosFunction.TGETTIME)).isEqualTo(12 << 11 | 2);
        assertThat(rig.call(GEMDOS, GemdosFunction.TSETDATE, 6 << 9 | 2 << 5 | 30))
                .isEqualTo(-1);
    }

    @Test
    void randomFollowsTheDocumentedRecurrence() {
        long state = 1;
        for (int i = 0; i < 5; i++) {
            state = (state * 3141592621L + 1) & 0xFFFFFFFFL;

            assertThat(rig.call(Rig.XBIOS, XbiosFunction.RANDOM)).isEqualTo((int) (state / 256));
        }
    }

    @Test
    void ptermresEndsAProgramThatAsksToKeepMoreThanItHas() {
        rig.begin(GEMDOS, GemdosFunction.PTERMRES.opcode(), 0x400000L, 0);
        rig.run(30);

        assertThat(rig.system.menuTree()).isNotZero();
    }

    @Test
    void writingSetsTheArchiveBitAndReadingAndRenamingDoNot() {
        int handle = rig.call(GEMDOS, GemdosFunction.FCREATE, "A", 0);
        assertThat(takeAttributes("A")).isEqualTo(0x20);
        rig.call(GEMDOS, GemdosFunction.FREAD, handle, 1L, BUFFER);
        assertThat(takeAttributes("A")).isZero();
        rig.call(GEMDOS, GemdosFunction.FWRITE, handle, 1L, "x");
        assertThat(takeAttributes("A")).isEqualTo(0x20);
        rig.call(GEMDOS, GemdosFunction.FRENAME, 0, "A", "B");
        assertThat(takeAttributes("B")).isZero();
    }

    private int takeAttributes(String name) {
        int attributes = rig.call(GEMDOS, GemdosFunction.FATTRIB, name, 0, 0);
        rig.call(GEMDOS, GemdosFunction.FATTRIB, name, 1, 0);
        return attributes;
    }
}
