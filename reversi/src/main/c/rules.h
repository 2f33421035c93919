/* The board and what may be played on it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { EMPTY, PLAYER, COMPUTER, BORDER } Cell;

/* A ring of BORDER cells ends every line, so a square's neighbours are at fixed offsets. */
enum { BOARD_SIZE = 8, ROW_STEP = BOARD_SIZE + 2, CELLS = ROW_STEP * ROW_STEP, NO_SQUARE = 0 };

/* An index into Board.cells. */
typedef int Square;

#define SQUARE(column, row) (((row) + 1) * ROW_STEP + (column) + 1)
#define COLUMN_OF(square) ((square) % ROW_STEP - 1)
#define ROW_OF(square) ((square) / ROW_STEP - 1)

/* From the top left to the bottom right. Includes the BORDER cells between the rows. */
#define FOR_EACH_SQUARE(square) \
    for (Square square = SQUARE(0, 0); square <= SQUARE(BOARD_SIZE - 1, BOARD_SIZE - 1); square++)

typedef struct {
    uint8_t cells[CELLS];
    int16_t counts[COMPUTER + 1]; /* of EMPTY, PLAYER and COMPUTER cells */
} Board;

/* No move turns more: at most 6 discs on each of the 4 lines through its square. */
enum { MAX_FLIPS = 24 };

typedef struct {
    Cell side;
    Square square;
    int flip_count; /* 0 if the move is illegal */
    uint8_t flips[MAX_FLIPS];
} Move;

void board_reset(Board *board);

/* Works out what a disc on this square would turn, and tells whether that is a legal move. */
bool board_try(const Board *board, Cell side, Square square, Move *move);

void board_play(Board *board, const Move *move);
bool board_can_move(const Board *board, Cell side);
