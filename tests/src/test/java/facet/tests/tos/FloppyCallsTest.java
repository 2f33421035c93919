package facet.tests.tos;

import static facet.tests.tos.Calls.BUFFER;
import static facet.tos.call.BiosFunction.GETBPB;
import static facet.tos.call.BiosFunction.MEDIACH;
import static facet.tos.call.BiosFunction.RWABS;
import static facet.tos.call.GemdosFunction.DCREATE;
import static facet.tos.call.GemdosFunction.DDELETE;
import static facet.tos.call.GemdosFunction.DFREE;
import static facet.tos.call.GemdosFunction.DSETPATH;
import static facet.tos.call.GemdosFunction.FATTRIB;
import static facet.tos.call.GemdosFunction.FCLOSE;
import static facet.tos.call.GemdosFunction.FCREATE;
import static facet.tos.call.GemdosFunction.FDATIME;
import static facet.tos.call.GemdosFunction.FDELETE;
import static facet.tos.call.GemdosFunction.FOPEN;
import static facet.tos.call.GemdosFunction.FREAD;
import static facet.tos.call.GemdosFunction.FRENAME;
import static facet.tos.call.GemdosFunction.FSEEK;
import static facet.tos.call.GemdosFunction.FSFIRST;
import static facet.tos.call.GemdosFunction.PEXEC;
import static facet.tos.call.XbiosFunction.FLOPFMT;
import static facet.tos.call.XbiosFunction.FLOPRATE;
import static facet.tos.call.XbiosFunction.FLOPRD;
import static facet.tos.call.XbiosFunction.FLOPVER;
import static facet.tos.call.XbiosFunction.FLOPWR;
import static facet.tos.call.XbiosFunction.PROTOBT;

import facet.hardware.IoAddress;
import facet.hardware.bus.Memory;
import facet.tests.differential.Opcodes;
import facet.tos.call.SystemFunction;
import facet.tos.call.XbiosFunction;
import facet.tos.memory.SystemVariables;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The disk calls' answers, and how they leave the drive and its controller. */
class FloppyCallsTest {
    private static final long FORMAT_MAGIC = 0x87654321L;
    private static final int CRITIC = (int) BUFFER + 0xF000;

    /** Sector, track, side and count. */
    private static final int[][] PLACES = {
        {1, 40, 0, 1},
        {3, 79, 1, 7},
        {1, 0, 1, 0},
        {9, 5, 0, 2},
        {0, 6, 0, 1},
        {10, 7, 0, 1},
        {1, 80, 0, 1},
        {2, 8, 2, 1},
        {2, 9, -1, 1}
    };

    private Calls calls;
    private Memory memory;

    private void start(Calls given) {
        calls = given;
        memory = calls.probe().memory;
        calls.insertBlankDisk();
        // The handler gives up and leaves the error after it: move.w 4(sp),d0; ext.l d0; move.w d0,error; rts
        int error = CRITIC + 0x20;
        memory.writeWords(CRITIC, 0x302F, 4, 0x48C0, 0x33C0, error >>> 16, error & 0xFFFF, Opcodes.RTS);
        memory.writeLong(SystemVariables.ETV_CRITIC, CRITIC);
    }

    @Test
    void sectors() throws IOException {
        RomAnswers.assertOnFloppy("sectors", given -> {
            start(given);
            for (XbiosFunction function : List.of(FLOPRD, FLOPWR, FLOPVER)) {
                for (int[] at : PLACES) {
                    access(function, BUFFER, 0L, 0, at[0], at[1], at[2], at[3]);
                }
                for (int drive : new int[] {2, -1}) {
                    calls.call(function, BUFFER, 0L, drive, 1, 1, 0, 1);
                }
            }
            access(FLOPRD, BUFFER + 1, 0L, 0, 1, 30, 0, 1);
            for (int[] at : new int[][] {{0, 1}, {17, 2}, {700, 40}, {1439, 1}, {1439, 2}, {1440, 1}, {100, 0}}) {
                for (int mode : new int[] {0, 2, 3}) {
                    if (mode != 3 || at[0] >= 100) {
                        access(RWABS, mode, BUFFER, at[1], at[0], 0);
                    }
                }
            }
            access(RWABS, 0, BUFFER, 1, -1, 0, 360L);
            for (int drive : new int[] {2, 15, 16, -1}) {
                calls.call(RWABS, 0, BUFFER, 1, 0, drive);
                calls.call(GETBPB, drive);
                calls.call(MEDIACH, drive);
                calls.call(FLOPRATE, drive, -1);
            }
            for (int rate : new int[] {-1, 0, 1, 2, 4, -5, 3, -1}) {
                calls.call(FLOPRATE, 0, rate);
            }
            calls.probe().board().drive(0).setWriteProtected(true);
            access(FLOPWR, BUFFER, 0L, 0, 1, 20, 0, 1);
            access(RWABS, 3, BUFFER, 1, 400, 0);
            access(FLOPFMT, BUFFER, 0L, 0, 9, 21, 0, 1, FORMAT_MAGIC, 0);
        });
    }

    @Test
    void changesAndParameters() throws IOException {
        RomAnswers.assertOnFloppy("disk-changes", given -> {
            start(given);
            int diskBuffer = memory.readLong(SystemVariables.DSKBUFP);
            calls.quietly(FLOPRD, BUFFER, 0L, 0, 1, 30, 0, 1);
            memory.clear(diskBuffer, 512);
            calls.probe().note("BPB", calls.probe().words(calls.quietly(GETBPB, 0), 9));
            calls.probe().note("_dskbufp", hex(diskBuffer + 11, 19));
            calls.probe().note("head", calls.probe().board().drive(0).cylinder());
            for (int status = 0; status <= 2; status++) {
                calls.call(RWABS, 0, 0L, status, 0, 0);
                noteChange("after forcing " + status);
            }
            calls.quietly(RWABS, 0, BUFFER, 1, 0, 0);
            calls.call(RWABS, 3, BUFFER, 1, 0, 0);
            noteChange("after Rwabs has written the boot sector");
            calls.quietly(FLOPRD, BUFFER, 0L, 0, 1, 0, 0, 1);
            calls.call(FLOPWR, BUFFER, 0L, 0, 1, 0, 0, 1);
            noteChange("after Flopwr has");
        });
    }

    private void noteChange(String when) {
        int[] answers = {
            calls.quietly(MEDIACH, 0), calls.quietly(RWABS, 0, BUFFER, 1, 1, 0), calls.quietly(MEDIACH, 0), 0
        };
        calls.quietly(GETBPB, 0);
        answers[3] = calls.quietly(MEDIACH, 0);
        calls.probe().note("Mediach, Rwabs, Mediach, and Mediach after Getbpb, " + when, answers);
    }

    @Test
    void formats() throws IOException {
        RomAnswers.assertOnFloppy("formats", given -> {
            start(given);
            access(FLOPFMT, BUFFER, 0L, 0, 9, 50, 1, 1, FORMAT_MAGIC, 0xE5E5);
            for (int[] shape :
                    new int[][] {{0, 0, 1}, {-1, 0, 1}, {40, 0, 1}, {9, 0, 0}, {9, 0, 11}, {10, 0, 2}, {9, 2, 1}}) {
                calls.call(FLOPFMT, BUFFER, 0L, 0, shape[0], 51, shape[1], shape[2], FORMAT_MAGIC, 0x1234);
            }
            calls.call(FLOPFMT, BUFFER, 0L, 0, 9, 52, 0, 1, 0L, 0);
            calls.call(FLOPFMT, BUFFER, 0L, 2, 9, 52, 0, 1, FORMAT_MAGIC, 0);
            for (int type = -2; type <= 7; type++) {
                for (int executable : type < 4 ? new int[] {-1, 0, 1, 2} : new int[] {1}) {
                    byte[] sector = new byte[512];
                    Arrays.fill(sector, (byte) 0x11);
                    memory.writeBytes((int) BUFFER, sector);
                    calls.quietly(PROTOBT, BUFFER, executable == 0 ? -1L : 0x123456L, type, executable);
                    calls.probe()
                            .note(
                                    Calls.spell(PROTOBT, type, executable),
                                    hex((int) BUFFER, 32) + " " + hex((int) BUFFER + 508, 4));
                }
            }
        });
    }

    /** Where in the root a ROM reads, and what it has in its buffers, is its own affair. So is the sector. */
    @Test
    void files() throws IOException {
        RomAnswers.assertOnFloppy("head-after-files", given -> {
            start(given);
            GuestTree tree = new GuestTree(calls);
            tree.wipe();
            tree.makeFile("F", 0xF000);
            calls.probe().user.waitFrames(300);
            calls.probe().note("at rest", drive());
            int handle = calls.quietly(FOPEN, "F", 0);
            for (long count : new long[] {0x4000, 0x4000, 100}) {
                calls.quietly(FREAD, handle, count, BUFFER);
                calls.probe().note("after reading " + count, drive());
            }
            calls.quietly(FSEEK, 0L, handle, 1);
            calls.quietly(FDATIME, BUFFER, handle, 0);
            calls.quietly(FCLOSE, handle);
            calls.probe().note("after Fseek, Fdatime and Fclose", drive());
            calls.probe().user.waitFrames(50);
            calls.probe().note("a moment later", drive());
            memory.writeWord(SystemVariables.FLOCK, 1);
            calls.probe().user.waitFrames(300);
            calls.probe().note("long after, with flock set", drive());
            memory.writeWord(SystemVariables.FLOCK, 0);
            calls.probe().user.waitFrames(10);
            calls.probe().note("with flock cleared", drive());
            calls.quietly(FDELETE, "F");
            calls.probe()
                    .note("head after Fdelete", calls.probe().board().drive(0).cylinder());
        });
    }

    @Test
    void protectedAndMissingDisks() throws IOException {
        RomAnswers.assertOnFloppy("refusing-disks", given -> {
            start(given);
            calls.quietly(DCREATE, "D");
            new GuestTree(calls).makeFile("D\\F", 10);
            calls.probe().board().drive(0).setWriteProtected(true);
            tryChanges("protected: ");
            calls.probe().board().drive(0).eject();
            calls.probe().user.waitFrames(100);
            // EmuTOS answers the first call with the change itself.
            calls.quietly(FSFIRST, "*.*", 0);
            tryChanges("no disk: ");
            refuse("no disk: ", DFREE, BUFFER, 1);
            refuse("no disk: ", DSETPATH, "D");
            refuse("no disk: ", FSFIRST, "*.*", 0);
            refuse("no disk: ", PEXEC, 3, "D\\F", "", 0L);
            refuse("no disk: ", GETBPB, 0);
            refuse("no disk: ", FLOPRD, BUFFER, 0L, 0, 1, 0, 0, 1);
            refuse("no disk: ", RWABS, 2, BUFFER, 1, 0, 0);
        });
    }

    private void tryChanges(String disk) {
        for (String name : List.of("NO", "NO\\F", "D", "D\\F")) {
            refuse(disk, FOPEN, name, 2);
            calls.quietly(FCLOSE, 6);
            refuse(disk, DDELETE, name);
            refuse(disk, FATTRIB, name, 1, 0x20);
            refuse(disk, FRENAME, 0, name, "D");
            refuse(disk, FDELETE, name);
            refuse(disk, DCREATE, name);
            refuse(disk, FCREATE, name, 0);
        }
    }

    private void refuse(String disk, SystemFunction function, Object... arguments) {
        memory.writeWord(CRITIC + 0x20, 0);
        int result = calls.quietly(function, arguments);
        calls.probe()
                .note(disk + Calls.spell(function, arguments), result + " critic " + memory.readShort(CRITIC + 0x20));
    }

    private void access(SystemFunction function, Object... arguments) {
        calls.quietly(FLOPRD, BUFFER, 0L, 0, 5, 60, 0, 1);
        memory.writeWords((int) BUFFER, -1, -1);
        memory.writeWord(CRITIC + 0x20, 0);
        int result = calls.quietly(function, arguments);
        String list =
                function == FLOPVER ? " list " + hex((int) BUFFER, memory.readWord((int) BUFFER) == 0 ? 2 : 4) : "";
        calls.probe()
                .note(
                        Calls.spell(function, arguments),
                        result + list + " critic " + memory.readShort(CRITIC + 0x20) + " " + drive() + " sector "
                                + register(2));
        if (function == FLOPRD && result == 0 && !arguments[0].equals(BUFFER + 1)) {
            int address = memory.readByte(IoAddress.DMA_BASE_HIGH) << 16
                    | memory.readByte(IoAddress.DMA_BASE_MIDDLE) << 8
                    | memory.readByte(IoAddress.DMA_BASE_LOW);
            calls.probe().note("DMA address, from the buffer", address - BUFFER);
        }
    }

    /** Without the status's index pulse. */
    private String drive() {
        memory.writeByte(IoAddress.PSG_SELECT, 14);
        return "port %d head %d track %d data %d interrupt %b status %02x"
                .formatted(
                        memory.readByte(IoAddress.PSG_SELECT) & 7,
                        calls.probe().board().drive(0).cylinder(),
                        register(1),
                        register(3),
                        (memory.readByte(IoAddress.MFP_GPIP) & 0x20) == 0,
                        register(0) & ~2);
    }

    private int register(int number) {
        memory.writeWord(IoAddress.DMA_MODE, 0x80 | number << 1);
        return memory.readWord(IoAddress.DMA_DATA) & 0xFF;
    }

    private String hex(int address, int count) {
        return HexFormat.of().formatHex(memory.readBytes(address, count));
    }
}
