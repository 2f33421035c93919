package facet.reversi.rules;

import java.util.ArrayList;
import java.util.List;

/** A square, numbered in reading order: a8, at the top left, is 0 and h1 is 63. Ranks and files count from 1. */
public record Square(int index) {
    /** How many squares an edge has. */
    public static final int EDGE = 8;

    public static final int COUNT = EDGE * EDGE;

    public Square {
        if (index < 0 || index >= COUNT) {
            throw new IllegalArgumentException("no square has the number " + index);
        }
    }

    public static boolean exists(int rank, int file) {
        return rank >= 1 && rank <= EDGE && file >= 1 && file <= EDGE;
    }

    public static Square at(int rank, int file) {
        if (!exists(rank, file)) {
            throw new IllegalArgumentException("no square has rank " + rank + " and file " + file);
        }
        return new Square((EDGE - rank) * EDGE + file - 1);
    }

    /** From a name such as {@code "f5"}. */
    public static Square named(String name) {
        if (name.length() != 2) {
            throw new IllegalArgumentException("no square is called " + name);
        }
        return at(name.charAt(1) - '0', name.charAt(0) - 'a' + 1);
    }

    /** The squares of a bitboard, in reading order. */
    public static List<Square> allIn(long squares) {
        List<Square> all = new ArrayList<>();
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            all.add(new Square(Long.numberOfTrailingZeros(rest)));
        }
        return all;
    }

    public int rank() {
        return EDGE - index / EDGE;
    }

    public int file() {
        return index % EDGE + 1;
    }

    public long bit() {
        return 1L << index;
    }

    public boolean isIn(long squares) {
        return (squares & bit()) != 0;
    }

    @Override
    public String toString() {
        return Character.toString('a' + file() - 1) + rank();
    }
}
