package facet.hardware;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.video.Monitor;
import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The RP5C15, by its data sheet. Times are its digits from the last: year from 1980, month, day, weekday, time. */
class MegaClockTest {
    private static final int MODE = 13;

    private final Machine machine = new Machine(Model.MEGA_ST, RamSize.K512, Monitor.COLOUR);

    private void write(int register, int value) {
        machine.memory.writeByte(0xFFFC21 + 2 * register, value);
    }

    private String after(int seconds) {
        machine.board.runCycles(seconds * Board.CPU_HZ);
        StringBuilder digits = new StringBuilder();
        for (int register = 12; register >= 0; register--) {
            digits.append(machine.memory.readByte(0xFFFC21 + 2 * register) & 0xF);
        }
        return digits.toString();
    }

    @ParameterizedTest
    @CsvSource({
        "1986-10-01T12:00:58, 0610013120100",
        "1988-02-28T23:59:58, 0802291000000",
        "1989-02-28T23:59:58, 0903013000000",
        "1999-12-31T23:59:58, 2001016000000"
    })
    void itCountsOnFromTheTimeThatItWasGiven(LocalDateTime start, String later) {
        machine.board.setTime(start);
        machine.board.reset();
        assertThat(after(2)).isEqualTo(later);
    }

    @Test
    void stoppedItKeepsOnlyOneSecond() {
        write(MODE, 0);
        write(1, 3);
        assertThat(after(5)).endsWith("0030");
        write(MODE, 8);
        assertThat(after(0)).endsWith("0031");
    }

    @Test
    void theSecondBankHoldsTheAlarmAndChoosesTwelveHours() {
        machine.board.setTime(LocalDateTime.parse("1986-10-01T11:59:59"));
        write(MODE, 9);
        write(2, 9);
        write(3, 0xF);
        write(10, 0);
        assertThat(after(0)).endsWith("7900");
        write(MODE, 8);
        assertThat(after(1)).endsWith("200000");
    }

    @Test
    void anStHasNone() {
        assertThat(new Machine(RamSize.K512, Monitor.COLOUR).memory.readByte(0xFFFC21))
                .isEqualTo(0xFF);
    }
}
