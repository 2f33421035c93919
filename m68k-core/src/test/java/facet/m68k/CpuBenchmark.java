package facet.m68k;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Measures the CPU alone on compiled C, as a multiple of an 8 MHz chip. Needs m68k-linux-gnu-gcc. */
public final class CpuBenchmark {
    private static final int HZ = 8_000_000;
    private static final int PROGRAM = 0x1000;
    private static final int ROUNDS = 201;
    private static final int SECONDS_PER_ROUND = 1;

    /** About one scan line, as between the events of a real machine. */
    private static final int SLICE = 512;

    private CpuBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        for (String optimisation : List.of("-O0", "-O2")) {
            Clock clock = new Clock();
            FlatRam ram = new FlatRam();
            byte[] program = compile(optimisation);
            System.arraycopy(program, 0, ram.bytes, PROGRAM, program.length);
            Cpu cpu = new Cpu(ram, clock);
            cpu.setSsp(ram.bytes.length);
            cpu.jump(PROGRAM);
            double[] speeds = new double[ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                speeds[round] = speed(cpu, clock);
            }
            Arrays.sort(speeds);
            System.out.printf(
                    Locale.ROOT,
                    "gcc %s: median %.0f, best %.0f x real time%n",
                    optimisation,
                    speeds[ROUNDS / 2],
                    speeds[ROUNDS - 1]);
        }
    }

    private static double speed(Cpu cpu, Clock clock) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        long end = clock.now() + (long) SECONDS_PER_ROUND * HZ;
        while (clock.now() < end) {
            clock.setDeadline(clock.now() + SLICE);
            cpu.run();
        }
        if (cpu.isHalted() || cpu.pc() < PROGRAM) {
            throw new IllegalStateException("the workload crashed");
        }
        return SECONDS_PER_ROUND * 1e9 / (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
    }

    private static byte[] compile(String optimisation) throws IOException, InterruptedException {
        Path source = Files.createTempFile("workload", ".c");
        Path binary = Files.createTempFile("workload", ".bin");
        try (InputStream text = CpuBenchmark.class.getResourceAsStream("workload.c")) {
            Files.copy(text, source, StandardCopyOption.REPLACE_EXISTING);
            String flags = "-m68000 -ffreestanding -fno-pic -fno-store-merging -fno-tree-loop-distribute-patterns"
                    + " -nostdlib -static -Wl,--build-id=none,-Ttext=0x" + Integer.toHexString(PROGRAM);
            Binutils.run("gcc " + optimisation + " " + flags + " -o", binary, source);
            Binutils.run("objcopy -O binary", binary);
            return Files.readAllBytes(binary);
        } finally {
            Files.delete(source);
            Files.deleteIfExists(binary);
        }
    }

    private static final class FlatRam implements Bus {
        final byte[] bytes = new byte[1 << 20];

        @Override
        public int readByte(int address, int functionCode) {
            return bytes[address] & 0xFF;
        }

        @Override
        public int readWord(int address, int functionCode) {
            return (bytes[address] & 0xFF) << 8 | (bytes[address + 1] & 0xFF);
        }

        @Override
        public void writeByte(int address, int value, int functionCode) {
            bytes[address] = (byte) value;
        }

        @Override
        public void writeWord(int address, int value, int functionCode) {
            bytes[address] = (byte) (value >> 8);
            bytes[address + 1] = (byte) value;
        }

        @Override
        public int acknowledgeInterrupt(int level) {
            return AUTOVECTOR;
        }

        @Override
        public void resetDevices() {}
    }
}
