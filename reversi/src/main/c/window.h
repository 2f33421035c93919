/* The accessory's one window: its life with the AES, and drawing by its rectangle list. */
#pragma once

#include "view.h"

typedef struct {
    int16_t handle; /* NO_WINDOW while closed */
    View view;
} Window;

bool window_is_open(const Window *window);

/* Opens it in the middle of the desktop. False if GEM has no window or workstation left. */
bool window_open(Window *window, const char *info);
void window_close(Window *window);

/* For AC_CLOSE, when the AES takes the window back by itself. */
void window_forget(Window *window);

void window_top(const Window *window);
bool window_is_on_top(const Window *window);
void window_move(Window *window, Rect bounds);
void window_set_info(const Window *window, const char *info);

void window_redraw(const Window *window, Rect dirty, const Board *board);
void window_show_move(const Window *window, const Board *board, const Move *move);
