package facet.gem.desktop;

import facet.gem.aes.object.GemObject;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.object.ObjectType;
import facet.gem.aes.object.TreeBuilder;
import facet.gem.aes.screen.Metrics;
import facet.gem.art.Bitmap;
import facet.gem.art.Icon;
import facet.gem.geometry.Rect;
import facet.gem.memory.SystemRam;
import facet.hardware.memory.Memory;
import facet.state.State;
import java.util.List;

/** The addresses of the desktop's object trees, and the object number of its one working menu entry. */
record DesktopResources(int menu, int infoEntry, int background, int infoDialog) {
    static final DesktopResources NONE = new DesktopResources(0, 0, 0, 0);

    /** ob_spec of a box: its border's thickness, and its colour word. */
    private static final int WHITE_BOX = 0x00_1100;

    private static final int DROP_DOWN_BOX = 0xFF_1100;
    private static final int DIALOG_BOX = 0x02_1100;
    private static final int GREEN_CHECKS = 0x00_1143;

    private static final String SEPARATOR = "-";
    private static final String SLOT = "";

    private record Menu(String title, int columns, List<String> entries) {
        Menu(String title, int columns, String... entries) {
            this(title, columns, List.of(entries));
        }
    }

    private static final List<Menu> MENUS = List.of(
            new Menu("Desk", 20, "Desktop Info...", SEPARATOR, SLOT, SLOT, SLOT, SLOT, SLOT, SLOT),
            new Menu("File", 16, "Open", "Show Info...", SEPARATOR, "New Folder...", "Close", "Close Window"),
            new Menu("View", 16, "Show as Icons", "Show as Text", SEPARATOR, "Sort by Name", "Sort by Date"),
            new Menu("Options", 19, "Set Preferences", "Save Desktop"));

    private static final List<String> INFO_LINES =
            List.of("Facet", "An Atari ST with GEM built in", "Free software, MIT licence");

    private static final int ICON_WIDTH = 72;
    private static final int ICON_HEIGHT = 40;
    private static final int ICON_GAP = 6;

    /** Builds them in guest RAM, with an icon for each drive in {@code driveMap}. */
    static DesktopResources build(Memory memory, Metrics metrics, int driveMap) {
        TreeBuilder builder = new TreeBuilder(memory, SystemRam.DESKTOP_RESOURCES, SystemRam.STACKS);
        GemObject info = menu(builder, metrics);
        return new DesktopResources(
                info.tree(), info.index(), background(builder, metrics, driveMap), infoDialog(builder, metrics));
    }

    /** Returns the first entry of the Desk menu. The entries of the other menus are disabled. */
    private static GemObject menu(TreeBuilder builder, Metrics metrics) {
        int width = metrics.screen().width();
        int barHeight = metrics.boxHeight();
        GemObject root = builder.root(ObjectType.IBOX, 0, metrics.screen());
        GemObject bar = builder.add(root, ObjectType.BOX, WHITE_BOX, new Rect(0, 0, width, barHeight - 1));
        GemObject titles = builder.add(bar, ObjectType.IBOX, 0, Rect.EMPTY);
        int column = 0;
        for (Menu menu : MENUS) {
            String title = " " + menu.title() + " ";
            Rect cells = metrics.cells(column, 0, title.length(), 1);
            builder.add(titles, ObjectType.TITLE, title, new Rect(cells.x(), 0, cells.width(), barHeight));
            column += title.length();
        }
        Rect titleCells = metrics.cells(2, 0, column, 1);
        titles.place(new Rect(titleCells.x(), 0, titleCells.width(), barHeight));

        GemObject dropDowns = builder.add(root, ObjectType.IBOX, 0, metrics.desktop());
        for (int i = 0; i < MENUS.size(); i++) {
            dropDown(
                    builder,
                    metrics,
                    dropDowns,
                    MENUS.get(i),
                    titles.children().get(i).bounds().x());
        }
        return dropDowns.children().get(0).children().get(0).set(ObjectState.DISABLED, false);
    }

    private static void dropDown(TreeBuilder builder, Metrics metrics, GemObject parent, Menu menu, int left) {
        Rect cells = metrics.cells(0, 0, menu.columns(), menu.entries().size());
        int x = Math.min(left, metrics.screen().width() - cells.width() - 1);
        GemObject box = builder.add(parent, ObjectType.BOX, DROP_DOWN_BOX, cells.translate(x, 0));
        int row = 0;
        for (String entry : menu.entries()) {
            String text = entry.equals(SEPARATOR) ? SEPARATOR.repeat(menu.columns()) : "  " + entry;
            builder.add(box, ObjectType.STRING, text, metrics.cells(0, row++, menu.columns(), 1))
                    .set(ObjectState.DISABLED, !entry.equals(SLOT));
        }
    }

    private static int background(TreeBuilder builder, Metrics metrics, int driveMap) {
        GemObject root = builder.root(ObjectType.BOX, GREEN_CHECKS, metrics.screen());
        Rect desktop = metrics.desktop();
        Rect trash = new Rect(0, desktop.bottom() - ICON_HEIGHT - ICON_GAP, ICON_WIDTH, ICON_HEIGHT);
        Rect place = new Rect(0, desktop.y() + ICON_GAP, ICON_WIDTH, ICON_HEIGHT);
        for (int left = driveMap & 0xFFFF; left != 0; left &= left - 1) {
            char letter = (char) ('A' + Integer.numberOfTrailingZeros(left));
            builder.add(root, Icon.DISK, letter, "DISK " + letter, place);
            place = place.translate(0, ICON_HEIGHT + ICON_GAP);
            if (place.bottom() > trash.y()) {
                place = new Rect(place.right() + ICON_GAP, desktop.y() + ICON_GAP, ICON_WIDTH, ICON_HEIGHT);
            }
        }
        builder.add(root, Icon.TRASH, '\0', "TRASH", trash);
        return root.tree();
    }

    private static int infoDialog(TreeBuilder builder, Metrics metrics) {
        int columns = 35;
        Bitmap logo = Icon.FACET.data();
        int row = 2 + logo.height() / metrics.font().cellHeight();
        int rows = row + 2 * INFO_LINES.size() + 2;
        GemObject root = builder.root(ObjectType.BOX, DIALOG_BOX, metrics.cells(0, 0, columns, rows))
                .set(ObjectState.OUTLINED, true);
        Rect logoRow = metrics.cells(0, 1, columns, 1);
        builder.add(root, Icon.FACET, '\0', "", new Rect(0, logoRow.y(), logoRow.width(), logo.height()));
        for (String line : INFO_LINES) {
            builder.add(root, ObjectType.STRING, line, centred(metrics, columns, row, line.length()));
            row += 2;
        }
        builder.add(root, ObjectType.BUTTON, "OK", centred(metrics, columns, row, 9))
                .set(ObjectFlag.SELECTABLE, true)
                .set(ObjectFlag.EXIT, true)
                .set(ObjectFlag.DEFAULT, true);
        return root.tree();
    }

    private static Rect centred(Metrics metrics, int columns, int row, int length) {
        return metrics.cells(0, row, length, 1)
                .translate((columns - length) * metrics.font().cellWidth() / 2, 0);
    }

    DesktopResources exchange(State state) {
        return new DesktopResources(
                state.int32(menu), state.int32(infoEntry), state.int32(background), state.int32(infoDialog));
    }
}
