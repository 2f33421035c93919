package facet.disk.archive;

import java.io.IOException;
import java.util.stream.IntStream;

/** LHarc's method lh1: bytes and copies in a Huffman tree that follows their counts. */
final class AdaptiveHuffman {
    private static final int BYTES = 256;
    private static final int SHORTEST_COPY = 3;
    private static final int LONGEST_COPY = 60;
    private static final int SYMBOLS = BYTES + LONGEST_COPY - SHORTEST_COPY + 1;
    private static final int NODES = 2 * SYMBOLS - 1;
    private static final int ROOT = NODES - 1;
    private static final int HALVING_WEIGHT = 0x8000;
    private static final int LOW_DISTANCE_BITS = 6;

    /** How many codes of each length, from 0 bits up, a distance's upper bits have. */
    private static final int[] DISTANCE_CODES = {0, 0, 0, 1, 3, 8, 12, 24, 16};

    /** The nodes are in order of weight, and siblings lie side by side. */
    private final int[] weights = new int[NODES];

    /** A node's first child, or the complement of a leaf's symbol. */
    private final int[] below = new int[NODES];

    private final int[] parents = new int[NODES];

    private AdaptiveHuffman() {
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            weights[symbol] = 1;
            below[symbol] = ~symbol;
        }
        joinLeaves();
    }

    static byte[] unpack(Bits bits, int size) throws IOException {
        AdaptiveHuffman tree = new AdaptiveHuffman();
        PrefixCode distances = new PrefixCode(IntStream.range(0, DISTANCE_CODES.length)
                .flatMap(length -> IntStream.range(0, DISTANCE_CODES[length]).map(code -> length))
                .toArray());
        Window out = new Window(size);
        while (!out.isFull()) {
            int symbol = tree.read(bits);
            if (symbol < BYTES) {
                out.add(symbol);
            } else {
                int back = distances.read(bits) << LOW_DISTANCE_BITS | bits.take(LOW_DISTANCE_BITS);
                out.copy(back + 1, symbol - BYTES + SHORTEST_COPY);
            }
        }
        return out.bytes();
    }

    private int read(Bits bits) throws IOException {
        int node = ROOT;
        while (below[node] >= 0) {
            node = below[node] + bits.take(1);
        }
        int symbol = ~below[node];
        count(weights[ROOT] == HALVING_WEIGHT ? halveAndFind(symbol) : node);
        return symbol;
    }

    /** Each node on the way up first changes places with the last one of its weight. */
    private void count(int leaf) {
        for (int node = leaf; node != ROOT; node = parents[node]) {
            int last = node;
            while (last + 1 < ROOT && weights[last + 1] == weights[node]) {
                last++;
            }
            int displaced = below[last];
            attach(last, below[node]);
            attach(node, displaced);
            node = last;
            weights[node]++;
        }
        weights[ROOT]++;
    }

    private void attach(int node, int what) {
        below[node] = what;
        if (what >= 0) {
            parents[what] = node;
            parents[what + 1] = node;
        }
    }

    /** Returns the symbol's leaf in the new tree. */
    private int halveAndFind(int symbol) {
        int leaves = 0;
        for (int node = 0; node < NODES; node++) {
            if (below[node] < 0) {
                weights[leaves] = (weights[node] + 1) / 2;
                below[leaves++] = below[node];
            }
        }
        joinLeaves();
        return IntStream.range(0, NODES)
                .filter(node -> below[node] == ~symbol)
                .findFirst()
                .orElseThrow();
    }

    /** Pairs the nodes from the lightest on. A parent goes after all nodes that are no heavier. */
    private void joinLeaves() {
        for (int count = SYMBOLS; count < NODES; count++) {
            int child = 2 * (count - SYMBOLS);
            int weight = weights[child] + weights[child + 1];
            int place = count;
            for (; weights[place - 1] > weight; place--) {
                weights[place] = weights[place - 1];
                below[place] = below[place - 1];
            }
            weights[place] = weight;
            below[place] = child;
        }
        for (int node = 0; node < NODES; node++) {
            attach(node, below[node]);
        }
    }
}
