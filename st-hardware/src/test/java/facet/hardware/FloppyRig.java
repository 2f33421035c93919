package facet.hardware;

import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.hardware.bus.Memory;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import java.io.ByteArrayOutputStream;
import java.util.Random;

/** Drives the floppy controller through the DMA chip's registers, as a program would. */
final class FloppyRig {
    static final int BUFFER = 0x20000;
    static final int MILLISECOND = Board.CPU_HZ / 1000;

    static final int RESTORE = 0x03;
    static final int SEEK = 0x13;
    static final int READ_SECTOR = 0x80;
    static final int WRITE_SECTOR = 0xA0;
    static final int READ_ADDRESS = 0xC0;
    static final int FORCE_INTERRUPT = 0xD0;
    static final int READ_TRACK = 0xE0;
    static final int WRITE_TRACK = 0xF0;
    static final int MULTIPLE = 0x10;
    static final int NO_SPIN_UP = 0x08;
    static final int VERIFY = 0x04;

    static final int COMMAND = 0x80;
    static final int TRACK = 0x82;
    static final int SECTOR = 0x84;
    static final int DATA = 0x86;

    /** The status after a type II or III command that went well: only the motor's bit. */
    static final int DONE = 0x80;

    static final int LOST_DATA = 0x04;
    static final int CRC_ERROR = 0x08;
    static final int NOT_FOUND = 0x10;
    static final int DELETED = 0x20;
    static final int PROTECTED = 0x40;

    final Machine machine = new Machine(RamSize.K512, Monitor.COLOUR);
    final Board board = machine.board;
    final Memory memory = machine.memory;
    final FloppyDisk disk;
    private int direction;

    /** A disk of noise is in drive A, which is selected. */
    FloppyRig(Geometry geometry) {
        disk = new FloppyDisk(geometry, noise(geometry.byteCount()));
        board.drive(0).insert(disk);
        memory.writeLong(IoAddress.PSG_SELECT, 0x0700C000);
        select(0, 0);
    }

    static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    /** Unit -1 is neither. */
    void select(int unit, int side) {
        memory.writeByte(IoAddress.PSG_SELECT, 14);
        memory.writeByte(IoAddress.PSG_WRITE, 0x27 & ~side & ~(unit < 0 ? 0 : 2 << unit));
    }

    void set(int register, int value) {
        memory.writeWord(IoAddress.DMA_MODE, direction | register);
        memory.writeWord(IoAddress.DMA_DATA, value);
    }

    int get(int register) {
        memory.writeWord(IoAddress.DMA_MODE, direction | register);
        return memory.readWord(IoAddress.DMA_DATA) & 0xFF;
    }

    void prepareDma(boolean toDisk, int sectors) {
        memory.writeByte(IoAddress.DMA_BASE_LOW, BUFFER);
        memory.writeByte(IoAddress.DMA_BASE_MIDDLE, BUFFER >> 8);
        memory.writeByte(IoAddress.DMA_BASE_HIGH, BUFFER >> 16);
        direction = toDisk ? 0x100 : 0;
        memory.writeWord(IoAddress.DMA_MODE, 0x190 ^ direction);
        set(0x90, sectors);
    }

    int bytesMoved() {
        return (memory.readByte(IoAddress.DMA_BASE_HIGH) << 16
                        | memory.readByte(IoAddress.DMA_BASE_MIDDLE) << 8
                        | memory.readByte(IoAddress.DMA_BASE_LOW))
                - BUFFER;
    }

    int dmaStatus() {
        return memory.readWord(IoAddress.DMA_MODE) & 7;
    }

    boolean isInterrupting() {
        return (memory.readByte(IoAddress.MFP_GPIP) & 0x20) == 0;
    }

    void pass(int milliseconds) {
        board.clock().advance(milliseconds * MILLISECOND);
        isInterrupting();
    }

    /** Returns how many milliseconds the interrupt took to come, or -1 if it did not in five seconds. */
    double awaitInterrupt() {
        long start = machine.now();
        while (!isInterrupting()) {
            if (machine.now() - start > 5000L * MILLISECOND) {
                return -1;
            }
            board.clock().advance(1000);
        }
        return (double) (machine.now() - start) / MILLISECOND;
    }

    double time(int command) {
        set(COMMAND, command);
        return awaitInterrupt();
    }

    /** Returns the status. */
    int run(int command) {
        time(command);
        return get(COMMAND);
    }

    void seek(int track) {
        set(DATA, track);
        run(SEEK);
    }

    int read(int sector) {
        prepareDma(false, 2);
        set(SECTOR, sector);
        return run(READ_SECTOR);
    }

    int write(int command, int sector, byte[] bytes) {
        memory.writeBytes(BUFFER, bytes);
        prepareDma(true, (bytes.length + 511) / 512);
        set(SECTOR, sector);
        return run(command);
    }

    byte[] buffer(int length) {
        return memory.readBytes(BUFFER, length);
    }

    /** Writes the data sheet's recommended format, with sectors of 128 << {@code lengthCode} bytes of $E5. */
    int format(int track, int lengthCode, int... sectors) {
        return write(WRITE_TRACK, 0, formatCodes(track, lengthCode, sectors));
    }

    static byte[] formatCodes(int track, int lengthCode, int... sectors) {
        ByteArrayOutputStream codes = new ByteArrayOutputStream();
        addRuns(codes, 60, 0x4E);
        for (int sector : sectors) {
            addRuns(codes, 12, 0, 3, 0xF5, 1, 0xFE, 1, track, 1, 0, 1, sector, 1, lengthCode, 1, 0xF7, 22, 0x4E);
            addRuns(codes, 12, 0, 3, 0xF5, 1, 0xFB, 128 << lengthCode, 0xE5, 1, 0xF7, 40, 0x4E);
        }
        addRuns(codes, 13 * 512 - codes.size(), 0x4E);
        return codes.toByteArray();
    }

    private static void addRuns(ByteArrayOutputStream codes, int... countsAndCodes) {
        for (int i = 0; i < countsAndCodes.length; i += 2) {
            for (int n = 0; n < countsAndCodes[i]; n++) {
                codes.write(countsAndCodes[i + 1]);
            }
        }
    }
}
