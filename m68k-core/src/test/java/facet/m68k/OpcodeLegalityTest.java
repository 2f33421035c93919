package facet.m68k;

import static facet.m68k.Rig.SSP;
import static facet.m68k.Rig.START;
import static facet.m68k.Rig.USER;
import static facet.m68k.Rig.USP;
import static facet.m68k.Rig.handler;
import static org.assertj.core.api.Assertions.assertThat;

import facet.m68k.disassembler.Disassembler;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs all 65,536 opcodes. Which of them are instructions is checked against objdump in the disassembler's test. */
class OpcodeLegalityTest {
    private static final Pattern PRIVILEGED = Pattern.compile("reset|rte|stop .*|.*,sr|.*usp.*");

    @Test
    void userModeRefusesExactlyTheIllegalAndPrivilegedOpcodes() {
        Rig rig = new Rig();
        List<String> wrong = new ArrayList<>();
        for (int opcode = 0; opcode <= 0xFFFF; opcode++) {
            rig.poke(START, opcode, 0x4000, 0x4000, 0x4000, 0x4000);
            String text = Disassembler.at(START, rig.bus::word).text();
            if (refusal(rig) != expectedRefusal(opcode, text)) {
                wrong.add(text);
            }
        }
        assertThat(wrong).isEmpty();
    }

    private static int expectedRefusal(int opcode, String text) {
        return switch (opcode >> 12) {
            case 0xA -> 10;
            case 0xF -> 11;
            default -> {
                if (text.startsWith("dc.w") || text.equals("illegal")) {
                    yield 4;
                }
                yield PRIVILEGED.matcher(text).matches() ? 8 : 0;
            }
        };
    }

    /** The vector with which the instruction at START is refused, or 0. */
    private static int refusal(Rig rig) {
        rig.cpu.setSr(USER);
        rig.cpu.setSsp(SSP);
        for (int n = 0; n < 8; n++) {
            rig.cpu.setD(n, 2);
            rig.cpu.setA(n, USP);
        }
        rig.bus.accesses.clear();
        rig.cpu.jump(START);
        rig.step();
        return IntStream.of(4, 8, 10, 11)
                .filter(vector -> rig.cpu.pc() == handler(vector))
                .findAny()
                .orElse(0);
    }
}
