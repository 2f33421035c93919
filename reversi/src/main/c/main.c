/* Reversi as a desk accessory, after Christophe Bonnet's article in START, Fall 1986. This is the event loop. */
#include <aes.h>

#include "game.h"

static Game game;
static Window window = {.handle = NO_WINDOW};

/* The AES reports a button's level. Waiting for the release in between makes a long press one click. */
static bool awaits_release;
static bool pointer_is_inside;
static bool hand_is_shown;

static void open_or_top(void)
{
    if (window_is_open(&window)) {
        window_top(&window);
    } else if (!window_open(&window, game.info)) {
        form_alert(1, "[1][Reversi needs a window.|Close one and try again.][ OK ]");
    }
}

static void handle_window_message(const Message *message)
{
    switch (message->type) {
    case WM_REDRAW:
        window_redraw(&window, message->rect, &game.board);
        break;
    case WM_TOPPED:
        window_top(&window);
        awaits_release = true; /* the press that tops the window is not a move */
        break;
    case WM_MOVED:
        window_move(&window, message->rect);
        break;
    case WM_CLOSED:
        window_close(&window);
        break;
    }
}

static void handle_message(const Message *message)
{
    if (message->type == AC_OPEN) {
        open_or_top();
    } else if (!window_is_open(&window)) {
        return;
    } else if (message->type == AC_CLOSE) {
        window_forget(&window);
    } else if (message->handle == window.handle) {
        handle_window_message(message);
    }
}

static void update_pointer(Point pointer)
{
    pointer_is_inside = window_is_open(&window) && rect_contains(view_area(&window.view), pointer);
    bool wants_hand = pointer_is_inside && window_is_on_top(&window);
    if (wants_hand != hand_is_shown) {
        hand_is_shown = wants_hand;
        graf_mouse(wants_hand ? POINT_HAND : ARROW);
    }
}

static void handle_button(Point pointer)
{
    bool is_press = !awaits_release;
    awaits_release = is_press;
    if (is_press && hand_is_shown) {
        game_click(&game, &window, pointer);
    }
}

static Event next_event(void)
{
    if (!window_is_open(&window)) {
        return evnt_multi(&(EventRequest){.kinds = MU_MESAG});
    }
    return evnt_multi(&(EventRequest){
        .kinds = MU_MESAG | MU_KEYBD | MU_BUTTON | MU_M1,
        .clicks = 1,
        .button_mask = LEFT_BUTTON,
        .button_state = awaits_release ? 0 : LEFT_BUTTON,
        .m1 = {.on_leaving = pointer_is_inside, .area = view_area(&window.view)},
    });
}

int main(void)
{
    menu_register(appl_init(), "  Reversi");
    game_reset(&game);
    for (;;) {
        Event event = next_event();
        update_pointer(event.pointer);
        if (event.kinds & MU_BUTTON) {
            handle_button(event.pointer);
        } else if (!(event.buttons & LEFT_BUTTON)) {
            awaits_release = false; /* it may have gone to another process */
        }
        if (event.kinds & MU_KEYBD) {
            game_pass(&game, &window);
        }
        /* Last, because the input above was meant for the window as it was. */
        if (event.kinds & MU_MESAG) {
            handle_message(&event.message);
            update_pointer(event.pointer);
        }
    }
}
