package facet.demos;

import facet.automation.screen.Picture;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Rows of pictures, each row under a caption, all in the shape of a monitor. */
final class Sheet {
    private static final int CAPTION = 18;
    private static final int GAP = 4;

    record Row(String caption, List<Picture> pictures) {}

    private Sheet() {}

    static void write(Path file, List<Row> rows, int tileWidth) throws IOException {
        int tileHeight = tileWidth * 276 / 416;
        int columns = rows.stream().mapToInt(row -> row.pictures.size()).max().orElse(1);
        BufferedImage sheet = new BufferedImage(
                Math.max(columns, 1) * (tileWidth + GAP),
                rows.size() * (CAPTION + tileHeight),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = sheet.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.setColor(Color.BLUE.darker());
        pen.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
        pen.setColor(Color.YELLOW);
        pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, CAPTION - GAP));
        int y = 0;
        for (Row row : rows) {
            pen.drawString(row.caption, 0, y + CAPTION - GAP);
            for (int i = 0; i < row.pictures.size(); i++) {
                pen.drawImage(
                        image(row.pictures.get(i)), i * (tileWidth + GAP), y + CAPTION, tileWidth, tileHeight, null);
            }
            y += CAPTION + tileHeight;
        }
        pen.dispose();
        ImageIO.write(sheet, "png", file.toFile());
    }

    private static BufferedImage image(Picture picture) {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                image.setRGB(x, y, picture.rgb(x, y));
            }
        }
        return image;
    }
}
