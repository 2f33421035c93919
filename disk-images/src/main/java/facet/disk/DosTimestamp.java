package facet.disk;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.Optional;

/** A date and a time as the two words that GEMDOS uses. They are kept raw, since real disks hold impossible dates. */
public record DosTimestamp(int date, int time) {
    /** The date holds the years since this one, in seven bits. */
    public static final int FIRST_YEAR = 1980;

    public static final int LAST_YEAR = 2107;

    private static final LocalDateTime FIRST = LocalDateTime.of(FIRST_YEAR, 1, 1, 0, 0);
    private static final LocalDateTime LAST = LocalDateTime.of(LAST_YEAR, 12, 31, 23, 59, 58);

    public DosTimestamp {
        date &= 0xFFFF;
        time &= 0xFFFF;
    }

    /** Rounded down to two seconds, and brought into the years 1980 to 2107. */
    public static DosTimestamp of(LocalDateTime moment) {
        LocalDateTime held = moment.isBefore(FIRST) ? FIRST : moment.isAfter(LAST) ? LAST : moment;
        return new DosTimestamp(
                (held.getYear() - FIRST_YEAR) << 9 | held.getMonthValue() << 5 | held.getDayOfMonth(),
                held.getHour() << 11 | held.getMinute() << 5 | held.getSecond() / 2);
    }

    /** Empty for an impossible date or time. */
    public Optional<LocalDateTime> moment() {
        try {
            return Optional.of(LocalDateTime.of(
                    FIRST_YEAR + (date >> 9),
                    date >> 5 & 0xF,
                    date & 0x1F,
                    time >> 11,
                    time >> 5 & 0x3F,
                    (time & 0x1F) * 2));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}
