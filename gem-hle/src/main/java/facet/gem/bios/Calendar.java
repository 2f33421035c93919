package facet.gem.bios;

import facet.disk.DosTimestamp;
import facet.hardware.Board;
import facet.m68k.Clock;
import facet.state.State;
import facet.state.Stateful;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** The guest's date and time, which follow the CPU's clock. */
public final class Calendar implements Stateful {
    private static final int NONE = -1;
    private static final int LAST_YEAR = 2099;
    private static final int MONTH_BITS = 0x1E0;
    private static final int DAY_BITS = 0x1F;
    private static final int FIRST_OF_JANUARY = 1 << 5 | 1;

    private final Clock clock;

    /** The time at cycle 0, in seconds of no particular zone. */
    private long origin;

    /** A date or time that no calendar has, which a program has set. It stands still. */
    private int impossibleDate = NONE;

    private int impossibleTime = NONE;

    public Calendar(Clock clock, LocalDateTime start) {
        this.clock = clock;
        set(start);
    }

    public DosTimestamp now() {
        DosTimestamp running = DosTimestamp.of(LocalDateTime.ofEpochSecond(origin + uptime(), 0, ZoneOffset.UTC));
        return new DosTimestamp(
                impossibleDate == NONE ? running.date() : impossibleDate,
                impossibleTime == NONE ? running.time() : impossibleTime);
    }

    /** Whether Tsetdate takes it. That lets day 0 pass, in month 0 too. */
    public static boolean isDate(int date) {
        int dayOrFirst = (date & DAY_BITS) != 0 ? date : date | ((date & MONTH_BITS) != 0 ? 1 : FIRST_OF_JANUARY);
        return new DosTimestamp(dayOrFirst, 0)
                .moment()
                .filter(moment -> moment.getYear() <= LAST_YEAR)
                .isPresent();
    }

    public static boolean isTime(int time) {
        return new DosTimestamp(FIRST_OF_JANUARY, time).moment().isPresent();
    }

    public void set(DosTimestamp words) {
        impossibleDate = new DosTimestamp(words.date(), 0).moment().isPresent() ? NONE : words.date();
        impossibleTime = isTime(words.time()) ? NONE : words.time();
        int date = impossibleDate == NONE ? words.date() : FIRST_OF_JANUARY;
        set(new DosTimestamp(date, impossibleTime == NONE ? words.time() : 0)
                .moment()
                .orElseThrow());
    }

    private void set(LocalDateTime moment) {
        origin = moment.toEpochSecond(ZoneOffset.UTC) - uptime();
    }

    private long uptime() {
        return clock.now() / Board.CPU_HZ;
    }

    @Override
    public void exchange(State state) {
        origin = state.int64("origin", origin);
        impossibleDate = state.int32("impossible-date", impossibleDate);
        impossibleTime = state.int32("impossible-time", impossibleTime);
    }
}
