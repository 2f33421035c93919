package facet.tests.start;

import static facet.tests.differential.Opcodes.RTS;
import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;
import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.IoAddress;
import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.video.Resolution;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.GuestStrings;
import facet.tos.memory.SystemVariables;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** TOS 1.04's own addresses, from the table in STOS 2.06 and from EmuTOS's list of incompatible programs. */
class AddressesTest {
    private final Probe probe = Probe.builtIn(Resolution.LOW, Map.of());

    @Test
    void stosFindsTheMouseTheKeyboardAndTheScreensTables() {
        probe.user.move(30, 40);

        assertThat(probe.words(0x2882, 2)).as("the pointer").containsExactly(30, 40);
        assertThat(probe.words(0x2828, 2)).as("DEV_TAB").containsExactly(319, 199);
        assertThat(probe.xbios(XbiosFunction.KBDVBASE) + 16).as("mousevec").isEqualTo(0xE3E);
        assertThat(probe.xbios(XbiosFunction.IOREC, 1)).isEqualTo(0xC92);
    }

    @Test
    void stosFindsTheJoystick() {
        probe.user.stick(1, JoystickSwitch.RIGHT, true);

        assertThat(probe.memory.readByte(0xE6B)).isEqualTo(8);
    }

    /** Until 2.06 its table ends with TOS 1.02, which it takes for any version that it does not know. */
    @Test
    void earlyStosFindsTheMouseAndTheJoystickUntilItEnds() {
        int seen = probe.block(2);
        int ikbdsys = probe.memory.readLong(0xE4E);
        int old = probe.memory.readLong(0xE22);
        // move.b 1(a0),seen
        probe.memory.writeLong(0xE22, probe.block(join(Words.of(0x13E8, 1), longs(seen), Words.of(RTS))));
        probe.user.waitFrames(2).move(162, 99);
        assertThat(probe.memory.readByte(seen)).isEqualTo(3);
        assertThat(probe.memory.readByte(0xE4F)).isZero();
        probe.user.stick(1, JoystickSwitch.LEFT, true).key("A");
        assertThat(probe.memory.readByte(0xE4F)).isEqualTo(4);
        assertThat(probe.memory.readByte(0xE6B)).isEqualTo(4);

        probe.memory.writeByte(0x283E, 1);
        probe.xbios(XbiosFunction.SETSCREEN, join(longs(-1, -1), Words.of(0)));
        assertThat(probe.memory.readByte(0x283E)).as("its note of the buttons").isOne();

        probe.memory.writeLong(0xE22, old);
        probe.user.waitFrames(2).move(30, 40);
        assertThat(probe.words(0x2882, 2)).containsExactly(30, 40);
        assertThat(probe.memory.readLong(0xE4E)).isEqualTo(ikbdsys);
    }

    @Test
    void stosStartsASoundByWritingItsAddress() {
        probe.memory.writeLong(0xEA6, probe.block(Words.of(0x0234, 0xFF00)));
        probe.user.waitFrames(3);

        probe.memory.writeByte(IoAddress.PSG_SELECT, 2);
        assertThat(probe.memory.readByte(IoAddress.PSG_SELECT)).isEqualTo(0x34);
        assertThat(probe.memory.readLong(0xEA6)).isZero();
    }

    /** EmuTOS 1.4 has its basepage at $10F1C, and a machine of 512K has nothing to spare. */
    @Test
    void aProgramLoadsAbove64KWithAsMuchMemoryAsOnTheRom() {
        int run = probe.memory.readLong(probe.memory.readLong(SystemVariables.SYSBASE) + 0x28);

        assertThat(probe.memory.readLong(run)).isBetween(0x10000, 0x10F1C);
    }

    @Test
    void theEnvironmentTheCookiesAndTheFirstFreeByteAreWhereTosHasThem() {
        assertThat(GuestStrings.read(probe.memory, 0x840)).isEqualTo("PATH=");
        assertThat(GuestStrings.read(probe.memory, 0x98C - 4)).isEqualTo("_VDO");
        assertThat(GuestStrings.read(probe.memory, 0x994 - 4)).isEqualTo("_MCH");
        assertThat(probe.memory.readLong(SystemVariables.MEMBOT)).isEqualTo(0xA84E);
    }
}
