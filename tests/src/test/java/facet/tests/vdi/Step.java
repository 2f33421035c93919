package facet.tests.vdi;

import facet.gem.vdi.VdiFunction;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One thing to do, on our VDI or, through VDIPROBE.PRG, on a ROM's. */
sealed interface Step {
    /** The handle that the first virtual workstation gets. */
    int HANDLE = 2;

    /** What the probe reads after a scene's last step. */
    int[] END_OF_SCENE = {0, 5};

    /** The words that the probe reads for this step. The first long says which kind it is. */
    int[] encode();

    /** Returns the words that the probe would report. */
    int[] perform(VdiBench bench);

    static Call call(VdiFunction function, int... ints) {
        return new Call(function, ints, new int[0], 0, 0);
    }

    static int[] join(int[]... parts) {
        return Arrays.stream(parts).flatMapToInt(Arrays::stream).toArray();
    }

    static int[] longs(int... values) {
        return Arrays.stream(values)
                .flatMap(value -> IntStream.of(value >>> 16, value & 0xFFFF))
                .toArray();
    }

    record Call(VdiFunction function, int[] ints, int[] points, int source, int destination) implements Step {
        Call at(int... coordinates) {
            return new Call(function, ints, coordinates, source, destination);
        }

        Call between(int sourceMfdb, int destinationMfdb) {
            return new Call(function, ints, points, sourceMfdb, destinationMfdb);
        }

        int[] contrl() {
            int[] head = {function.opcode(), points.length / 2, 0, ints.length, 0, function.subOpcode(), HANDLE};
            return join(head, longs(source, destination));
        }

        @Override
        public int[] encode() {
            return join(longs(1), contrl(), ints, points);
        }

        @Override
        public int[] perform(VdiBench bench) {
            VdiBench.Answer answer = bench.call(this);
            int[] head = {answer.handle(), answer.ints().length};
            return join(head, answer.ints(), new int[] {answer.points().length / 2}, answer.points());
        }

        @Override
        public String toString() {
            return function.bindingName() + Arrays.toString(ints) + Arrays.toString(points);
        }
    }

    record Poke(int address, int... words) implements Step {
        @Override
        public int[] encode() {
            return join(longs(2, address, words.length), words);
        }

        @Override
        public int[] perform(VdiBench bench) {
            bench.poke(address, words);
            return new int[0];
        }
    }

    record PokeLineA(int offset, int... words) implements Step {
        @Override
        public int[] encode() {
            return join(longs(3, offset, words.length), words);
        }

        @Override
        public int[] perform(VdiBench bench) {
            bench.lineA.setWords(offset, words);
            return new int[0];
        }
    }

    /** Address 0 stands for the screen. */
    record Dump(int address, int words) implements Step {
        static final Dump SCREEN = new Dump(0, VdiBench.SCREEN_WORDS);

        @Override
        public int[] encode() {
            return longs(4, address, words);
        }

        @Override
        public int[] perform(VdiBench bench) {
            int start = address == 0 ? VdiBench.SCREEN : address;
            return IntStream.range(0, words)
                    .map(i -> bench.memory.readWord(start + Short.BYTES * i))
                    .toArray();
        }
    }
}
