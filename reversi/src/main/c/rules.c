#include "rules.h"

#include <string.h>

enum { DIRECTIONS = 8 };

static const int8_t STEPS[DIRECTIONS] = {
    -ROW_STEP - 1, -ROW_STEP, -ROW_STEP + 1, -1, 1, ROW_STEP - 1, ROW_STEP, ROW_STEP + 1,
};

static void put(Board *board, Square square, Cell side)
{
    board->counts[board->cells[square]]--;
    board->counts[side]++;
    board->cells[square] = side;
}

void board_reset(Board *board)
{
    *board = (Board){.counts[EMPTY] = BOARD_SIZE * BOARD_SIZE};
    memset(board->cells, BORDER, CELLS);
    for (int row = 0; row < BOARD_SIZE; row++) {
        memset(&board->cells[SQUARE(0, row)], EMPTY, BOARD_SIZE);
    }
    /* The 1986 accessory's opening position, which mirrors Othello's. */
    put(board, SQUARE(3, 3), PLAYER);
    put(board, SQUARE(4, 4), PLAYER);
    put(board, SQUARE(4, 3), COMPUTER);
    put(board, SQUARE(3, 4), COMPUTER);
}

bool board_try(const Board *board, Cell side, Square square, Move *move)
{
    move->side = side;
    move->square = square;
    move->flip_count = 0;
    if (board->cells[square] != EMPTY) {
        return false;
    }
    Cell opponent = side == PLAYER ? COMPUTER : PLAYER;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int step = STEPS[direction];
        Square end = square + step;
        while (board->cells[end] == opponent) {
            end += step;
        }
        if (board->cells[end] == side) {
            for (Square flip = square + step; flip != end; flip += step) {
                move->flips[move->flip_count++] = flip;
            }
        }
    }
    return move->flip_count > 0;
}

void board_play(Board *board, const Move *move)
{
    put(board, move->square, move->side);
    for (int i = 0; i < move->flip_count; i++) {
        put(board, move->flips[i], move->side);
    }
}

bool board_can_move(const Board *board, Cell side)
{
    Move move;
    FOR_EACH_SQUARE(square) {
        if (board_try(board, side, square, &move)) {
            return true;
        }
    }
    return false;
}
