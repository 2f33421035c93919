#include "game.h"

#include <aes.h>

#include "strategy.h"

/* Long enough to see what one's own move turned. */
enum { PAUSE_MILLISECONDS = 600 };

/* The info line holds 12 characters in low resolution and 24 in the others. */
static const char YOUR_MOVE[] = "Your move...";
static const char YOUR_MOVE_AFTER_PASS[] = "Your move... I passed.";
static const char YOUR_MOVE_IS_A_PASS[] = "Your move... Key = pass";
static const char MY_MOVE[] = "My move...";
static const char MY_PASS[] = "I must pass.";

void game_reset(Game *game)
{
    board_reset(&game->board);
    game->is_over = false;
    game->info = YOUR_MOVE;
}

static void say(Game *game, const Window *window, const char *info)
{
    game->info = info;
    window_set_info(window, info);
}

static void restart(Game *game, const Window *window)
{
    game_reset(game);
    window_redraw(window, view_area(&window->view), &game->board);
    window_set_info(window, game->info);
}

static void finish(Game *game, const Window *window)
{
    int lead = game->board.counts[PLAYER] - game->board.counts[COMPUTER];
    game->is_over = true;
    say(game, window, lead > 0 ? "You WIN!" : lead < 0 ? "You LOSE!" : "Null game!");
}

static void play(Game *game, const Window *window, const Move *move)
{
    board_play(&game->board, move);
    window_show_move(window, &game->board, move);
}

static void reply(Game *game, const Window *window, bool player_passed)
{
    Board *board = &game->board;
    bool can_move = board_can_move(board, COMPUTER);
    if (board->counts[EMPTY] == 0 || (player_passed && !can_move)) {
        finish(game, window);
        return;
    }
    say(game, window, can_move ? MY_MOVE : MY_PASS);
    /* Not a timer in evnt_multi: scripts take a program that waits there to have finished its turn. */
    evnt_timer(PAUSE_MILLISECONDS);
    Move move;
    if (strategy_choose(board, &move)) {
        play(game, window, &move);
    }
    if (board->counts[EMPTY] == 0) {
        finish(game, window);
    } else if (!board_can_move(board, PLAYER)) {
        say(game, window, YOUR_MOVE_IS_A_PASS);
    } else {
        say(game, window, can_move ? YOUR_MOVE : YOUR_MOVE_AFTER_PASS);
    }
}

void game_click(Game *game, const Window *window, Point point)
{
    Move move;
    if (game->is_over) {
        restart(game, window);
    } else if (board_try(&game->board, PLAYER, view_square_at(&window->view, point), &move)) {
        play(game, window, &move);
        reply(game, window, false);
    }
}

void game_pass(Game *game, const Window *window)
{
    if (!game->is_over) {
        reply(game, window, true);
    }
}
