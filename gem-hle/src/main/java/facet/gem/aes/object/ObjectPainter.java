package facet.gem.aes.object;

import static facet.gem.aes.screen.Screen.BLACK;
import static facet.gem.aes.screen.Screen.WHITE;

import facet.gem.aes.screen.Screen;
import facet.gem.art.SystemFont;
import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.UnsupportedCall;
import facet.gem.vdi.Painter;
import facet.gem.vdi.raster.WritingMode;
import facet.text.AtariCharset;
import java.util.HashSet;
import java.util.Set;

/** Draws object trees. */
public final class ObjectPainter {
    private static final int CHECK_MARK = 8;
    private static final int OUTLINE_GAP = 2;
    private static final int SOLID_LINE = 0xFFFF;

    private final Screen screen;
    private final Painter painter;
    private final Meter meter;

    public ObjectPainter(Screen screen, Meter meter) {
        this.screen = screen;
        this.meter = meter;
        painter = screen.painter();
    }

    /** Draws {@code object} and its descendants down to {@code depth} levels. */
    public void draw(GemObject object, int depth, Rect clip) {
        int levels = Math.min(depth, GemObject.MAX_DEPTH);
        screen.draw(clip, () -> drawTree(object, object.bounds(), levels, new HashSet<>()));
    }

    /** Selects or deselects an object that is on the screen. */
    public void select(GemObject object, boolean selected, Rect clip) {
        if (object.has(ObjectState.SELECTED) == selected) {
            return;
        }
        object.set(ObjectState.SELECTED, selected);
        if (object.type() == ObjectType.ICON) {
            draw(object, 0, clip);
        } else {
            screen.draw(clip, () -> screen.invert(interior(object, object.bounds())));
        }
    }

    /** All that drawing {@code object} may touch: its bounds with its border, outline and shadow. */
    public static Rect extent(GemObject object) {
        int thickness = borderThickness(object);
        int margin = Math.max(-thickness, object.has(ObjectState.OUTLINED) ? OUTLINE_GAP + 1 : 0);
        int shadow = object.has(ObjectState.SHADOWED) ? 2 * Math.abs(thickness) : 0;
        Rect framed = object.bounds().inset(-margin);
        return new Rect(framed.x(), framed.y(), framed.width() + shadow, framed.height() + shadow);
    }

    /** {@code drawn} ends the walk of a tree whose links go round in a circle. */
    private void drawTree(GemObject object, Rect bounds, int depth, Set<Integer> drawn) {
        if (object.has(ObjectFlag.HIDETREE) || drawn.size() == GemObject.MAX_OBJECTS || !drawn.add(object.index())) {
            return;
        }
        meter.charge(Cost.OBJECT_DRAWN);
        drawBody(object, bounds);
        drawState(object, bounds);
        if (depth > 0) {
            for (GemObject child : object.children()) {
                drawTree(child, child.placement().translate(bounds.x(), bounds.y()), depth - 1, drawn);
            }
        }
    }

    private void drawBody(GemObject object, Rect bounds) {
        ObjectType type = object.type();
        if (type == null) {
            return;
        }
        switch (type) {
            case BOX, IBOX, BOXCHAR -> drawBox(object, type, bounds);
            case STRING, TITLE -> screen.text(bounds, object.label(), WritingMode.TRANSPARENT);
            case BUTTON -> {
                screen.fill(bounds, WHITE);
                screen.border(bounds, borderThickness(object), BLACK);
                screen.centredText(bounds, object.label(), WritingMode.TRANSPARENT);
            }
            case ICON -> drawIcon(object, bounds);
            default -> throw new UnsupportedCall("the drawing of a G_" + type + " object");
        }
    }

    private void drawBox(GemObject object, ObjectType type, Rect bounds) {
        ColourWord colours = new ColourWord(object.spec());
        if (type != ObjectType.IBOX) {
            painter.fill(interior(object, bounds), colours.pattern(), colours.fillPen(), WritingMode.REPLACE);
        }
        screen.border(bounds, borderThickness(object), colours.borderPen());
        if (type == ObjectType.BOXCHAR) {
            String letter = character(object.spec() >>> 24);
            SystemFont font = screen.metrics().font();
            painter.text(Screen.centred(bounds, letter, font), letter, font, colours.textPen(), colours.textMode());
        }
    }

    /** A selected icon exchanges its two colours. */
    private void drawIcon(GemObject object, Rect bounds) {
        IconBlock icon = new IconBlock(object.memory(), object.spec());
        boolean selected = object.has(ObjectState.SELECTED);
        int ink = selected ? icon.background() : icon.foreground();
        int paper = selected ? icon.foreground() : icon.background();
        Rect image = icon.imageArea().translate(bounds.x(), bounds.y());
        painter.image(image.origin(), icon.mask(), image.width(), image.height(), paper);
        painter.image(image.origin(), icon.data(), image.width(), image.height(), ink);
        if (icon.letter() != 0) {
            Point place = new Point(
                    image.x() + icon.letterPlace().x(),
                    image.y() + icon.letterPlace().y());
            painter.text(place, character(icon.letter()), SystemFont.SMALL, ink, WritingMode.TRANSPARENT);
        }
        String label = icon.label();
        if (!label.isEmpty()) {
            Rect area = icon.labelArea().translate(bounds.x(), bounds.y());
            screen.fill(area, paper);
            Point place = Screen.centred(area, label, SystemFont.SMALL);
            painter.text(place, label, SystemFont.SMALL, ink, WritingMode.TRANSPARENT);
        }
    }

    private void drawState(GemObject object, Rect bounds) {
        int thickness = borderThickness(object);
        Rect interior = interior(object, bounds);
        if (object.has(ObjectState.OUTLINED)) {
            screen.border(bounds.inset(-OUTLINE_GAP), -1, BLACK);
            screen.border(bounds, -OUTLINE_GAP, WHITE);
        }
        if (object.has(ObjectState.SHADOWED)) {
            int pen = new ColourWord(object.spec()).borderPen();
            screen.shadow(bounds.inset(Math.min(thickness, 0)), 2 * Math.abs(thickness), pen);
        }
        if (object.has(ObjectState.CHECKED)) {
            screen.text(interior.translate(2, 0), character(CHECK_MARK), WritingMode.TRANSPARENT);
        }
        if (object.has(ObjectState.CROSSED)) {
            drawCross(interior);
        }
        if (object.has(ObjectState.DISABLED)) {
            painter.fill(interior, Screen.CHECKS, WHITE, WritingMode.TRANSPARENT);
        }
        if (object.has(ObjectState.SELECTED) && object.type() != ObjectType.ICON) {
            screen.invert(interior);
        }
    }

    private void drawCross(Rect area) {
        int right = area.right() - 1;
        int bottom = area.bottom() - 1;
        painter.line(area.origin(), new Point(right, bottom), SOLID_LINE, WHITE, WritingMode.TRANSPARENT);
        painter.line(
                new Point(area.x(), bottom), new Point(right, area.y()), SOLID_LINE, WHITE, WritingMode.TRANSPARENT);
    }

    private static Rect interior(GemObject object, Rect bounds) {
        return bounds.inset(Math.max(borderThickness(object), 0));
    }

    /** Negative for a border outside the object's bounds. */
    private static int borderThickness(GemObject object) {
        ObjectType type = object.type();
        if (type == ObjectType.BUTTON) {
            return -1 - (object.has(ObjectFlag.EXIT) ? 1 : 0) - (object.has(ObjectFlag.DEFAULT) ? 1 : 0);
        }
        boolean box = type == ObjectType.BOX || type == ObjectType.IBOX || type == ObjectType.BOXCHAR;
        return box ? (byte) (object.spec() >> Short.SIZE) : 0;
    }

    private static String character(int code) {
        return String.valueOf(AtariCharset.toUnicode(code));
    }
}
