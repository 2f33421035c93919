package facet.hardware.floppy;

import facet.disk.Geometry;
import facet.state.Id;

/** How closely bytes are packed. An STF knows only the first; for a larger disk it acts as if fitted for it. */
enum Density {
    @Id("double")
    DOUBLE(256, 11),
    @Id("high")
    HIGH(128, 22),
    @Id("extra-high")
    EXTRA_HIGH(64, Geometry.MAX_SECTORS_PER_TRACK);

    private final int cyclesPerByte;
    private final int mostSectors;

    Density(int cyclesPerByte, int mostSectors) {
        this.cyclesPerByte = cyclesPerByte;
        this.mostSectors = mostSectors;
    }

    static Density of(Geometry geometry) {
        int sectors = geometry.sectorsPerTrack();
        return sectors <= DOUBLE.mostSectors ? DOUBLE : sectors <= HIGH.mostSectors ? HIGH : EXTRA_HIGH;
    }

    int cyclesPerByte() {
        return cyclesPerByte;
    }

    int trackBytes() {
        return Track.CYCLES_PER_REVOLUTION / cyclesPerByte;
    }

    /** How many sectors of 512 bytes fit on a track. */
    int mostSectors() {
        return mostSectors;
    }
}
