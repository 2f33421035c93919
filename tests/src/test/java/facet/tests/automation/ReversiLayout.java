package facet.tests.automation;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;

/** Where both accessories put their board, as the reference pictures show it. Squares count from the top left. */
record ReversiLayout(Point corner, int squareWidth, int squareHeight) {
    private static final int WHITE = 0xFFFFFF;

    static ReversiLayout of(Resolution resolution) {
        return switch (resolution) {
            case LOW -> new ReversiLayout(new Point(114, 74), 10, 10);
            case MEDIUM -> new ReversiLayout(new Point(227, 74), 20, 10);
            case HIGH -> new ReversiLayout(new Point(227, 147), 20, 20);
        };
    }

    Point centre(int square) {
        return new Rect(
                        corner.x() + square % 8 * squareWidth,
                        corner.y() + square / 8 * squareHeight,
                        squareWidth,
                        squareHeight)
                .centre();
    }

    /** The 64 squares in the referee's notation. The pointer must be off the board. */
    String read(Frame frame) {
        StringBuilder squares = new StringBuilder();
        for (int square = 0; square < 64; square++) {
            Point centre = centre(square);
            int rgb = frame.rgb(centre.x(), centre.y());
            // An empty square is a colour, or in monochrome a chequered grey.
            boolean plain = rgb == frame.rgb(centre.x() + 1, centre.y());
            squares.append(plain && rgb == 0 ? Referee.BLACK : plain && rgb == WHITE ? Referee.WHITE : Referee.EMPTY);
        }
        return squares.toString();
    }
}
