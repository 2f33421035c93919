package facet.gem.vdi;

import facet.hardware.model.Model;

/** How a model's four bits for red, green or blue stand for an intensity of 0 to 1000. */
enum ColourLevels {
    ST(7),
    /** Its fourth bit is the finest, and comes first. */
    STE(15);

    static final int FULL_INTENSITY = 1000;

    private static final int ST_STEP = 143;

    private final int highest;

    ColourLevels(int highest) {
        this.highest = highest;
    }

    static ColourLevels of(Model model) {
        return model.isEnhanced() ? STE : ST;
    }

    /** How many colours there are to choose from. */
    int colours() {
        return (highest + 1) * (highest + 1) * (highest + 1);
    }

    /** In monochrome, an intensity that lies within this of black or white counts as that. */
    int margin() {
        return intensityOfLevel(1);
    }

    int bitsOf(int intensity) {
        if (this == ST) {
            return (intensity + ST_STEP / 2 + 1) / ST_STEP;
        }
        int level = (intensity * highest + FULL_INTENSITY / 2) / FULL_INTENSITY;
        return (level & 1) << 3 | level >> 1;
    }

    int intensityOf(int bits) {
        return intensityOfLevel(this == ST ? bits & 7 : (bits & 7) << 1 | (bits >> 3 & 1));
    }

    /** The ST's TOS rounds down, and the STE's to the nearest. */
    private int intensityOfLevel(int level) {
        return (level * FULL_INTENSITY + (this == ST ? 0 : highest / 2)) / highest;
    }
}
