/* The course of a game: turns, passes and the verdict. It outlives the window that shows it. */
#pragma once

#include "window.h"

typedef struct {
    Board board;
    bool is_over;
    const char *info; /* the window's info line */
} Game;

void game_reset(Game *game);

/* Plays a whole turn, the computer's reply included. On a finished game, starts a new one instead. */
void game_click(Game *game, const Window *window, Point point);

/* Does nothing on a finished game, so that one key too many does not wipe out the verdict. */
void game_pass(Game *game, const Window *window);
