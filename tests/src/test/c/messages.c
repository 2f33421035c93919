#include "messages.h"

#include "findings.h"

static const char *const WINDOW_MESSAGES[] = {
    "WM_REDRAW", "WM_TOPPED", "WM_CLOSED", "WM_FULLED", "WM_ARROWED", "WM_HSLID", "WM_VSLID", "WM_SIZED", "WM_MOVED",
    "WM_NEWTOP", "WM_UNTOPPED",
};

void note_message(const Message *message)
{
    switch (message->type) {
    case WM_REDRAW:
    case WM_SIZED:
    case WM_MOVED:
        note("message %s window %d %r", WINDOW_MESSAGES[message->type - WM_REDRAW], message->handle, message->rect);
        break;
    case WM_ARROWED:
    case WM_HSLID:
    case WM_VSLID:
        note("message %s window %d %d", WINDOW_MESSAGES[message->type - WM_REDRAW], message->handle, message->value);
        break;
    case WM_TOPPED:
    case WM_CLOSED:
    case WM_FULLED:
    case WM_NEWTOP:
    case WM_UNTOPPED:
        note("message %s window %d", WINDOW_MESSAGES[message->type - WM_REDRAW], message->handle);
        break;
    case AC_OPEN:
        note("message AC_OPEN");
        break;
    case AC_CLOSE:
        note("message AC_CLOSE");
        break;
    default:
        note("message %d", message->type);
    }
}
