package facet.reversi.player;

import facet.reversi.rules.Position;
import java.util.Random;

/** The source of all chance in a game. Its branches do not depend on the order in which they are taken. */
public record Seed(long value) {
    public static Seed of(String text) {
        Seed seed = new Seed(0);
        for (int i = 0; i < text.length(); i++) {
            seed = seed.branch(text.charAt(i));
        }
        return seed;
    }

    /** An unrelated seed for each number, by SplitMix64's mixing. */
    public Seed branch(long number) {
        long mixed = (value ^ number) + 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return new Seed(mixed ^ mixed >>> 31);
    }

    /** {@link Random}'s algorithm is fixed by its specification, so a seed repeats on every Java. */
    Random randomFor(Position position) {
        return new Random(branch(position.black()).branch(position.white()).value);
    }
}
