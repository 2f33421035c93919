package facet.gem.bios;

import facet.disk.DosTimestamp;
import facet.hardware.Board;
import facet.m68k.Clock;
import facet.state.State;
import facet.state.Stateful;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Optional;

/** The guest's date and time, which follow the CPU's clock. */
public final class Calendar implements Stateful {

    private final Clock clock;

    /** The time at cycle 0, in seconds of no particular zone. */
    private long origin;

    public Calendar(Clock clock, LocalDateTime start) {
        this.clock = clock;
        set(start);
    }

    public DosTimestamp now() {
        return DosTimestamp.of(LocalDateTime.ofEpochSecond(origin + uptime(), 0, ZoneOffset.UTC));
    }

    /** Takes GEMDOS's two words; false, and no change, if there is no such moment. */
    public boolean set(int date, int time) {
        Optional<LocalDateTime> moment = new DosTimestamp(date, time).moment();
        moment.ifPresent(this::set);
        return moment.isPresent();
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
    }
}
