package facet.reversi.accessory;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.reversi.rules.Position;
import facet.reversi.rules.Side;
import facet.reversi.rules.Square;

/** Where both accessories put their board when their window opens. */
public record BoardLayout(Point corner, int squareWidth, int squareHeight) {
    private static final int BLACK = 0x000000;
    private static final int WHITE = 0xFFFFFF;

    public static BoardLayout of(Resolution resolution) {
        return switch (resolution) {
            case LOW -> new BoardLayout(new Point(114, 74), 10, 10);
            case MEDIUM -> new BoardLayout(new Point(227, 74), 20, 10);
            case HIGH -> new BoardLayout(new Point(227, 147), 20, 20);
        };
    }

    public Point centre(Square square) {
        int left = corner.x() + (square.file() - 1) * squareWidth;
        int top = corner.y() + (Square.EDGE - square.rank()) * squareHeight;
        return new Rect(left, top, squareWidth, squareHeight).centre();
    }

    /** The discs on the screen, with Black to move. The pointer must be off the board. */
    public Position read(Frame frame) {
        return new Position(discs(frame, BLACK), discs(frame, WHITE), Side.BLACK);
    }

    private long discs(Frame frame, int rgb) {
        long discs = 0;
        for (Square square : Square.allIn(~0L)) {
            Point centre = centre(square);
            // Two pixels, because in monochrome an empty square is chequered.
            if (frame.rgb(centre.x(), centre.y()) == rgb && frame.rgb(centre.x() + 1, centre.y()) == rgb) {
                discs |= square.bit();
            }
        }
        return discs;
    }
}
