/* Screen geometry, laid out as the AES and VDI have it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int16_t x, y;
} Point;

typedef struct {
    int16_t x, y, w, h;
} Rect;

bool rect_is_empty(Rect rect);
bool rect_contains(Rect rect, Point point);

/* Empty where the two do not meet. */
Rect rect_intersection(Rect a, Rect b);
