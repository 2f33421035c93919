package facet.hardware.keyboard;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.ikbd.JoystickSwitch;
import facet.hardware.ikbd.MouseButton;
import facet.state.State;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Inquiries, the clock, memory and reset. Expected values are from Atari's Intelligent Keyboard (ikbd) Protocol. */
class CommandsTest {
    private final Rig rig = new Rig();

    @ParameterizedTest
    @CsvSource({
        "87, 07 00 00 00 00 00 00",
        "07 04 87, 07 04 00 00 00 00 00",
        "88, 08 00 00 00 00 00 00",
        "09 01 02 03 04 8A, 09 01 02 03 04 00 00",
        "0A 05 06 89, 0A 05 06 00 00 00 00",
        "8B, 0B 01 01 00 00 00 00",
        "0B 02 03 8B, 0B 02 03 00 00 00 00",
        "0C 04 05 8C, 0C 04 05 00 00 00 00",
        "8F, 10 00 00 00 00 00 00",
        "0F 90, 0F 00 00 00 00 00 00",
        "92, 00 00 00 00 00 00 00",
        "12 92, 12 00 00 00 00 00 00",
        "95, 14 00 00 00 00 00 00",
        "15 94, 15 00 00 00 00 00 00",
        "15 96, 15 00 00 00 00 00 00",
        "19 01 02 03 04 05 06 99, 19 01 02 03 04 05 06",
        "9A, 00 00 00 00 00 00 00",
        "1A 9A, 1A 00 00 00 00 00 00",
        "20 00 FD 04 13 80 01 55 21 00 FC, 20 00 13 80 01 00 00"
    })
    void inquiriesAreAnswered(String commands, String report) {
        assertThat(rig.ask(commands)).isEqualTo("F6 " + report);
    }

    @Test
    void anAnswerWaitsForThePacketOnTheLine() {
        rig.ikbd.moveMouse(128, 0);
        assertThat(rig.ask("16")).isEqualTo("F8 7F 00 FD 00 00 F8 01 00");
    }

    @Test
    void theClockSkipsFieldsThatAreNotBcdAndOutlivesAReset() {
        assertThat(rig.ask("1C")).isEqualTo("FC 00 00 00 00 00 00");
        rig.send("1B 86 10 01 12 00 00 1B FF 1A FF 23 59 FF 80 01");
        assertThat(rig.listen(61)).isEqualTo("F1");
        assertThat(rig.ask("1C")).isEqualTo("FC 86 10 02 00 00 01");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1986-02-28", "1988-02-28", "1988-02-29", "1986-09-30", "1986-10-30", "1999-12-31"})
    void theClockFollowsTheCalendar(String day) {
        LocalDateTime start = LocalDateTime.parse(day + "T23:59:58");
        rig.ikbd.setClock(start);
        rig.listen(3.5);
        assertThat(rig.ask("1C"))
                .isEqualTo(start.plusSeconds(3)
                        .format(DateTimeFormatter.ofPattern("'FC' yy MM dd HH mm ss", Locale.ROOT)));
    }

    @Test
    void aResetDuringTheSelfTestIsAnsweredOnce() {
        rig.send("80 01");
        rig.listen(0.03);
        rig.send("80 01");
        assertThat(rig.listen(0.3)).isEqualTo("F1");
    }

    @Test
    void aKeyThatIsDownAtResetGivesItsBreakCode() {
        rig.ikbd.setKey(0x1D, true);
        assertThat(rig.ask("80 01")).isEqualTo("1D F1 9D");
    }

    @ParameterizedTest
    @CsvSource({"0.19, ''", "0.21, F1"})
    void aBreakOf200MillisecondsResets(double seconds, String expected) {
        rig.ikbd.setBreak(true);
        rig.listen(seconds);
        rig.ikbd.setBreak(false);
        assertThat(rig.listen()).isEqualTo(expected);
    }

    /** These are Hatari's exceptions to the protocol. */
    @ParameterizedTest
    @ValueSource(strings = {"12 1A", "1A 12", "08 14", "12 14", "13"})
    void someCommandsComeToNothingDuringTheSelfTest(String commands) {
        rig.send("80 01 " + commands);
        rig.ikbd.moveMouse(1, 0);
        rig.ikbd.setJoystick(1, JoystickSwitch.UP, true);
        assertThat(rig.listen()).isEqualTo("F1 F8 01 00 FF 01");
    }

    @Property(seed = "6301", tries = 60)
    void aRestoredControllerGoesOnTheSameWhateverItIsSent(@ForAll Random random) {
        Rig unbroken = new Rig();
        play(unbroken, random.nextLong());
        Rig restored = new Rig();
        State.restore(restored, State.save(unbroken));
        long seed = random.nextLong();
        assertThat(play(restored, seed)).isEqualTo(play(unbroken, seed));
    }

    private static String play(Rig rig, long seed) {
        Random random = new Random(seed);
        StringBuilder heard = new StringBuilder();
        for (int i = 0; i < 200; i++) {
            boolean down = random.nextBoolean();
            switch (random.nextInt(8)) {
                case 0 -> rig.ikbd.moveMouse(random.nextInt(41) - 20, random.nextInt(41) - 20);
                case 1 -> rig.ikbd.setButton(MouseButton.values()[random.nextInt(2)], down);
                case 2 -> rig.ikbd.setJoystick(random.nextInt(2), JoystickSwitch.values()[random.nextInt(5)], down);
                case 3 -> rig.ikbd.setKey(1 + random.nextInt(3), down);
                case 4 -> rig.ikbd.receive(0x80 + random.nextInt(0x20));
                default -> rig.ikbd.receive(random.nextInt(0x23));
            }
            heard.append(rig.listen(random.nextInt(20) / 1000.0)).append('|');
        }
        return heard.toString();
    }
}
