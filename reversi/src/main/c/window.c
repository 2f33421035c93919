#include "window.h"

#include <aes.h>
#include <stddef.h>

enum { KIND = NAME | CLOSER | MOVER | INFO };

bool window_is_open(const Window *window)
{
    return window->handle != NO_WINDOW;
}

static void follow_work_area(Window *window)
{
    Rect work = wind_get_rect(window->handle, WF_WORKXYWH);
    window->view.origin = (Point){work.x, work.y};
}

bool window_open(Window *window, const char *info)
{
    if (!view_open(&window->view)) {
        return false;
    }
    Rect desk = wind_get_rect(DESK, WF_WORKXYWH);
    Rect bounds = wind_calc(WC_BORDER, KIND, view_area(&window->view));
    bounds.x = desk.x + (desk.w - bounds.w) / 2;
    bounds.y = desk.y + (desk.h - bounds.h) / 2;
    int16_t handle = wind_create(KIND, bounds);
    if (handle < 0) {
        view_close(&window->view);
        return false;
    }
    window->handle = handle;
    wind_set_text(handle, WF_NAME, " REVERSI ");
    window_set_info(window, info);
    wind_open(handle, bounds);
    follow_work_area(window);
    return true;
}

void window_close(Window *window)
{
    wind_close(window->handle);
    wind_delete(window->handle);
    window_forget(window);
}

void window_forget(Window *window)
{
    view_close(&window->view);
    window->handle = NO_WINDOW;
}

void window_top(const Window *window)
{
    wind_set(window->handle, WF_TOP, window->handle);
}

bool window_is_on_top(const Window *window)
{
    return window_is_open(window) && wind_get(DESK, WF_TOP) == window->handle;
}

void window_move(Window *window, Rect bounds)
{
    wind_set_rect(window->handle, WF_CURRXYWH, bounds);
    follow_work_area(window);
}

void window_set_info(const Window *window, const char *info)
{
    wind_set_text(window->handle, WF_INFO, info);
}

/* Draws the move, or without one everything, in the visible parts of `dirty`. */
static void draw(const Window *window, Rect dirty, const Board *board, const Move *move)
{
    wind_update(BEG_UPDATE);
    graf_mouse(M_OFF);
    /* A window may hang over the edge of the screen. */
    dirty = rect_intersection(dirty, wind_get_rect(DESK, WF_WORKXYWH));
    FOR_EACH_VISIBLE(part, window->handle) {
        Rect clip = rect_intersection(part, dirty);
        if (rect_is_empty(clip)) {
            continue;
        }
        if (move) {
            view_draw_move(&window->view, clip, board, move);
        } else {
            view_draw_all(&window->view, clip, board);
        }
    }
    graf_mouse(M_ON);
    wind_update(END_UPDATE);
}

void window_redraw(const Window *window, Rect dirty, const Board *board)
{
    draw(window, dirty, board, NULL);
}

void window_show_move(const Window *window, const Board *board, const Move *move)
{
    draw(window, view_area(&window->view), board, move);
}
