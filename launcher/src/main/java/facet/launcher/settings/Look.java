package facet.launcher.settings;

/**
 * How the window shows the ST's picture.
 *
 * @param crt whether it is soft, with dark gaps between its lines
 * @param vsync whether it keeps step with a display of nearly the ST's rate
 */
public record Look(boolean border, Scaling scaling, boolean crt, boolean vsync) {
    public static final Look USUAL = new Look(true, Scaling.FIT, false, true);

    /** All but the last keep the proportions of 640x400. */
    public enum Scaling {
        FIT,
        INTEGER,
        FOUR_BY_THREE
    }

    public Look withBorder(boolean wanted) {
        return new Look(wanted, scaling, crt, vsync);
    }

    public Look withScaling(Scaling wanted) {
        return new Look(border, wanted, crt, vsync);
    }

    public Look withCrt(boolean wanted) {
        return new Look(border, scaling, wanted, vsync);
    }

    public Look withVsync(boolean wanted) {
        return new Look(border, scaling, crt, wanted);
    }
}
