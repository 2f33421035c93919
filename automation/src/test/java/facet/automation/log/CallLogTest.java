package facet.automation.log;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.trap.SystemCall;
import facet.automation.trap.SystemCall.Kind;
import facet.gem.gemdos.LoadedProgram;
import facet.hardware.Board;
import facet.hardware.memory.Memory;
import facet.hardware.memory.RamSize;
import facet.hardware.memory.Rom;
import facet.hardware.video.Monitor;
import facet.text.AtariCharset;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opcodes and the order of arguments are those of tos.hyp. */
class CallLogTest {
    private static final LoadedProgram EDIT = new LoadedProgram("EDIT", 0x10000, 0x20000, 1);
    private static final int STACK = 0x7000;
    private static final int STRING = 0x7800;
    private static final int AES_BLOCK = 0x8000;
    private static final int INT_IN = 0x8200;
    private static final int INT_OUT = 0x8300;
    private static final int ADDR_IN = 0x8400;

    private final Memory memory =
            new Board(RamSize.K512, Monitor.MONOCHROME, new Rom(Rom.BASE_192K, new byte[192 << 10])).memory();
    private final StringWriter out = new StringWriter();
    private int d0;
    private final CallLog log = new CallLog(memory, () -> d0, EnumSet.allOf(Kind.class), out);

    @Test
    void writesAndReadsVersion1() throws Exception {
        memory.writeBytes(STRING, AtariCharset.encode("A:\\é \"1\".TXT"));
        answer(trap(Kind.GEMDOS, 0x3D, 0, STRING, 2), 6);
        answer(trap(Kind.GEMDOS, 0x40, 1, 0, 3, 0, STRING), 3);
        answer(trap(Kind.GEMDOS, 0x48, 1, 70_000 - 0x10000), 0x23456);
        answer(trap(Kind.GEMDOS, 0x48, -1, -1), 500_000);
        answer(trap(Kind.GEMDOS, 9, 0x50, 0), 0);
        answer(trap(Kind.BIOS, 2, 2), 0x1E0061);
        for (int ready : new int[] {0, 0, 0, -1}) {
            answer(trap(Kind.GEMDOS, 0x0B), ready);
        }
        answer(trap(Kind.XBIOS, 99), 0);
        aes(52, new int[] {1}, 2);
        aes(25, new int[] {33, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 50_000, 0}, 1, 10, 20, 0, 4, 7777, 9);
        new Caller(memory, log, "EDIT", 1).prepare(1, 25).ints(1).call(1);
        trap(Kind.GEMDOS, 0x4B, 0, 0, STRING, 0, 0, 0, 0);
        trap(Kind.GEMDOS, 0x4C, 7);
        log.close();

        Path sample = Path.of(CallLogTest.class.getResource("version-1.log").toURI());
        assertThat(out.toString()).isEqualTo(Files.readString(sample));
        try (LogReader reader = LogReader.open(sample)) {
            for (String line : out.toString().lines().skip(1).toList()) {
                assertThat(CallLine.parse(reader.next().text()).orElseThrow()).hasToString(line);
            }
        }
    }

    @Test
    void everyFunctionHasItsArguments() {
        assertThat(Bindings.all())
                .filteredOn(binding -> binding.kind() != Kind.VDI
                        && Signatures.of(binding.name()).isEmpty())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {STRING, STRING + 1})
    void fattribShowsTheAttributesOnlyWhenItSetsThemWhereverTheNameLies(int name) throws Exception {
        memory.writeBytes(name, AtariCharset.encode("A"));
        answer(trap(Kind.GEMDOS, 0x43, 0, name, 0, 99), 32);
        answer(trap(Kind.GEMDOS, 0x43, 0, name, 1, 2), 2);
        log.close();
        assertThat(out.toString().lines().skip(1))
                .containsExactly(
                        "EDIT Fattrib filename=\"A\" wflag=0 -> ret=32",
                        "EDIT Fattrib filename=\"A\" wflag=1 attrib=2 -> ret=2");
    }

    @Test
    void noFieldHangsOnTheBitsOfAnAddress() {
        assertThat(Bindings.all().stream()
                        .flatMap(binding -> Signatures.of(binding.name()).stream())
                        .flatMap(signature -> Stream.of(signature.arguments(), signature.results()))
                        .filter(side -> side.stream().anyMatch(parameter -> parameter.events() != 0)))
                .isNotEmpty()
                .allMatch(side -> side.get(0).type() == ValueType.WORD);
    }

    @Test
    void wildArgumentsStillGiveLinesThatReadBack() throws Exception {
        Random random = new Random(6);
        RecentCalls recent = new RecentCalls(memory, () -> d0);
        for (int at = 0; at < 0x10000; at += 2) {
            memory.writeWord(at + 0x800, random.nextInt(3) == 0 ? 0 : random.nextInt(0x10000));
        }
        for (Kind kind : Kind.values()) {
            for (int opcode = 0; opcode < 140; opcode++) {
                SystemCall call = new SystemCall(kind, opcode, EDIT, 0x10100, 0x800 + 2 * random.nextInt(0x4000));
                for (var listener : List.of(log, recent)) {
                    listener.called(call);
                    listener.returned(call);
                }
                assertThat(recent.lines()).last().asString().startsWith("EDIT ");
            }
        }
        log.close();

        assertThat(out.toString().lines().skip(1))
                .hasSizeGreaterThan(600)
                .allMatch(line -> CallLine.parse(line).orElseThrow().toString().equals(Spelling.standard(line)));
    }

    private SystemCall trap(Kind kind, int opcode, int... words) {
        memory.writeWords(STACK, words);
        SystemCall call = new SystemCall(kind, opcode, EDIT, 0x10100, STACK);
        log.called(call);
        return call;
    }

    private void answer(SystemCall call, int result) {
        d0 = result;
        log.returned(call);
    }

    private void aes(int opcode, int[] intIn, int... intOut) {
        memory.writeWords(AES_BLOCK, 0, 0x8100, 0, 0x8180, 0, INT_IN, 0, INT_OUT, 0, ADDR_IN);
        memory.writeWords(INT_IN, intIn);
        memory.writeLong(ADDR_IN, STRING);
        SystemCall call = new SystemCall(Kind.AES, opcode, EDIT, 0x10100, AES_BLOCK);
        log.called(call);
        memory.writeWords(INT_OUT, intOut);
        log.returned(call);
    }
}
