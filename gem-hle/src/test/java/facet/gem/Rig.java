package facet.gem;

import static org.assertj.core.api.Assertions.assertThat;

import facet.disk.DosPath;
import facet.disk.DosTimestamp;
import facet.disk.FloppyDisk;
import facet.disk.Geometry;
import facet.disk.VolumeException;
import facet.disk.fat.Fat12Volume;
import facet.disk.filesystem.FatVolume;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.Board;
import facet.hardware.bus.Memory;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import facet.m68k.Cpu;
import facet.tos.call.AesFunction;
import facet.tos.call.SystemFunction;
import facet.tos.memory.GuestStrings;
import facet.tos.system.BootOptions;
import facet.tos.system.GuestFault;
import facet.tos.system.SystemObserver;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/** A booted machine whose one application idles in a loop, from which a test sends it to make real traps. */
public final class Rig implements SystemObserver {
    /** A loop, and then each trap followed by a branch back to it. */
    private static final int[] PROGRAM = {0x60FE, 0x4E41, 0x60FA, 0x4E42, 0x60F6, 0x4E4D, 0x60F2, 0x4E4E, 0x60EE};

    public static final int GEMDOS = 2;
    public static final int GEM = 6;
    public static final int BIOS = 10;
    public static final int XBIOS = 14;

    /** Places in the application's memory. */
    public static final int STACK = 0x40000;

    public static final int PARAMETERS = 0x40000;
    public static final int GLOBAL = 0x40100;
    public static final int BUFFER = 0x41000;

    public static final int ADDRIN = 0x40500;

    private static final int CONTROL = 0x40200;
    private static final int INTIN = 0x40300;
    private static final int INTOUT = 0x40400;
    private static final int STRINGS = 0x42000;

    public final List<GuestFault> faults = new ArrayList<>();
    public final List<String> notices = new ArrayList<>();
    public final BuiltInSystem system;
    public final Board board;
    public final Memory memory;
    public final Cpu cpu;

    private int nextString = STRINGS;

    public Rig() {
        this(Resolution.HIGH);
    }

    public Rig(Resolution resolution) {
        this(resolution, List.of(), disk("IDLE.PRG", program(PROGRAM)), "A:\\IDLE.PRG");
    }

    public Rig(Resolution resolution, List<String> accessories, FloppyDisk disk, String run) {
        LocalDateTime clock = LocalDateTime.of(1986, 10, 1, 12, 0);
        system = new BuiltInSystem(new BootOptions(RamSize.M1, resolution, 1, clock, accessories, run), this);
        board = system.board();
        memory = board.memory();
        cpu = board.cpu();
        board.drive(0).insert(disk);
        run(20);
    }

    /** An executable that has these words as its text, and no fix-ups. */
    public static byte[] program(int... text) {
        ByteBuffer file = ByteBuffer.allocate(28 + 2 * text.length + 4);
        file.putShort((short) 0x601A).putInt(2 * text.length).position(28);
        IntStream.of(text).forEach(word -> file.putShort((short) word));
        return file.array();
    }

    public static FloppyDisk disk(String name, byte[] contents) {
        FloppyDisk disk = Fat12Volume.format(Geometry.DOUBLE_SIDED);
        try {
            FatVolume.on(disk).create(DosPath.parse(name), 0, new DosTimestamp(0, 0));
            FatVolume.on(disk).write(DosPath.parse(name), 0, contents);
        } catch (VolumeException e) {
            throw new AssertionError(e);
        }
        return disk;
    }

    public void run(int frames) {
        for (int i = 0; i < frames; i++) {
            board.runFrame();
        }
    }

    /** Whether the application is back in its loop. */
    public boolean isIdle() {
        return !system.programs().isEmpty()
                && cpu.pc() == system.programs().get(0).text();
    }

    /** Runs until the call that was begun has returned, or that many frames have passed. */
    public boolean returnsWithin(int frames) {
        for (int i = 0; i < frames && !isIdle(); i++) {
            run(1);
        }
        return isIdle();
    }

    /** An Integer is pushed as a word, a Long as a longword, and a String as a pointer. */
    public void begin(int trap, int opcode, Object... arguments) {
        assertThat(returnsWithin(10)).as("the application is idle").isTrue();
        int next = STACK - 0x100;
        cpu.setUsp(next);
        memory.writeWords(next, opcode);
        next += 2;
        for (Object argument : arguments) {
            if (argument instanceof Integer word) {
                memory.writeWords(next, word);
                next += 2;
            } else {
                memory.writeLong(next, argument instanceof String text ? string(text) : ((Long) argument).intValue());
                next += 4;
            }
        }
        cpu.jump(system.programs().get(0).text() + trap);
    }

    public int call(int trap, SystemFunction function, Object... arguments) {
        begin(trap, function.opcode(), arguments);
        assertThat(returnsWithin(200)).as("%s returns", function).isTrue();
        return cpu.d(0);
    }

    /** Every word of addrin is {@code address}. */
    public void beginAes(int opcode, int address, int... intin) {
        int[] arrays = {CONTROL, GLOBAL, INTIN, INTOUT, ADDRIN, ADDRIN + 0x80};
        for (int i = 0; i < arrays.length; i++) {
            memory.writeLong(PARAMETERS + 4 * i, arrays[i]);
        }
        memory.writeWords(CONTROL, opcode, intin.length, 7);
        memory.clear(INTIN, 0x200);
        memory.writeWords(INTIN, intin);
        memory.writeLong(ADDRIN, address);
        memory.writeLong(ADDRIN + 4, address);
        begin(GEM, 0);
        cpu.setD(0, 0xC8);
        cpu.setD(1, PARAMETERS);
    }

    /** Makes the call, with {@link #BUFFER} as its address, and returns the first seven words of intout. */
    public List<Integer> aes(AesFunction function, int... intin) {
        beginAes(function.opcode(), BUFFER, intin);
        assertThat(returnsWithin(200)).as("%s returns", function).isTrue();
        return intout();
    }

    public List<Integer> intout() {
        return words(INTOUT, 7);
    }

    public List<Integer> words(int address, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> memory.readShort(address + 2 * i))
                .toList();
    }

    /** Puts 68000 code, in hexadecimal words, in front of a vector. It ends with a jump to what was there. */
    public void hook(int vector, int address, String code) {
        byte[] bytes = HexFormat.of().parseHex(code.replace(" ", "") + "4EF9");
        memory.writeBytes(address, bytes);
        memory.writeLong(address + bytes.length, memory.readLong(vector));
        memory.writeLong(vector, address);
    }

    public int string(String text) {
        int address = nextString;
        GuestStrings.write(memory, address, text);
        nextString += text.length() + 1;
        return address;
    }

    public void move(int x, int y) {
        Point from = system.lineA().pointer();
        board.ikbd().moveMouse(x - from.x(), y - from.y());
        run(4);
    }

    public void button(boolean down) {
        board.ikbd().setButton(MouseButton.LEFT, down);
    }

    public void click(int frames) {
        button(true);
        run(frames);
        button(false);
    }

    /** Presses the keys in order and releases them in reverse. */
    public void strike(Key... keys) {
        for (Key key : keys) {
            board.ikbd().setKey(key.scancode(), true);
        }
        for (int i = keys.length - 1; i >= 0; i--) {
            board.ikbd().setKey(keys[i].scancode(), false);
        }
        run(2);
    }

    @Override
    public void fault(GuestFault fault) {
        faults.add(fault);
    }

    @Override
    public void notice(String line) {
        notices.add(line);
    }

    @Override
    public void textDrawn(String text, Rect cells, Rect clip) {}

    @Override
    public void pixelsMoved(Rect from, Point to) {}
}
