package facet.gem.bios;

import static facet.gem.Rig.BIOS;
import static facet.gem.Rig.BUFFER;
import static facet.gem.Rig.XBIOS;
import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.fat.Fat12Volume;
import facet.gem.Rig;
import facet.tos.call.BiosFunction;
import facet.tos.call.XbiosFunction;
import org.junit.jupiter.api.Test;

/** Against tos.hyp. */
class FloppiesTest {
    private static final long FORMAT_MAGIC = 0x87654321L;

    private final Rig rig = new Rig();

    @Test
    void formattingGivesADiskTheTracksAndSectorsThatItLacked() {
        rig.board.drive(1).insert(new FloppyDisk(Geometry.SINGLE_SIDED));
        assertThat(rig.call(XBIOS, XbiosFunction.FLOPVER, (long) BUFFER, 0L, 1, 9, 5, 0, 2))
                .isZero();
        assertThat(rig.words(BUFFER, 2)).containsExactly(10, 0);

        assertThat(format(10)).isZero();

        assertThat(rig.board.drive(1).disk().geometry()).isEqualTo(new Geometry(2, 81, 10));
        assertThat(rig.call(XBIOS, XbiosFunction.FLOPRD, (long) BUFFER, 0L, 1, 1, 80, 1, 10))
                .isZero();
        assertThat(rig.words(BUFFER, 10 * 256)).containsOnly(0x1234);
    }

    @Test
    void formattingIsRefusedWithoutAWritableDisk() {
        assertThat(format(9)).isEqualTo(-2);
        rig.board.drive(1).insert(new FloppyDisk(Geometry.SINGLE_SIDED));
        rig.board.drive(1).setWriteProtected(true);
        assertThat(format(9)).isEqualTo(-13);
    }

    @Test
    void rwabsWithoutABufferSetsTheMediaChangeUntilGetbpb() {
        assertThat(rig.call(BIOS, BiosFunction.RWABS, 0, 0L, 2, 0, 0)).isZero();
        assertThat(rig.call(BIOS, BiosFunction.MEDIACH, 0)).isEqualTo(2);
        rig.call(BIOS, BiosFunction.GETBPB, 0);
        assertThat(rig.call(BIOS, BiosFunction.MEDIACH, 0)).isZero();
    }

    /** The offsets are those at which MichTron Utilities reads the tracks, the sides and a cylinder's sectors. */
    @Test
    void eachDisksShapeFollowsItsParameterBlock() {
        rig.board.drive(0).insert(Fat12Volume.format(new Geometry(2, 82, 10)));
        rig.board.drive(1).insert(Fat12Volume.format(Geometry.SINGLE_SIDED));

        int first = rig.call(BIOS, BiosFunction.GETBPB, 0);
        int second = rig.call(BIOS, BiosFunction.GETBPB, 1);

        assertThat(rig.words(first + 18, 4)).containsExactly(82, 2, 20, 10);
        assertThat(rig.words(second + 18, 4)).containsExactly(80, 1, 9, 9);
    }

    private int format(int sectors) {
        rig.begin(XBIOS, XbiosFunction.FLOPFMT.opcode(), (long) BUFFER, 0L, 1, sectors, 80, 1, 3, FORMAT_MAGIC, 0x1234);
        assertThat(rig.returnsWithin(400)).isTrue();
        return rig.cpu.d(0);
    }
}
