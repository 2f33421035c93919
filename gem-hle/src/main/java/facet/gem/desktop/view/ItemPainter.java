package facet.gem.desktop.view;

import facet.disk.name.DosName;
import facet.gem.aes.screen.Screen;
import facet.gem.art.Icon;
import facet.gem.art.SystemFont;
import facet.gem.geometry.Point;
import facet.gem.vdi.Painter;
import facet.tos.raster.WritingMode;
import java.util.Locale;

/** Draws the items of a window, inside {@link Screen#draw}. */
record ItemPainter(Screen screen) {
    private static final char FOLDER_MARK = 7;
    private static final int SPARE_BESIDE_DOT = 2;

    void draw(PlacedItem shown, boolean selected) {
        Item item = shown.item();
        int ink = selected ? Screen.WHITE : Screen.BLACK;
        int paper = selected ? Screen.BLACK : Screen.WHITE;
        Painter painter = screen.painter();
        screen.fill(shown.label(), paper);
        if (shown.picture().isEmpty()) {
            painter.text(shown.label().origin(), line(item), screen.font(), ink, WritingMode.TRANSPARENT);
            return;
        }
        Icon icon = item.isFolder() ? Icon.FOLDER : item.isProgram() ? Icon.PROGRAM : Icon.DOCUMENT;
        painter.image(shown.picture().origin(), icon.mask(), paper);
        painter.image(shown.picture().origin(), icon.data(), ink);
        Point start = Screen.centred(shown.label(), item.name(), SystemFont.SMALL);
        if (start.x() > shown.label().x()) {
            painter.text(start, item.name(), SystemFont.SMALL, ink, WritingMode.TRANSPARENT);
        } else {
            // A name that filled its label would run into its neighbour's.
            painter.tightText(start, item.name(), SystemFont.SMALL, ink, DosName.STEM_LENGTH, SPARE_BESIDE_DOT);
        }
    }

    private static String line(Item item) {
        String name = DosName.pad(item.name());
        return String.format(
                Locale.ROOT,
                " %c %s %s%9s  %s  %s",
                item.isFolder() ? FOLDER_MARK : ' ',
                name.substring(0, DosName.STEM_LENGTH),
                name.substring(DosName.STEM_LENGTH),
                item.isFolder() ? "" : Integer.toUnsignedString(item.size()),
                item.date(),
                item.time());
    }
}
