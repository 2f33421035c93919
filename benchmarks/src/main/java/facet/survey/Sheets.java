package facet.survey;

import facet.automation.screen.Picture;
import facet.gem.geometry.Rect;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Contact sheets: pictures side by side, EmuTOS's on the left, cut down to what differs, in rows. */
final class Sheets {
    private static final int SIDE = 1310;
    private static final int CAPTION = 16;
    private static final int GAP = 6;
    private static final int MARGIN = 24;
    private static final int WIDEST = 320;
    private static final int TALLEST = 200;

    private final Path folder;
    private BufferedImage sheet = blank(SIDE, SIDE);
    private int number = 1;
    private int x;
    private int y;
    private int bottom;

    Sheets(Path folder) {
        this.folder = folder;
    }

    /** At full size, with a red frame round the area. */
    static BufferedImage sideBySide(List<Picture> pictures, Rect area) {
        return sideBySide(pictures, area, boundsOf(pictures));
    }

    /** Returns the number of the sheet that has got them. An empty area stands for the whole screen. */
    int add(String caption, List<Picture> pictures, Rect area) throws IOException {
        Rect screen = boundsOf(pictures);
        Rect part = area.isEmpty() ? screen : area.inset(-MARGIN).intersect(screen);
        BufferedImage tile = sideBySide(pictures, area, part);
        // Any other scale would turn the grey patterns into blotches.
        double scale = part.width() > WIDEST || part.height() > TALLEST ? 0.5 : 1;
        int width = (int) (tile.getWidth() * scale);
        int height = (int) (tile.getHeight() * scale);
        int room = Math.max(width, caption.length() * CAPTION / 2);
        if (x + room > SIDE) {
            x = 0;
            y = bottom;
        }
        if (y + CAPTION + height > SIDE) {
            finish();
        }
        Graphics2D pen = sheet.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, CAPTION - 3));
        pen.setColor(Color.YELLOW);
        pen.drawString(caption, x, y + CAPTION - 3);
        pen.drawImage(tile, x, y + CAPTION, width, height, null);
        pen.dispose();
        x += room + 2 * GAP;
        bottom = Math.max(bottom, y + CAPTION + height + GAP);
        return number;
    }

    /** Writes the sheet in hand, if it has anything. */
    void finish() throws IOException {
        if (bottom > 0) {
            Path file = folder.resolve("sheet-" + number++ + ".png");
            ImageIO.write(sheet.getSubimage(0, 0, SIDE, Math.min(SIDE, bottom)), "png", file.toFile());
        }
        sheet = blank(SIDE, SIDE);
        x = 0;
        y = 0;
        bottom = 0;
    }

    private static BufferedImage sideBySide(List<Picture> pictures, Rect area, Rect part) {
        BufferedImage image = blank(pictures.size() * (part.width() + GAP) - GAP, part.height());
        for (int i = 0; i < pictures.size(); i++) {
            Picture picture = pictures.get(i);
            int left = i * (part.width() + GAP) - part.x();
            for (int row = part.y(); row < Math.min(part.bottom(), picture.height()); row++) {
                for (int column = part.x(); column < Math.min(part.right(), picture.width()); column++) {
                    image.setRGB(left + column, row - part.y(), picture.rgb(column, row));
                }
            }
            if (!area.isEmpty()) {
                Graphics2D pen = image.createGraphics();
                pen.setColor(Color.RED);
                pen.drawRect(left + area.x() - 2, area.y() - part.y() - 2, area.width() + 3, area.height() + 3);
                pen.dispose();
            }
        }
        return image;
    }

    private static Rect boundsOf(List<Picture> pictures) {
        return pictures.stream()
                .map(picture -> new Rect(0, 0, picture.width(), picture.height()))
                .reduce(Rect.EMPTY, Rect::union);
    }

    private static BufferedImage blank(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.BLUE.darker());
        pen.fillRect(0, 0, width, height);
        pen.dispose();
        return image;
    }
}
