package facet.m68k;

import java.util.Locale;

/** One bus cycle. A byte's strobe is told by its size and the lowest bit of its address. */
record Access(long time, Kind kind, int functionCode, int address, int data) {
    enum Kind {
        READ_BYTE,
        READ_WORD,
        WRITE_BYTE,
        WRITE_WORD,
        ACKNOWLEDGE,
        RESET
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "@%d %s fc%d $%06X=$%X", time, kind, functionCode, address, data);
    }
}
