/* Draws the game in a window's work area. */
#pragma once

#include <rect.h>

#include "rules.h"

typedef struct Layout Layout;

typedef struct {
    int16_t vdi;
    const Layout *layout;
    bool has_colour;
    Point origin; /* the work area's top left corner */
} View;

/* False if the VDI has no workstation left. */
bool view_open(View *view);
void view_close(const View *view);

/* The work area that the view fills. */
Rect view_area(const View *view);

/* NO_SQUARE outside the board. */
Square view_square_at(const View *view, Point point);

void view_draw_all(const View *view, Rect clip, const Board *board);

/* The discs and scores that a move, already played on the board, has changed. */
void view_draw_move(const View *view, Rect clip, const Board *board, const Move *move);
