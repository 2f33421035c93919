package facet.hardware.psg;

/** The sixteen envelope shapes, each a row of ramps. */
final class Envelope {
    /** The steps in one ramp, which are also the levels of the D/A converter. */
    static final int STEPS = 32;

    private static final int HOLD = 0x01;
    private static final int ALTERNATE = 0x02;
    private static final int ATTACK = 0x04;
    private static final int CONTINUE = 0x08;

    private static final int TOP = STEPS - 1;

    private Envelope() {}

    /** The level this many steps after the shape was written. */
    static int level(int shape, long steps) {
        boolean attacks = (shape & ATTACK) != 0;
        boolean alternates = (shape & ALTERNATE) != 0;
        if (hasEnded(shape, steps)) {
            return (shape & CONTINUE) != 0 && attacks != alternates ? TOP : 0;
        }
        boolean reversed = alternates && steps / STEPS % 2 != 0;
        int step = (int) (steps % STEPS);
        return attacks != reversed ? step : TOP - step;
    }

    static boolean hasEnded(int shape, long steps) {
        return steps >= STEPS && (shape & (CONTINUE | HOLD)) != CONTINUE;
    }
}
