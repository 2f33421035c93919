package facet.m68k;

import facet.m68k.Access.Kind;
import facet.m68k.TestVector.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Reads the binary files of SingleStepTests/m68000, gzipped or not. */
final class TestVectorFile {
    private static final int FILE = 0x1A3F5D71;
    private static final int CASE = 0xABC12367;
    private static final int NAME = 0x89ABCDEF;
    private static final int STATE = 0x01234567;
    private static final int BUS = 0x456789AB;

    private static final int IDLE = 0;
    private static final int WRITE = 1;
    private static final int READ = 2;
    private static final int READ_ADDRESS_ERROR = 4;
    private static final int WRITE_ADDRESS_ERROR = 5;

    private final ByteBuffer in;

    private TestVectorFile(byte[] bytes) {
        in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The vector files in a folder; it is an error if there are none. */
    static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException(folder + " is not a folder of 68000 vectors");
        }
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> files = entries.filter(file -> file.toString().matches(".*\\.bin(\\.gz)?"))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new IOException(folder + " holds no *.json.bin or *.json.bin.gz files");
            }
            return files;
        }
    }

    static List<TestVector> read(Path file) throws IOException {
        try (InputStream raw = Files.newInputStream(file);
                InputStream stream = file.toString().endsWith(".gz") ? new GZIPInputStream(raw, 1 << 16) : raw) {
            return new TestVectorFile(stream.readAllBytes()).vectors();
        } catch (IOException | BufferUnderflowException e) {
            throw new IOException(file + " is cut short or is not a file of 68000 vectors", e);
        }
    }

    private List<TestVector> vectors() throws IOException {
        expect(FILE);
        List<TestVector> vectors = new ArrayList<>();
        for (int count = in.getInt(); count > 0; count--) {
            section(CASE);
            String name = name();
            Snapshot before = snapshot();
            Snapshot after = snapshot();
            section(BUS);
            vectors.add(new TestVector(name, before, after, in.getInt(), accesses()));
        }
        return vectors;
    }

    private String name() throws IOException {
        section(NAME);
        byte[] name = new byte[in.getInt()];
        in.get(name);
        return new String(name, StandardCharsets.UTF_8);
    }

    private Snapshot snapshot() throws IOException {
        section(STATE);
        List<Integer> registers = new ArrayList<>();
        while (registers.size() < TestVector.REGISTERS.size()) {
            registers.add(in.getInt());
        }
        Map<Integer, Integer> words = new HashMap<>();
        for (int count = in.getInt(); count > 0; count--) {
            words.put(in.getInt(), (int) in.getChar());
        }
        return new Snapshot(registers, words);
    }

    private List<Access> accesses() throws IOException {
        List<Access> accesses = new ArrayList<>();
        long time = 0;
        for (int count = in.getInt(); count > 0; count--) {
            int kind = in.get();
            int clocks = in.getInt();
            switch (kind) {
                case IDLE -> {}
                case READ, WRITE -> accesses.add(access(time, kind == WRITE));
                case READ_ADDRESS_ERROR, WRITE_ADDRESS_ERROR -> in.position(in.position() + 5 * Integer.BYTES);
                default -> throw new IOException("unknown kind of cycle " + kind);
            }
            time += clocks;
        }
        return accesses;
    }

    private Access access(long time, boolean write) {
        int functionCode = in.getInt();
        int address = in.getInt();
        int data = in.getInt();
        boolean upper = in.getInt() != 0;
        boolean lower = in.getInt() != 0;
        if (upper && lower) {
            return new Access(time, write ? Kind.WRITE_WORD : Kind.READ_WORD, functionCode, address, data);
        }
        Kind kind = write ? Kind.WRITE_BYTE : Kind.READ_BYTE;
        return new Access(time, kind, functionCode, upper ? address : address + 1, upper ? data >> 8 : data);
    }

    private void section(int magic) throws IOException {
        in.getInt(); // its size
        expect(magic);
    }

    private void expect(int magic) throws IOException {
        if (in.getInt() != magic) {
            throw new IOException("wrong magic number before offset " + in.position());
        }
    }
}
