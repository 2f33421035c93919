package facet.tests.vdi;

import static facet.tests.differential.Opcodes.JMP;
import static facet.tests.differential.Opcodes.RTS;
import static facet.tests.differential.Opcodes.TRAP;
import static facet.tos.call.VdiFunction.VEX_CURV;
import static facet.tos.call.VdiFunction.VQIN_MODE;
import static facet.tos.call.VdiFunction.VQ_CURADDRESS;
import static facet.tos.call.VdiFunction.VQ_MOUSE;
import static facet.tos.call.VdiFunction.VRQ_LOCATOR;
import static facet.tos.call.VdiFunction.VRQ_STRING;
import static facet.tos.call.VdiFunction.VSIN_MODE;
import static facet.tos.call.VdiFunction.VS_CURADDRESS;
import static facet.tos.call.VdiFunction.V_CLSWK;
import static facet.tos.call.VdiFunction.V_CURTEXT;
import static facet.tos.call.VdiFunction.V_HIDE_C;
import static facet.tos.call.VdiFunction.V_OPNWK;
import static facet.tos.call.VdiFunction.V_SHOW_C;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.art.FontRom;
import facet.gem.art.SystemFont;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.video.Resolution;
import facet.tests.differential.Differential;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.AesFunction;
import facet.tos.call.VdiFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.LineAVariables;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The input devices, the text screen, the pointer's vector and the physical workstation. */
class DevicesTest {
    private static final int LOCATOR = 1;
    private static final int STRING = 4;
    private static final int REQUEST = 1;
    private static final int SAMPLE = 2;
    private static final int ADD_TO_D0 = 0x0640;

    @Test
    void inputDevicesAnswerAsOnTheRom() {
        Differential.assertAsRecorded("vdi-input", Resolution.HIGH, probe -> {
            probe.openWorkstation();
            IntStream.rangeClosed(1, 4).forEach(device -> probe.vdi(VQIN_MODE, device));
            probe.vdi(VdiFunction.VRQ_CHOICE, 3);
            probe.vdi(VdiFunction.VRQ_VALUATOR, 3);
            strings(probe);
            locator(probe);
        });
    }

    private static void strings(Probe probe) {
        probe.vdi(VSIN_MODE, STRING, SAMPLE);
        probe.vdi(VRQ_STRING, 5, 0);
        probe.user.type("ab\nc");
        probe.vdi(VRQ_STRING, -5, 0);
        probe.vdi(VSIN_MODE, STRING, REQUEST);
        probe.vdi(VQIN_MODE, STRING);
        probe.vdi(VRQ_STRING, 0, 0);
        for (int length : new int[] {9, -9}) {
            probe.meanwhile(user -> {
                user.type("Hi");
                probe.note("returned early", probe.hasReturned());
                user.type("\n");
            });
            probe.vdi(VRQ_STRING, length, 0);
        }
        probe.meanwhile(user -> user.type("xyz"));
        probe.vdi(VRQ_STRING, 3, 0);
    }

    private static void locator(Probe probe) {
        probe.vdi(VSIN_MODE, LOCATOR, SAMPLE);
        probe.vdi(VRQ_LOCATOR, Words.of(), Words.of(50, 60));
        probe.user.key("Q");
        probe.vdi(VRQ_LOCATOR, Words.of(), Words.of(50, 60));
        probe.user.move(70, 90);
        probe.vdi(VRQ_LOCATOR, Words.of(), Words.of(70, 90));
        probe.vdi(VSIN_MODE, LOCATOR, REQUEST);
        probe.vdi(V_HIDE_C);
        for (MouseButton button : MouseButton.values()) {
            for (boolean down : new boolean[] {true, false}) {
                probe.meanwhile(user -> {
                    probe.note("hidden", probe.lineA.word(LineAVariables.M_HID_CT));
                    user.move(200, 100).button(button, down);
                });
                probe.vdi(VRQ_LOCATOR, Words.of(), Words.of(100, 150));
                probe.note("hidden", probe.lineA.word(LineAVariables.M_HID_CT));
            }
        }
    }

    /** Spaces in reverse video show where text goes, whatever the glyphs are. */
    @Test
    void theAlphaEscapesWorkTheConsoleAsOnTheRom() {
        Differential.assertAsRecorded("vdi-alpha", Resolution.MEDIUM, probe -> {
            probe.openWorkstation();
            probe.vdi(VdiFunction.V_RMCUR);
            probe.vdi(VdiFunction.VQ_TABSTATUS);
            probe.vdi(VdiFunction.V_ENTER_CUR);
            probe.note("cursor hidden", probe.lineA.word(LineAVariables.V_HID_CNT));
            probe.vdi(VdiFunction.V_EXIT_CUR);
            probe.note("cursor hidden", probe.lineA.word(LineAVariables.V_HID_CNT));
            Dice dice = new Dice(probe.resolution, 1);
            List<String> commands =
                    List.of("v_curup v_curdown v_curleft v_curright v_curhome v_eeos v_eeol".split(" "));
            for (int i = 1; i <= 100; i++) {
                probe.vdi(VS_CURADDRESS, dice.between(1, 27), dice.between(1, 79));
                probe.vdi(VdiFunction.named(commands.get(dice.between(0, commands.size() - 1))));
                probe.vdi(VdiFunction.V_RVON);
                probe.vdi(
                        V_CURTEXT,
                        "  \r\n     ".substring(dice.between(0, 8)).chars().toArray());
                probe.vdi(VdiFunction.V_RVOFF);
                probe.vdi(VQ_CURADDRESS);
                probe.noteScreen();
                if (i % 10 == 0) {
                    probe.fold("up to " + i);
                }
            }
            probe.quietly(() -> probe.vdi(VdiFunction.V_DSPCUR, Words.of(1), Words.of(5, 5)));
            probe.note("pointer hidden", probe.lineA.word(LineAVariables.M_HID_CT));
        });
    }

    /** EmuTOS has neither escape; the manual describes both. */
    @Test
    void theConsoleTakesAnotherFontAndAnOffset() {
        Probe probe = Probe.builtIn(Resolution.HIGH, Map.of());
        FontRom fonts = new FontRom(Probe.DATA);
        probe.memory.writeBytes(Probe.DATA, fonts.image());
        probe.openWorkstation();
        probe.clearScreen();
        probe.vdi(VdiFunction.V_FONTINIT, Words.longs(fonts.header(SystemFont.MEDIUM)));
        probe.vdi(VdiFunction.V_OFFSET, 3);
        probe.vdi(VS_CURADDRESS, 2, 1);
        probe.vdi(VdiFunction.V_RVON);
        probe.vdi(V_CURTEXT, ' ');

        assertThat(probe.vdi(VdiFunction.VQ_CHCELLS).ints()).containsExactly(50, 80);
        var screen = probe.screen();
        assertThat(IntStream.range(0, 40).filter(y -> screen.at(0, y) == 1))
                .containsExactly(11, 12, 13, 14, 15, 16, 17, 18);
    }

    @Test
    void theCursorVectorDecidesWhereThePointerIsDrawn() {
        Differential.assertAsRecorded("vdi-cursor-vector", Resolution.HIGH, probe -> {
            probe.openWorkstation();
            probe.clearScreen();
            probe.vdi(
                    VdiFunction.VSC_FORM, Words.join(Words.of(0, 0, 1, 0, 1), new Dice(probe.resolution, 1).words(32)));
            probe.vdi(V_SHOW_C, 0);
            int standard = probe.lineA.longWord(LineAVariables.USER_CUR);
            int[] routines = {
                standard,
                probe.block(Words.of(RTS)),
                probe.block(Words.join(Words.of(ADD_TO_D0, 40, JMP), Words.longs(standard))),
                standard
            };
            for (int i = 0; i < routines.length; i++) {
                probe.vdi(VEX_CURV, Words.of(), Words.of(), routines[i]);
                probe.user.move(100 + 30 * i, 120);
                probe.vdi(VQ_MOUSE);
                probe.noteScreen();
            }
        });
    }

    @Test
    void anAutoProgramOpensTheScreenAsOnTheRom() {
        Differential.assertAsRecorded("vdi-auto", Resolution.LOW, Probe.inAutoFolder(), probe -> {
            // Facet gives a ROM's first v_opnwk the resolution that was asked for.
            probe.useWorkstation(
                    probe.vdi(V_OPNWK, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2).handle());
            probe.vdi(V_CLSWK);
            int handle = probe.vdi(V_OPNWK, 3, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2).handle();
            probe.note("handle", handle);
            probe.useWorkstation(handle);
            probe.xbios(XbiosFunction.GETREZ);
            probe.vdi(VQIN_MODE, STRING);
            probe.vdi(VdiFunction.V_BAR, Words.of(), Words.of(10, 10, 500, 90));
            probe.noteScreen();
            probe.user.move(30, 40);
            probe.vdi(VQ_MOUSE);
            probe.vdi(V_CLSWK);
            probe.note("cursor hidden", probe.lineA.word(LineAVariables.V_HID_CNT));
            probe.user.move(60, 70);
            probe.note("pointer", probe.lineA.pointer());
        });
    }

    /** EmuTOS hangs here. The manual gives handle 0 for a device that cannot be opened. */
    @Test
    void underGemOnlyTheScreenOpensAndTheAesKeepsItsMouse() {
        Probe probe = Probe.builtIn(Resolution.HIGH, Map.of());
        assertThat(probe.vdi(V_OPNWK, 21, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2).handle())
                .isZero();
        assertThat(probe.vdi(V_OPNWK, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2).handle()).isOne();
        probe.useWorkstation(1);
        probe.vdi(V_CLSWK);

        probe.meanwhile(user -> user.click(200, 150));
        assertThat(probe.aes(AesFunction.EVNT_BUTTON, 3, Words.of(1, 1, 1))).containsExactly(1, 200, 150);
    }

    @Test
    void vqGdosFindsNoGdos() {
        Differential.assertAsRecorded(
                "vdi-gdos", Resolution.HIGH, probe -> probe.note("d0", probe.run(Words.of(-2), TRAP + 2)[0]));
    }
}
