package facet.gem;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.art.Bitmap;
import facet.gem.art.Icon;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.tos.call.GemdosFunction;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsTest {
    private static final int NOP = 0x4E71;

    /** The counts are the vector numbers of the 68000's manual. */
    @ParameterizedTest
    @CsvSource({
        "4278 0000, 2, bus error reading $000000",
        "3039 0004 0001, 3, address error reading $040001",
        "4AFC, 4, illegal instruction",
        "7F00, 4, illegal instruction",
        "4E70, 8, privilege violation",
        "F000, 11, line F instruction",
    })
    void aCrashIsReportedAndLeavesItsBombsOnTheDesktop(String code, int bombs, String cause) {
        int[] text = Arrays.stream(("4E71 " + code).split(" "))
                .mapToInt(word -> Integer.parseInt(word, 16))
                .toArray();
        for (boolean accessory : List.of(true, false)) {
            Rig rig = boot(accessory, text);

            assertThat(rig.faults).singleElement().satisfies(fault -> {
                assertThat(fault.program()).isEqualTo("BAD");
                assertThat(fault.problem()).contains(bombs + " bombs").contains(cause);
                assertThat(fault.place()).endsWith("(text+$2)");
            });
            assertThat(bombsOn(rig.board.renderFrame())).isEqualTo(bombs);
            assertThat(rig.system.menuTree()).as("the desktop's menu").isNotZero();
        }
    }

    @Test
    void aDoubleFaultIsReportedOnce() {
        // Super(0), an odd stack pointer, and an illegal instruction.
        Rig rig = boot(false, 0x42A7, 0x3F3C, 0x0020, 0x4E41, 0x2E7C, 0, 1, 0x4AFC);
        rig.system.checkForHalt();
        rig.system.checkForHalt();

        assertThat(rig.faults)
                .singleElement()
                .satisfies(fault -> assertThat(fault.message())
                        .matches("BAD halted the CPU with a double bus fault at .* \\(text\\+.E\\)"));
    }

    @Test
    void dividingByZeroIsNoCrashAsOnTos() {
        int divuD0 = 0x80FC;
        assertThat(boot(false, NOP, divuD0, 0, 0x60FE).faults).isEmpty();
    }

    @Test
    void aWildPointerInACallIsBlamedOnTheCaller() {
        Rig rig = new Rig();
        rig.begin(Rig.GEMDOS, GemdosFunction.FOPEN.opcode(), 0xF00000L, 0);
        rig.run(20);

        assertThat(rig.faults)
                .singleElement()
                .satisfies(fault -> assertThat(fault.message())
                        .matches("IDLE crashed .*bus error reading .F00000 in the system call at .* \\(text\\+.2\\)"));
        assertThat(rig.system.programs()).isEmpty();
    }

    @Test
    void aCallOfALaterSystemIsRefusedAsTosRefusesIt() {
        Rig rig = new Rig();
        int maddalt = 0x14;
        rig.begin(Rig.GEMDOS, maddalt, 0x1000000L, 100L);

        assertThat(rig.returnsWithin(5)).isTrue();
        assertThat(rig.cpu.d(0)).isEqualTo(-32);
        assertThat(rig.faults).isEmpty();
    }

    @Test
    void aProgramMayEndWithTrap2() {
        int clearD0 = 0x4240;
        Rig rig = boot(false, clearD0, 0x4E42, 0x4AFC);

        assertThat(rig.faults).isEmpty();
        assertThat(rig.system.programs()).isEmpty();
    }

    @Test
    void anAccessoryThatIsNoProgramIsNamedAndTheDesktopStarts() {
        Rig rig = new Rig(Resolution.HIGH, List.of("A:\\BAD.ACC"), Rig.disk("BAD.ACC", new byte[50]), null);

        assertThat(rig.notices).containsExactly("A:\\BAD.ACC was not loaded: not a TOS program");
        assertThat(rig.system.menuTree()).isNotZero();
    }

    private static Rig boot(boolean accessory, int... text) {
        String name = accessory ? "BAD.ACC" : "BAD.PRG";
        List<String> path = List.of("A:\\" + name);
        Rig rig = new Rig(
                Resolution.HIGH,
                accessory ? path : List.of(),
                Rig.disk(name, Rig.program(text)),
                accessory ? null : path.get(0));
        rig.run(20);
        return rig;
    }

    private static int bombsOn(Frame frame) {
        Bitmap bomb = Icon.BOMB.data();
        for (int count = 0; ; count++) {
            for (int pixel = 0; pixel < 256; pixel++) {
                int x = pixel % 16;
                int y = pixel / 16;
                if (bomb.isSet(x, y) != (frame.rgb(16 * count + x, 200 + y) == 0)) {
                    return count;
                }
            }
        }
    }
}
