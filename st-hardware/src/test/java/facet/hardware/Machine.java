package facet.hardware;

import facet.hardware.bus.Memory;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.video.Monitor;
import facet.hardware.video.Resolution;
import java.nio.ByteBuffer;

/** A board whose ROM only stops the CPU, for tests that play the program themselves or load a tiny one. */
final class Machine {
    static final int STACK = 0x8000;
    static final int PROGRAM = 0x1000;
    static final int SCREEN = 0x78000;

    static final int NOP = 0x4E71;
    static final int STOP = 0x4E72;
    static final int RTE = 0x4E73;

    /** Back to a STOP just before it. */
    static final int BRA_TO_STOP = 0x60FA;

    static final Rom ROM = new Rom(
            0xFC0000,
            ByteBuffer.allocate(12)
                    .putInt(STACK)
                    .putInt(0xFC0008)
                    .putShort((short) STOP)
                    .putShort((short) 0x2700)
                    .array());

    final Board board;
    final Memory memory;
    private int nextHandler = 0x2000;

    Machine(RamSize ram, Monitor monitor) {
        this(Model.ST, ram, monitor);
    }

    Machine(Model model, RamSize ram, Monitor monitor) {
        board = new Board(model, ram, monitor, ROM);
        memory = board.memory();
    }

    /** At the VBL of a frame that has this mode, and {@link #SCREEN} as its screen. */
    static Machine showing(Resolution resolution, int hertz) {
        Machine machine = new Machine(RamSize.K512, resolution.monitor());
        machine.memory.writeByte(IoAddress.SHIFTER_MODE, resolution.mode());
        machine.memory.writeByte(IoAddress.SYNC_MODE, hertz == 50 ? 2 : 0);
        machine.setScreen(SCREEN);
        machine.board.runFrame();
        return machine;
    }

    void setScreen(int address) {
        memory.writeByte(IoAddress.VIDEO_BASE_HIGH, address >> 16);
        memory.writeByte(IoAddress.VIDEO_BASE_MIDDLE, address >> 8);
    }

    void put(int address, int... words) {
        for (int i = 0; i < words.length; i++) {
            memory.writeWord(address + 2 * i, words[i]);
        }
    }

    /** Makes this the program that the CPU goes on with. */
    void start(int... words) {
        put(PROGRAM, words);
        board.cpu().jump(PROGRAM);
    }

    void sleepAtLevel(int mask) {
        start(STOP, 0x2000 | mask << 8, BRA_TO_STOP);
    }

    void handle(int vector, int... words) {
        memory.writeLong(4 * vector, nextHandler);
        put(nextHandler, words);
        nextHandler += 2 * words.length;
    }

    /** Counts this exception in data register {@code n}: addq.l #1,dn and rte. */
    void count(int vector, int n) {
        handle(vector, 0x5280 | n, RTE);
    }

    /** Sets up vectors from $100 with automatic end of interrupt, and lets these channels through. */
    void enableMfp(int channelsA, int channelsB) {
        memory.writeByte(IoAddress.MFP_VR, 0x40);
        memory.writeByte(IoAddress.MFP_IERA, channelsA);
        memory.writeByte(IoAddress.MFP_IMRA, channelsA);
        memory.writeByte(IoAddress.MFP_IERB, channelsB);
        memory.writeByte(IoAddress.MFP_IMRB, channelsB);
    }

    void interruptEveryLines(int lines) {
        enableMfp(0x01, 0);
        memory.writeByte(IoAddress.MFP_TBDR, lines);
        memory.writeByte(IoAddress.MFP_TBCR, 8);
    }

    void runFrames(int count) {
        for (int i = 0; i < count; i++) {
            board.runFrame();
        }
    }

    long now() {
        return board.clock().now();
    }

    /** The cycles that the next instructions take. */
    long time(int instructions) {
        long start = now();
        for (int i = 0; i < instructions; i++) {
            board.cpu().step();
        }
        return now() - start;
    }
}
