package facet.tests.launcher;

import facet.gem.geometry.Point;
import facet.hardware.video.Frame;
import java.util.Optional;

/** Reversi's board as a player sees it in high resolution. */
record ShownBoard(Frame frame) {
    private static final Point CORNER = new Point(227, 147);
    private static final int SQUARE = 20;
    private static final int SIZE = 8;

    private enum Disc {
        NONE,
        BLACK,
        WHITE
    }

    /** The middle of the first square where Black may play. */
    Optional<Point> legalMove() {
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (discAt(column, row) == Disc.NONE && turnsAny(column, row)) {
                    return Optional.of(middleOf(column, row));
                }
            }
        }
        return Optional.empty();
    }

    private boolean turnsAny(int column, int row) {
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                int distance = 1;
                while (discAt(column + distance * across, row + distance * down) == Disc.WHITE) {
                    distance++;
                }
                if (distance > 1 && discAt(column + distance * across, row + distance * down) == Disc.BLACK) {
                    return true;
                }
            }
        }
        return false;
    }

    /** An empty square is patterned, so it has both colours around its middle. */
    private Disc discAt(int column, int row) {
        if (column < 0 || column >= SIZE || row < 0 || row >= SIZE) {
            return Disc.NONE;
        }
        Point middle = middleOf(column, row);
        int colour = frame.rgb(middle.x(), middle.y());
        for (int y = -4; y < 4; y++) {
            for (int x = -4; x < 4; x++) {
                if (frame.rgb(middle.x() + x, middle.y() + y) != colour) {
                    return Disc.NONE;
                }
            }
        }
        return colour == 0 ? Disc.BLACK : Disc.WHITE;
    }

    private static Point middleOf(int column, int row) {
        return new Point(CORNER.x() + column * SQUARE + SQUARE / 2, CORNER.y() + row * SQUARE + SQUARE / 2);
    }
}
