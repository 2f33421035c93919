package facet.automation.log;

import static facet.automation.log.LineAFunction.Input.BLOCK;
import static facet.automation.log.LineAFunction.Input.CLIP;
import static facet.automation.log.LineAFunction.Input.CORNERS;
import static facet.automation.log.LineAFunction.Input.FILL_INK;
import static facet.automation.log.LineAFunction.Input.FORM;
import static facet.automation.log.LineAFunction.Input.GLYPH;
import static facet.automation.log.LineAFunction.Input.INK;
import static facet.automation.log.LineAFunction.Input.INT;
import static facet.automation.log.LineAFunction.Input.PATTERN;
import static facet.automation.log.LineAFunction.Input.POINT;
import static facet.automation.log.LineAFunction.Input.RASTERS;
import static facet.automation.log.LineAFunction.Input.RESET;
import static facet.automation.log.LineAFunction.Input.SPAN;
import static facet.automation.log.LineAFunction.Input.SPRITE;
import static facet.automation.log.LineAFunction.Input.STYLE;
import static facet.automation.log.LineAFunction.Input.TEXT_EFFECTS;
import static facet.automation.log.LineAFunction.Input.VERTICES;

import java.util.List;
import java.util.Locale;

/** Line-A's calls in the order of their opcodes, by their names in tos.hyp, with what each reads. */
@SuppressWarnings("ImmutableEnumChecker") // List.of gives a list that cannot change.
public enum LineAFunction {
    INIT(false),
    PUTPIXEL(true, POINT, INT),
    GETPIXEL(false, POINT),
    LINE(true, CORNERS, INK, STYLE),
    HLINE(true, SPAN, INK, PATTERN),
    FILLRECT(true, CORNERS, INK, PATTERN, CLIP),
    FILLPOLY(true, VERTICES, INK, PATTERN, CLIP),
    BITBLT(true, BLOCK),
    TEXTBLT(true, GLYPH, TEXT_EFFECTS, CLIP),
    SHOWMOUSE(false, RESET),
    HIDEMOUSE(false),
    TRANSFORM(false, FORM),
    UNDRAWSPRITE(true),
    DRAWSPRITE(true, SPRITE),
    COPYRASTER(true, RASTERS),
    SEEDFILL(true, POINT, INT, FILL_INK, PATTERN, CLIP);

    /** A group of variables, words of the arrays or registers that is read together. */
    enum Input {
        POINT,
        INT,
        RESET,
        CORNERS,
        SPAN,
        VERTICES,
        INK,
        FILL_INK,
        STYLE,
        PATTERN,
        CLIP,
        BLOCK,
        GLYPH,
        TEXT_EFFECTS,
        FORM,
        SPRITE,
        RASTERS
    }

    static final String PREFIX = "linea_";

    private final boolean draws;
    private final List<Input> inputs;
    private final String binding = PREFIX + name().toLowerCase(Locale.ROOT);

    LineAFunction(boolean draws, Input... inputs) {
        this.draws = draws;
        this.inputs = List.of(inputs);
    }

    /** Whether this is the name of one that draws. */
    public static boolean draws(String binding) {
        return binding.startsWith(PREFIX)
                && List.of(values()).stream().anyMatch(function -> function.draws && function.binding.equals(binding));
    }

    boolean draws() {
        return draws;
    }

    String binding() {
        return binding;
    }

    List<Input> inputs() {
        return inputs;
    }
}
