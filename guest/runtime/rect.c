#include <rect.h>

static int min(int a, int b)
{
    return a < b ? a : b;
}

static int max(int a, int b)
{
    return a > b ? a : b;
}

bool rect_is_empty(Rect rect)
{
    return rect.w <= 0 || rect.h <= 0;
}

bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y && point.y < rect.y + rect.h;
}

Rect rect_intersection(Rect a, Rect b)
{
    int x = max(a.x, b.x);
    int y = max(a.y, b.y);
    return (Rect){x, y, min(a.x + a.w, b.x + b.w) - x, min(a.y + a.h, b.y + b.h) - y};
}
