package facet.m68k.disassembler;

import static org.assertj.core.api.Assertions.assertThat;

import facet.tests.Skip;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisassemblerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4e71                     | nop
            3ef0 18f0                | move.w -$10(a0,d1.l),(a7)+
            23fc 1234 5678 00ff 8240 | move.l #$12345678,$ff8240
            4a38 8201                | tst.b $ffff8201.w
            41fa fffc                | lea $ffe(pc),a0
            303b 0004                | move.w $1006(pc,d0.w),d0
            66fe                     | bne.s $1000
            6100 0100                | bsr.w $1102
            51c8 fffe                | dbf d0,$1000
            48e7 f1c2                | movem.l d0-d3/d7/a0-a1/a6,-(a7)
            4cba 0001 0010           | movem.w $1014(pc),d0
            4cd0 0000                | movem.l (a0),#0
            4e56 fff8                | link a6,#-$8
            70ff                     | moveq #-1,d0
            e148                     | lsl.w #8,d0
            4e4d                     | trap #13
            46fc 2700                | move.w #$2700,sr
            a000                     | dc.w $a000
            """)
    void writesMotorolaSyntaxAndReadsNoFurtherThanTheInstruction(String code, String text) {
        int[] words = Arrays.stream(code.split(" "))
                .mapToInt(word -> Integer.parseInt(word, 16))
                .toArray();
        assertThat(Disassembler.at(0x1000, address -> words[(address - 0x1000) / 2]))
                .isEqualTo(new Instruction(text, 2 * words.length));
    }

    @Test
    void agreesWithObjdumpOnEveryOpcode(@TempDir Path folder) throws IOException, InterruptedException {
        if (!Binutils.has("objdump")) {
            Skip.because("m68k-linux-gnu-objdump is missing; install binutils-m68k-linux-gnu");
        }
        // Each of these is a valid index word and also a whole instruction, so objdump never loses step.
        int[] extensions = {0xD0C1, 0x3884, 0x7012, 0x9081};
        int slot = 2 + 2 * extensions.length;
        ByteBuffer code = ByteBuffer.allocate(0x10000 * slot);
        for (int opcode = 0; opcode <= 0xFFFF; opcode++) {
            code.putChar((char) opcode);
            Arrays.stream(extensions).forEach(word -> code.putChar((char) word));
        }
        List<ObjdumpListing.Line> listing =
                ObjdumpListing.of(Files.write(folder.resolve("opcodes"), code.array()), slot);

        assertThat(listing).hasSize(0x10000);
        List<String> wrong = new ArrayList<>();
        for (ObjdumpListing.Line line : listing) {
            int opcode = code.getChar(line.address());
            Instruction ours = Disassembler.at(line.address(), code::getChar);
            boolean agrees = line.isData() || isBeyondThe68000(opcode)
                    ? ours.equals(new Instruction("dc.w $" + Integer.toHexString(opcode), 2))
                    : line.matches(ours);
            if (!agrees) {
                wrong.add(ours + " is " + line);
            }
        }
        assertThat(wrong.subList(0, Math.min(wrong.size(), 40))).isEmpty();
    }

    /** Objdump also knows coprocessors, a marker for switch tables, and a SUBQ.B to An that the manual forbids. */
    private static boolean isBeyondThe68000(int opcode) {
        return opcode >= 0xF000 || opcode == 0x4AFD || (opcode & 0xF1F8) == 0x5108;
    }
}
