/*
 * A move is worth its square's value, weighed with the discs that it turns, less the worth of the player's best
 * answer. The values follow the board: see square_value.
 */
#include "strategy.h"

#include <xbios.h>

enum {
    SQUARE_WEIGHT = 3,
    SAFE_VALUE = 8,
    ENDGAME_EMPTIES = 12,
    ENDGAME_FLIP_WEIGHT = 6,
    /* What having no answer is worth to the player. */
    FORCED_PASS = -40,
};

static const int8_t OPENING_VALUES[CELLS] = {
    0,  0,   0,  0,  0,  0,  0,   0,  0, 0,
    0, 30,  -6,  4,  2,  2,  4,  -6, 30, 0,
    0, -6, -14, -2, -1, -1, -2, -14, -6, 0,
    0,  4,  -2,  1,  0,  0,  1,  -2,  4, 0,
    0,  2,  -1,  0,  0,  0,  0,  -1,  2, 0,
    0,  2,  -1,  0,  0,  0,  0,  -1,  2, 0,
    0,  4,  -2,  1,  0,  0,  1,  -2,  4, 0,
    0, -6, -14, -2, -1, -1, -2, -14, -6, 0,
    0, 30,  -6,  4,  2,  2,  4,  -6, 30, 0,
    0,  0,   0,  0,  0,  0,  0,   0,  0, 0,
};

/* A corner, and the steps that lead away from it along its two edges. */
typedef struct {
    Square square;
    int across, down;
} Corner;

enum { CORNER_COUNT = 4, LAST = BOARD_SIZE - 1 };

static const Corner CORNERS[CORNER_COUNT] = {
    {SQUARE(0, 0), 1, ROW_STEP},
    {SQUARE(LAST, 0), -1, ROW_STEP},
    {SQUARE(0, LAST), 1, -ROW_STEP},
    {SQUARE(LAST, LAST), -1, -ROW_STEP},
};

static Square end_of_run(const Board *board, Square from, int step, Cell side)
{
    while (board->cells[from] == side) {
        from += step;
    }
    return from;
}

/*
 * A corner's neighbours are bad only while they can give it away, and a disc that extends an edge from its own
 * side's corner can never be turned.
 */
static int square_value(const Board *board, Square square, Cell side)
{
    int value = OPENING_VALUES[square];
    for (const Corner *corner = CORNERS; corner < CORNERS + CORNER_COUNT; corner++) {
        if (board->cells[corner->square] == EMPTY) {
            continue;
        }
        int offset = square - corner->square;
        if (offset == corner->across || offset == corner->down || offset == corner->across + corner->down) {
            value = 0;
        }
        if (value < SAFE_VALUE && (square == end_of_run(board, corner->square, corner->across, side) ||
                                   square == end_of_run(board, corner->square, corner->down, side))) {
            value = SAFE_VALUE;
        }
    }
    return value;
}

static int worth(const Board *board, const Move *move)
{
    int flips = move->flip_count;
    return SQUARE_WEIGHT * square_value(board, move->square, move->side) +
           (board->counts[EMPTY] <= ENDGAME_EMPTIES ? ENDGAME_FLIP_WEIGHT * flips : flips);
}

/* Each further answer adds a point, so the computer also likes to leave the player little choice. */
static int best_answer(const Board *board)
{
    int best = FORCED_PASS;
    int answers = 0;
    Move answer;
    FOR_EACH_SQUARE(square) {
        if (board->cells[square] == EMPTY && board_try(board, PLAYER, square, &answer)) {
            int value = worth(board, &answer);
            best = value > best ? value : best;
            answers++;
        }
    }
    return best + answers;
}

bool strategy_choose(const Board *board, Move *chosen)
{
    Square best[BOARD_SIZE * BOARD_SIZE];
    int best_count = 0;
    int best_value = INT16_MIN;
    Move move;
    FOR_EACH_SQUARE(square) {
        if (!board_try(board, COMPUTER, square, &move)) {
            continue;
        }
        Board after = *board;
        board_play(&after, &move);
        int value = worth(board, &move) - best_answer(&after);
        if (value > best_value) {
            best_value = value;
            best_count = 0;
        }
        if (value == best_value) {
            best[best_count++] = square;
        }
    }
    return best_count > 0 && board_try(board, COMPUTER, best[Random() % best_count], chosen);
}
