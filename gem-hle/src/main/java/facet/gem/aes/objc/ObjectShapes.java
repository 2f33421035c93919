package facet.gem.aes.objc;

import static facet.gem.aes.screen.Screen.BLACK;
import static facet.gem.aes.screen.Screen.WHITE;
import static facet.tos.object.GemObject.OUTLINE;

import facet.gem.aes.object.ObjectState;
import facet.gem.aes.object.ObjectType;
import facet.gem.aes.screen.Screen;
import facet.gem.art.SystemFont;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.vdi.Painter;
import facet.text.AtariCharset;
import facet.tos.object.ColourWord;
import facet.tos.object.GemObject;
import facet.tos.object.IconBlock;
import facet.tos.object.ImageBlock;
import facet.tos.object.Justification;
import facet.tos.object.TedInfo;
import facet.tos.raster.WritingMode;

/** How one object of each type, and each state, looks. All of it is drawn inside {@link Screen#draw}. */
final class ObjectShapes {
    private static final int CHECK_MARK = 8;
    private static final int CHECK_INDENT = 2;

    private final Screen screen;

    ObjectShapes(Screen screen) {
        this.screen = screen;
    }

    /** Any object but a user-defined one. One of a later AES's types shows only its state. */
    void draw(GemObject object, Rect bounds) {
        ObjectType type = object.type();
        if (type != null) {
            drawBody(object, type, bounds);
        }
        // A selected icon has exchanged its colours instead.
        int shown = type == ObjectType.ICON ? ~ObjectState.SELECTED.mask() : ~0;
        drawState(object, bounds, object.state() & shown);
    }

    void drawState(GemObject object, Rect bounds, int state) {
        Rect interior = object.interior(bounds);
        if (ObjectState.OUTLINED.isIn(state)) {
            frame(bounds.inset(-OUTLINE), 1, BLACK);
            frame(bounds.inset(1 - OUTLINE), OUTLINE - 1, WHITE);
        }
        if (ObjectState.SHADOWED.isIn(state) && object.thickness() != 0) {
            drawShadow(interior, Math.abs(object.thickness()), colours(object).borderPen());
        }
        if (ObjectState.CHECKED.isIn(state)) {
            Point place = new Point(interior.x() + CHECK_INDENT, interior.y());
            screen.text(place, character(CHECK_MARK), screen.font(), BLACK, WritingMode.TRANSPARENT);
        }
        if (ObjectState.CROSSED.isIn(state)) {
            int right = interior.right() - 1;
            int bottom = interior.bottom() - 1;
            screen.line(interior.origin(), new Point(right, bottom), WHITE, WritingMode.TRANSPARENT);
            screen.line(
                    new Point(interior.x(), bottom), new Point(right, interior.y()), WHITE, WritingMode.TRANSPARENT);
        }
        if (ObjectState.DISABLED.isIn(state)) {
            screen.shade(byCorners(interior), Screen.IP_CHECKS, WHITE, WritingMode.TRANSPARENT);
        }
        if (ObjectState.SELECTED.isIn(state)) {
            invert(object, bounds);
        }
    }

    void invert(GemObject object, Rect bounds) {
        screen.invert(byCorners(object.interior(bounds)));
    }

    private void drawBody(GemObject object, ObjectType type, Rect bounds) {
        Rect interior = object.interior(bounds);
        ColourWord colours = colours(object);
        if (type.hasBorder()) {
            frame(bounds, object.thickness(), colours.borderPen());
            if (type != ObjectType.IBOX) {
                screen.shade(byCorners(interior), colours.density(), colours.fillPen(), WritingMode.REPLACE);
            }
        }
        if (type != ObjectType.STRING) {
            screen.workstation().text(colours.textPen(), colours.textMode());
        }
        switch (type) {
            case STRING, TITLE, BUTTON -> drawString(object.label(), bounds, type == ObjectType.BUTTON);
            case TEXT, BOXTEXT, FTEXT, FBOXTEXT -> {
                TedInfo info = object.tedInfo();
                String text = type == ObjectType.FTEXT || type == ObjectType.FBOXTEXT ? info.formatted() : info.text();
                fit(
                        text,
                        interior,
                        info.justification(),
                        screen.font(info.hasSmallFont()),
                        colours.textPen(),
                        colours.textMode());
            }
            case BOXCHAR -> {
                String letter = character(object.spec() >>> 24);
                fit(letter, interior, Justification.CENTRE, screen.font(), colours.textPen(), colours.textMode());
            }
            case IMAGE -> drawImage(new ImageBlock(object.memory(), object.spec()), bounds);
            case ICON -> drawIcon(object, bounds);
            case BOX, IBOX, USERDEF -> {}
        }
    }

    /** Unlike the text of a TEDINFO, a string may stick out of its object. */
    private void drawString(String text, Rect bounds, boolean centred) {
        SystemFont font = screen.font();
        int indent = centred ? (bounds.width() - text.length() * font.cellWidth()) / 2 : 0;
        Point place = new Point(bounds.x() + indent, bounds.y() + (bounds.height() - font.cellHeight()) / 2);
        screen.text(place, text, font, BLACK, WritingMode.TRANSPARENT);
    }

    /** Draws as many whole characters as {@code area} has room for. */
    private void fit(String text, Rect area, Justification justification, SystemFont font, int pen, WritingMode mode) {
        Rect cells = justification.place(area, text.length(), font.cellWidth(), font.cellHeight());
        if (cells.height() == font.cellHeight() && cells.width() > 0) {
            screen.text(cells.origin(), text.substring(0, cells.width() / font.cellWidth()), font, pen, mode);
        }
    }

    private void drawImage(ImageBlock image, Rect bounds) {
        Painter painter = screen.painter();
        Rect clip = painter.clip();
        painter.setClip(clip.intersect(new Rect(bounds.x(), bounds.y(), image.width(), image.height())));
        Point corner = new Point(bounds.x() - image.firstColumn(), bounds.y());
        painter.image(corner, image.firstRow(), image.width(), image.height(), image.pen());
        painter.setClip(clip);
    }

    private void drawIcon(GemObject object, Rect bounds) {
        IconBlock icon = new IconBlock(object.memory(), object.spec());
        boolean selected = object.has(ObjectState.SELECTED);
        int ink = selected ? icon.background() : icon.foreground();
        int paper = selected ? icon.foreground() : icon.background();
        Rect image = icon.imageArea().translate(bounds.x(), bounds.y());
        Rect labelArea = icon.labelArea().translate(bounds.x(), bounds.y());
        String label = icon.label();
        if (paper != WHITE || !object.has(ObjectState.WHITEBAK)) {
            screen.painter().image(image.origin(), icon.mask(), image.width(), image.height(), paper);
            if (!label.isEmpty()) {
                screen.fill(byCorners(labelArea), paper);
            }
        }
        screen.painter().image(image.origin(), icon.data(), image.width(), image.height(), ink);
        Point place = image.origin().plus(icon.letterPlace());
        screen.text(place, character(icon.letter()), SystemFont.SMALL, ink, WritingMode.TRANSPARENT);
        fit(label, labelArea, Justification.CENTRE, SystemFont.SMALL, ink, WritingMode.TRANSPARENT);
    }

    private void drawShadow(Rect interior, int thickness, int pen) {
        Rect framed = interior.extend(thickness);
        int depth = 2 * thickness;
        screen.fill(byCorners(new Rect(framed.x(), framed.bottom(), framed.width(), depth)), pen);
        screen.fill(byCorners(new Rect(framed.right(), framed.y(), depth, framed.height() + depth)), pen);
    }

    /** An outward border includes the object's own edge, which shows where nothing fills it. */
    private void frame(Rect bounds, int thickness, int pen) {
        int innermost = thickness < 0 ? 0 : thickness - 1;
        for (int inset = Math.min(thickness, 0); inset <= innermost; inset++) {
            screen.outline(byCorners(bounds.inset(inset)), pen);
        }
    }

    private static ColourWord colours(GemObject object) {
        if (object.hasTedInfo()) {
            return object.tedInfo().colours();
        }
        return object.isBox() ? new ColourWord(object.spec()) : ColourWord.PLAIN;
    }

    /** GEM draws by corners, so an area without width is not empty. Resources use such boxes as lines. */
    private static Rect byCorners(Rect area) {
        return Rect.ofCorners(area.x(), area.y(), area.right() - 1, area.bottom() - 1);
    }

    private static String character(int code) {
        return code == 0 ? "" : String.valueOf(AtariCharset.toUnicode(code));
    }
}
