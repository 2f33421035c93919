package facet.tests.board;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.FloppyDisk;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.video.Frame;
import facet.hardware.video.Monitor;
import facet.m68k.ExceptionObserver;
import facet.m68k.Vector;
import facet.tests.Corpus;
import facet.tests.Floppy;
import java.io.IOException;
import java.util.Locale;
import java.util.zip.CRC32;

/** A bare board with one of the corpus's ROMs, watched at its traps. */
final class EmuTos implements ExceptionObserver {
    private static final int MOST_FRAMES = 10_000;
    private static final int AES = 200;
    private static final int MENU_BAR = 30;
    private static final int EVNT_MULTI = 25;
    private static final int BCONOUT_TO_CONSOLE = 0x0003_0002;

    final Board board;
    final StringBuilder console = new StringBuilder();
    private boolean menuShown;
    private boolean desktopWaits;

    EmuTos(int kilobytes, RamSize ram, Monitor monitor, FloppyDisk driveA) throws IOException {
        this(Model.ST, kilobytes, ram, monitor, driveA);
    }

    EmuTos(Model model, int kilobytes, RamSize ram, Monitor monitor, FloppyDisk driveA) throws IOException {
        byte[] image = Corpus.bytes("emutos/etos" + kilobytes + "us.img");
        board = new Board(model, ram, monitor, new Rom(kilobytes == 192 ? Rom.BASE_192K : Rom.BASE_256K, image));
        board.drive(0).insert(driveA);
        board.cpu().setObserver(this);
    }

    /** A 720K disk that starts this program from its AUTO folder. */
    static Floppy diskStarting(byte[] program) {
        return new Floppy().with("AUTO\\START.PRG", program);
    }

    /** The CRC-32 of each pixel's red, green and blue level, 0 to 7, which is the same in any emulator's picture. */
    static String digest(Frame frame) {
        int[] pixels = frame.pixels();
        byte[] levels = new byte[3 * pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            levels[3 * i] = (byte) (pixels[i] >> 21 & 7);
            levels[3 * i + 1] = (byte) (pixels[i] >> 13 & 7);
            levels[3 * i + 2] = (byte) (pixels[i] >> 5 & 7);
        }
        CRC32 crc = new CRC32();
        crc.update(levels);
        return String.format(Locale.ROOT, "%08x", crc.getValue());
    }

    void runFrames(int count) {
        for (int i = 0; i < count; i++) {
            board.runFrame();
        }
    }

    void runToDesktop() {
        while (!desktopWaits && board.frames() < MOST_FRAMES) {
            board.runFrame();
        }
        assertThat(desktopWaits).as("the desktop waits for input").isTrue();
    }

    @Override
    public void exceptionStarts(int vector) {
        Memory memory = board.memory();
        int stack = board.cpu().a(7);
        if (vector == Vector.trap(13) && memory.readLong(stack) == BCONOUT_TO_CONSOLE) {
            console.append((char) memory.readByte(stack + 5));
        } else if (vector == Vector.trap(2) && (short) board.cpu().d(0) == AES) {
            int opcode = memory.readWord(memory.readLong(board.cpu().d(1)));
            menuShown |= opcode == MENU_BAR;
            desktopWaits |= menuShown && opcode == EVNT_MULTI;
        }
    }

    @Override
    public void exceptionReturned() {}
}
