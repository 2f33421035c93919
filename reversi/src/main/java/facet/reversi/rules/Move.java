package facet.reversi.rules;

import org.jspecify.annotations.Nullable;

/**
 * What one side did on its turn.
 *
 * @param square none for a pass
 * @param turned the discs that changed sides, as a bitboard
 */
public record Move(Side side, @Nullable Square square, long turned) {
    @Override
    public String toString() {
        return square == null ? "pass" : square.toString();
    }
}
