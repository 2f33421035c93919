package facet.engine.log;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.log.CallLine;
import facet.automation.log.LogDiff;
import facet.engine.trap.SystemCall;
import facet.engine.trap.SystemCall.Kind;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.text.AtariCharset;
import facet.tos.call.Signature;
import facet.tos.call.ValueType;
import facet.tos.call.VdiSignature;
import facet.tos.memory.LineAVariables;
import facet.tos.program.LoadedProgram;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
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

    private final Board board =
            new Board(RamSize.K512, Monitor.MONOCHROME, new Rom(Rom.BASE_192K, new byte[192 << 10]));
    private final Memory memory = board.memory();
    private final StringWriter out = new StringWriter();
    private int d0;
    private final CallLog log = new CallLog(memory, () -> d0, EnumSet.allOf(Kind.class), out);

    @Test
    void writesAndReadsVersion2WhichEqualsVersion1() throws Exception {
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
        LineAVariables lineA = new LineAVariables(memory, 0x9000);
        lineA.setWords(LineAVariables.COLBIT0, 1, 7, 7, 7, 7, 0xFFFF, 0, 1, 2, 30, 40);
        log.useLineA(() -> lineA);
        log.calledLineA(new SystemCall(Kind.LINEA, 3, EDIT, 0x10100, 0), board.cpu());
        trap(Kind.GEMDOS, 0x4B, 0, 0, STRING, 0, 0, 0, 0);
        trap(Kind.GEMDOS, 0x4C, 7);
        log.close();

        Path sample = Path.of(CallLogTest.class.getResource("version-2.log").toURI());
        assertThat(out.toString()).isEqualTo(Files.readString(sample));
        assertThat(LogDiff.of(sample.resolveSibling("version-1.log"), sample).report())
                .isEmpty();
        try (LogReader reader = LogReader.open(sample)) {
            for (String line : out.toString().lines().skip(1).toList()) {
                assertThat(CallLine.parse(reader.next().text()).orElseThrow()).hasToString(line);
            }
        }
    }

    @Test
    void writtenDataHasTheCheckValueOfCrc32() throws Exception {
        memory.writeBytes(STRING + 1, AtariCharset.encode("123456789"));
        answer(trap(Kind.GEMDOS, 0x40, 6, 0, 9, 0, STRING + 1), 9);
        answer(trap(Kind.GEMDOS, 0x40, 6, 0x7FFF, 0, 0, STRING), 0);
        log.close();

        assertThat(out.toString().lines().skip(1))
                .containsExactly(
                        "EDIT Fwrite handle=6 count=9 buf=crc:cbf43926 -> ret=9",
                        "EDIT Fwrite handle=6 count=2147418112 buf=? -> ret=0");
    }

    @Test
    void aSnapshotsSectionKeepsTheNameThatItHadWithoutLineA() {
        assertThat(CallLog.section(EnumSet.allOf(Kind.class))).isEqualTo("log of aes bios gemdos vdi xbios");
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
    void everyFunctionHasASignatureForAnyArguments() {
        for (Bindings.Binding binding : Bindings.all()) {
            if (binding.kind() == Kind.VDI) {
                assertThat(Signatures.ofVdi(binding.name(), null, null))
                        .as(binding.name())
                        .isNotSameAs(VdiSignature.UNKNOWN);
            } else if (binding.kind() != Kind.LINEA) {
                assertThat(Signatures.of(binding.name()))
                        .as(binding.name())
                        .anyMatch(signature -> signature.holdsFor(Map.of()));
            }
        }
    }

    @Test
    void noFieldHangsOnTheBitsOfAnAddressOrOnANameThatItsRowLacks() {
        for (Bindings.Binding binding : Bindings.all()) {
            for (Signature row : Signatures.of(binding.name())) {
                List<Signature.Parameter> all = Stream.concat(row.arguments().stream(), row.results().stream())
                        .toList();
                for (Signature.Parameter parameter : all) {
                    assertThat(parameter.conditions())
                            .as(binding.name())
                            .allMatch(condition -> all.stream()
                                    .anyMatch(other -> other.name().equals(condition.name())
                                            && (condition.bits() == ~0 || other.type() == ValueType.WORD)));
                    assertThat(parameter.operands())
                            .as(binding.name())
                            .allMatch(
                                    name -> name.matches("\\d+") || row.names().anyMatch(name::equals));
                }
            }
        }
    }

    @Test
    void wildArgumentsStillGiveLinesThatReadBack() throws Exception {
        Random random = new Random(6);
        RecentCalls recent = new RecentCalls(memory, () -> d0);
        for (int at = 0; at < 0x10000; at += 2) {
            memory.writeWord(at + 0x800, random.nextInt(3) == 0 ? 0 : random.nextInt(0x10000));
        }
        for (Kind kind : EnumSet.complementOf(EnumSet.of(Kind.LINEA))) {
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

    @Test
    void findsAMessageWhereTheCallAskedForIt() throws Exception {
        memory.writeWords(STRING, 40, 1, 0, 0, 3);
        aes(23, new int[] {}, 1);
        aes(25, new int[] {16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}, 16, 1, 2, 0, 0, 0, 0);
        log.close();

        assertThat(out.toString()).contains("evnt_mesag -> msg=40,1,0,", "ev_mmgpbuff=40,1,0,");
    }

    private void aes(int opcode, int[] intIn, int... intOut) {
        memory.writeWords(AES_BLOCK, 0, 0x8100, 0, 0x8180, 0, INT_IN, 0, INT_OUT, 0, ADDR_IN);
        memory.writeWords(0x8100, opcode, intIn.length, intOut.length);
        memory.writeWords(INT_IN, intIn);
        memory.writeLong(ADDR_IN, STRING);
        SystemCall call = new SystemCall(Kind.AES, opcode, EDIT, 0x10100, AES_BLOCK);
        log.called(call);
        memory.writeWords(INT_OUT, intOut);
        // An accessory's own selector may use the same arrays before its call returns.
        memory.writeWords(INT_IN, new int[intIn.length]);
        memory.writeLong(ADDR_IN, STACK);
        log.returned(call);
    }
}
