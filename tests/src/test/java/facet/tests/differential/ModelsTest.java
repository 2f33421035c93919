package facet.tests.differential;

import static facet.tos.call.GemdosFunction.TGETDATE;
import static facet.tos.call.GemdosFunction.TSETTIME;
import static facet.tos.call.VdiFunction.VQ_COLOR;
import static facet.tos.call.VdiFunction.VQ_EXTND;
import static facet.tos.call.VdiFunction.VS_COLOR;
import static facet.tos.call.XbiosFunction.BLITMODE;
import static facet.tos.call.XbiosFunction.GETREZ;
import static facet.tos.call.XbiosFunction.GETTIME;
import static facet.tos.call.XbiosFunction.PHYSBASE;
import static facet.tos.call.XbiosFunction.SETCOLOR;
import static facet.tos.call.XbiosFunction.SETSCREEN;
import static facet.tos.call.XbiosFunction.SETTIME;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.IoAddress;
import facet.hardware.model.Model;
import facet.hardware.video.Resolution;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the system does with the chips of a Mega ST and an STE. */
class ModelsTest {
    /** EmuTOS's desktop switches it on, but has not run before the probe. */
    private static void switchBlitter(Probe probe) {
        probe.quietly(() -> probe.xbios(BLITMODE, 1));
        IntStream.of(-1, 0, -1, 1, -1, 2, 0x7FFF, -1).forEach(mode -> probe.xbios(BLITMODE, mode));
    }

    /** From the year down to the minutes. */
    private static void noteClock(Probe probe) {
        probe.note(
                "clock",
                IntStream.of(12, 11, 10, 9, 8, 7, 5, 4, 3, 2)
                        .mapToObj(digit -> probe.memory.readByte(IoAddress.CLOCK + 2 * digit) & 0xF)
                        .toList());
    }

    @Test
    void aMegaStHasABlitterAndAClock() throws IOException {
        Differential.assertAsRecorded("mega-st", Model.MEGA_ST, Resolution.HIGH, probe -> {
            switchBlitter(probe);
            noteClock(probe);
            probe.quietly(() -> probe.xbios(SETTIME, 24 << 9 | 2 << 5 | 28, 23 << 11 | 59 << 5 | 29));
            probe.xbios(GETTIME);
            probe.gemdos(TGETDATE);
            probe.takeMessages(2500);
            probe.xbios(GETTIME);
            noteClock(probe);
            probe.gemdos(TSETTIME, 7 << 11 | 45 << 5);
            noteClock(probe);
            probe.memory.writeByte(IoAddress.CLOCK + 2 * 4, 9);
            probe.xbios(GETTIME);
        });
    }

    /** Atari's addendum for the STE gives this mask, and programs wait for it before they send. */
    @Test
    void anSteStartsWithTheBlitterOnAndTheMicrowireReady() {
        Probe probe = Probe.on(Model.STE, false, Resolution.LOW);
        assertThat(probe.xbios(BLITMODE, -1)).isEqualTo(3);
        assertThat(probe.memory.readLong(IoAddress.MICROWIRE_DATA)).isEqualTo(0x7FF);
    }

    @Test
    void anSteHasABlitterAndKnowsItsMonitorWhileItPlays() throws IOException {
        Differential.assertAsRecorded("ste-chips", Model.STE, Resolution.LOW, probe -> {
            switchBlitter(probe);
            probe.note("sound", probe.memory.readByte(IoAddress.DMA_SOUND_CONTROL));
            probe.memory.writeByte(IoAddress.DMA_SOUND_CONTROL, 3);
            probe.quietly(() -> probe.xbios(SETSCREEN, -1, -1, -1, -1, 1));
            probe.xbios(GETREZ);
            probe.quietly(() -> probe.xbios(SETSCREEN, -1, -1, 9, 0x1234, -1));
            probe.xbios(PHYSBASE);
        });
    }

    @ParameterizedTest
    @EnumSource
    void anSteHas4096Colours(Resolution resolution) throws IOException {
        Differential.assertAsRecorded("ste-colours", Model.STE, resolution, probe -> {
            probe.note("work_out[39]", probe.quietly(probe::openWorkstation).ints()[39]);
            probe.note("speed", probe.quietly(() -> probe.vdi(VQ_EXTND, 1)).ints()[6]);
            for (int pen = 0; pen < 1 << resolution.planes(); pen++) {
                probe.xbios(SETCOLOR, pen, -1);
                // In monochrome, EmuTOS says that white was asked for pen 1.
                probe.vdi(VQ_COLOR, resolution == Resolution.HIGH ? 0 : pen, 0);
                probe.vdi(VQ_COLOR, pen, 1);
            }
            for (int intensity :
                    new int[] {-5, 33, 34, 66, 67, 99, 100, 141, 500, 699, 700, 932, 933, 966, 967, 1200}) {
                probe.vdi(VS_COLOR, 0, intensity, intensity, intensity);
                probe.xbios(SETCOLOR, 0, 0x8A5);
                probe.vdi(VQ_COLOR, 0, 1);
            }
            for (int bits = 0; bits < 16; bits++) {
                probe.xbios(SETCOLOR, 0, bits * 0x101);
                probe.vdi(VQ_COLOR, 0, 1);
            }
        });
    }
}
