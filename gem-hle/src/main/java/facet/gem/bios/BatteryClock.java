package facet.gem.bios;

import facet.disk.DosTimestamp;
import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.hardware.rtc.Rp5c15;

/** The Mega ST's clock, whose two digits count the years from 1980. */
record BatteryClock(Memory memory) {
    DosTimestamp read() {
        put(Rp5c15.MODE, Rp5c15.RUNS);
        return new DosTimestamp(
                number(Rp5c15.YEAR) << 9 | number(Rp5c15.MONTH) << 5 | number(Rp5c15.DAY),
                number(Rp5c15.HOURS) << 11 | number(Rp5c15.MINUTES) << 5 | number(Rp5c15.SECONDS) / 2);
    }

    void set(DosTimestamp moment) {
        int date = moment.date();
        int time = moment.time();
        put(Rp5c15.RESET, Rp5c15.RESET_DIVIDER);
        put(Rp5c15.MODE, Rp5c15.BANK_1);
        put(Rp5c15.USES_24_HOURS, 1);
        put(Rp5c15.YEARS_SINCE_LEAP, (date >> 9) % 4);
        put(Rp5c15.MODE, 0);
        putNumber(Rp5c15.YEAR, date >> 9);
        putNumber(Rp5c15.MONTH, date >> 5 & 0xF);
        putNumber(Rp5c15.DAY, date & 0x1F);
        putNumber(Rp5c15.HOURS, time >> 11);
        putNumber(Rp5c15.MINUTES, time >> 5 & 0x3F);
        putNumber(Rp5c15.SECONDS, (time & 0x1F) * 2);
        put(Rp5c15.MODE, Rp5c15.RUNS);
    }

    private int number(int units) {
        return (memory.readByte(address(units + 1)) & 0xF) * 10 + (memory.readByte(address(units)) & 0xF);
    }

    private void putNumber(int units, int value) {
        put(units, value % 10);
        put(units + 1, value / 10 % 10);
    }

    private void put(int register, int value) {
        memory.writeByte(address(register), value);
    }

    private static int address(int register) {
        return IoAddress.CLOCK + register * Short.BYTES;
    }
}
