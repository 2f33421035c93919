package facet.engine.log;

import static facet.engine.log.Caller.codes;
import static facet.engine.log.Caller.joined;
import static facet.engine.log.Caller.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import facet.automation.log.CallLine;
import facet.automation.log.LogDiff;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.state.State;
import facet.tos.memory.SystemVariables;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VdiLogTest {
    private static final String UP = "A ws=0 vq_mouse -> pts=320,200 int=0";
    private static final String DOWN = "A ws=0 vq_mouse -> pts=320,200 int=1";
    private static final String OPEN = " v_opnvwk int=0,0,0,0,0,0,0,0,0,0,0";
    private static final String MODE = "A ws=0 vswr_mode int=3";

    private final Memory memory =
            new Board(RamSize.K512, Monitor.MONOCHROME, new Rom(Rom.BASE_192K, new byte[192 << 10])).memory();
    private final StringWriter out = new StringWriter();
    private final VdiLog log = new VdiLog(memory, out);
    private final Caller caller = new Caller(memory, log, "A", 1);

    static Path sample() throws Exception {
        return Path.of(VdiLogTest.class.getResource("version-1.vdi").toURI());
    }

    @Test
    void writesVersion2WhichEqualsVersion1() throws Exception {
        memory.writeLong(SystemVariables.V_BAS_AD, 0x78000);
        Caller sketch = new Caller(memory, log, "SKETCH", 1);
        sketch.prepare(1, 100).ints(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2).trap();
        sketch.contrl(6, 5).returns(words(5, 4), 639, 399);
        sketch.prepare(5, 25).ints(1).call(1);
        sketch.prepare(5, 11).sub(5).pts(-20, 50, 9, 7).call();
        sketch.prepare(5, 12).pts(0, 6).trap().returns(words(7, 6, 8, 8));
        sketch.prepare(5, 8).pts(8, 16).ints(codes("\"é\" -> \\ #\033\0")).call();
        sketch.prepare(5, 11)
                .sub(10)
                .pts(8, 32, 100, 0)
                .ints(1, 0, 'a', ' ', 'b')
                .call();
        sketch.prepare(5, 130).ints(1).call(joined(words(1), codes("6x6\0junk")));
        sketch.mouse(0);
        sketch.store(0x6000, 0, 0x7000, 16, 8, 1, 0, 4);
        sketch.prepare(5, 109).pts(0, 0, 15, 7, 8, 8, 23, 15).ints(3);
        sketch.contrl(7, 0, 0x6000, 0, 0x6100).call();
        sketch.prepare(5, 33).ints(4, 2).call(2);
        sketch.prepare(5, 31).pts(0, 0).ints(1, 0).call('q');
        sketch.prepare(5, 101).call();
        sketch.prepare(5, 3).call();
        log.close();

        Path newer = sample().resolveSibling("version-2.vdi");
        assertThat(out.toString()).isEqualTo(Files.readString(newer));
        assertThat(LogDiff.of(sample(), newer).report()).isEmpty();
    }

    @Test
    void eachProgramNumbersItsWorkstationsLowestFirst() throws IOException {
        Caller other = new Caller(memory, log, "B", 2);
        caller.open(2);
        other.open(3);
        caller.open(4);
        caller.prepare(2, 101).call();
        caller.open(7);
        caller.prepare(4, 3).call();
        caller.prepare(3, 3).call();
        caller.open(0);

        assertThat(lines())
                .containsExactly(
                        "A ws=1" + OPEN,
                        "B ws=1" + OPEN,
                        "A ws=2" + OPEN,
                        "A ws=1 v_clsvwk",
                        "A ws=1" + OPEN,
                        "A ws=2 v_clrwk",
                        "A ws=? v_clrwk",
                        "A ws=?" + OPEN);
    }

    @Test
    void oddCallsAndNamesStillGiveOneValidLine() throws IOException {
        Caller odd = new Caller(memory, log, "#A B\n", 2);
        odd.prepare(1, 240).call();
        caller.prepare(1, 11).sub(99).call();
        caller.prepare(1, 8).ints('a', -126).call();
        caller.prepare(1, 6).contrl(1, -5).call();
        caller.prepare(1, 109).pts(1, 2).contrl(7, 0xD0, 0, 0xFF, 0xFC00);
        memory.writeLong(Caller.BLOCK + 8, 0xD00000);
        caller.call();
        caller.prepare(1, 3);
        memory.writeLong(Caller.BLOCK, 0xD00000);
        caller.call();

        assertThat(lines())
                .containsExactly(
                        "\\x23A\\x20B\\x0A ws=0 vdi_240",
                        "A ws=0 vdi_11_99",
                        "A ws=0 v_gtext pts=0,0 int=97,-126",
                        "A ws=0 v_pline",
                        "A ws=0 vro_cpyfm pts=? int=0 src=? dst=?",
                        "A ws=? vdi_3")
                .allMatch(line -> CallLine.parse(line).isPresent());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 500})
    void pollingIsWrittenOnceHoweverLongItLasts(int rounds) throws IOException {
        for (int buttons : words(0, 1, 0, 1)) {
            for (int i = 0; i < rounds; i++) {
                caller.mouse(buttons);
                caller.prepare(1, 32).ints(3).call();
            }
        }
        assertThat(lines()).containsExactly(UP, MODE, DOWN, MODE, UP, MODE, DOWN, MODE);
    }

    @Test
    void aRoundMayPollThroughTheAes() throws IOException {
        for (int i = 0; i < 5; i++) {
            caller.evntMulti();
            caller.prepare(1, 32).ints(3).call();
        }
        assertThat(lines()).containsExactly(MODE);
    }

    @Test
    void onePollBetweenEqualCallsMakesNoRun() throws IOException {
        caller.prepare(1, 32).ints(3).call();
        caller.evntMulti();
        caller.prepare(1, 32).ints(3).call();

        assertThat(lines()).containsExactly(MODE, MODE);
    }

    @Test
    void repeatsThatDrawOrDoNotPollAllStay() throws IOException {
        for (int i = 0; i < 2; i++) {
            caller.mouse(0);
            caller.prepare(1, 3).call();
            caller.prepare(1, 32).ints(3).call();
            caller.prepare(1, 32).ints(3).call();
        }
        assertThat(lines()).containsExactly(UP, "A ws=0 v_clrwk", MODE, MODE, UP, "A ws=0 v_clrwk", MODE, MODE);
    }

    @Test
    void theInputModePicksTheNameAndEveryKeyIsKept() throws IOException {
        caller.prepare(1, 31).call('o');
        caller.prepare(1, 31).call('o');
        caller.prepare(1, 33).ints(4, 2).call();
        for (String typed : List.of("", "", "o", "o")) {
            caller.prepare(1, 31).call(codes(typed));
        }
        caller.prepare(1, 28).call();

        assertThat(lines())
                .containsExactly(
                        "A ws=0 vrq_string int=0,0 -> text=\"o\"",
                        "A ws=0 vrq_string int=0,0 -> text=\"o\"",
                        "A ws=0 vsin_mode int=4,2",
                        "A ws=0 vsm_string int=0,0",
                        "A ws=0 vsm_string int=0,0 -> text=\"o\"",
                        "A ws=0 vsm_string int=0,0 -> text=\"o\"",
                        "A ws=0 vrq_locator pts=0,0");
    }

    @Test
    void aCallThatNeverReturnsKeepsItsPlaceAndHoldsNothingUp() throws IOException {
        new Caller(memory, log, "B", 2).prepare(1, 25).ints(1).trap();
        for (int i = 0; i < 100; i++) {
            caller.prepare(1, 3).call();
        }
        assertThat(out.toString().lines()).hasSize(102);
        caller.prepare(1, 32).ints(3).trap();

        assertThat(lines()).startsWith("B ws=0 vsf_color int=1").endsWith(MODE);
    }

    @Test
    void aFailedWriteEndsTheLogAndIsThrownLater() {
        VdiLog failing = new VdiLog(memory, new FilterWriter(out) {
            private int writes;

            @Override
            public void write(String text, int offset, int length) throws IOException {
                if (++writes == 2) {
                    throw new IOException("No space left on device");
                }
                super.write(text, offset, length);
            }
        });
        caller.reportTo(failing);
        caller.prepare(1, 3).call();
        caller.prepare(1, 3).call();

        assertThat(out.toString()).doesNotContain("v_clrwk");
        assertThatIOException().isThrownBy(failing::flush).withMessage("No space left on device");
        assertThatIOException().isThrownBy(failing::close).withMessage("No space left on device");
    }

    @Test
    void aRestoredLogGoesOnInTheMiddleOfARoundAndOfACall() throws IOException {
        caller.open(6);
        caller.prepare(6, 3).call();
        caller.mouse(0);
        caller.prepare(1, 124).trap();
        StringWriter rest = new StringWriter();
        try (VdiLog restored = new VdiLog(memory, rest)) {
            State.restore(restored, State.save(log));
            caller.reportTo(restored);
            caller.returns(words(320, 200), 0);
            caller.prepare(6, 101).call();
        }

        assertThat(lines()).startsWith("A ws=1" + OPEN, "A ws=1 v_clrwk", UP);
        assertThat(rest.toString().lines().skip(1)).containsExactly("A ws=1 v_clsvwk");
    }

    private List<String> lines() throws IOException {
        log.close();
        return out.toString().lines().skip(1).toList();
    }
}
