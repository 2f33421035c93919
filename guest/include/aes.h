/* The AES. Names are the manual's; x, y, w, h travel as a Rect, and evnt_multi's arguments as two structures. */
#pragma once

#include <rect.h>

enum {
    MN_SELECTED = 10,
    WM_REDRAW = 20, WM_TOPPED, WM_CLOSED, WM_FULLED, WM_ARROWED, WM_HSLID, WM_VSLID, WM_SIZED, WM_MOVED, WM_NEWTOP,
    WM_UNTOPPED, /* sent by EmuTOS and later systems, not by the AES of 1986 */
    AC_OPEN = 40, AC_CLOSE
};

typedef union {
    int16_t words[8];
    struct {
        int16_t type, sender, extra_bytes;
        int16_t handle; /* the window; in AC_CLOSE, the menu id */
        union {
            Rect rect;       /* WM_REDRAW, WM_SIZED, WM_MOVED */
            int16_t value;   /* WM_ARROWED, WM_HSLID, WM_VSLID */
            int16_t menu_id; /* AC_OPEN */
        };
    };
} Message;

int16_t appl_init(void);
int16_t appl_read(int16_t id, int16_t bytes, void *buffer);
int16_t appl_write(int16_t id, int16_t bytes, const void *buffer);
int16_t appl_find(const char *padded_name);
int16_t appl_exit(void);

enum { MU_KEYBD = 0x01, MU_BUTTON = 0x02, MU_M1 = 0x04, MU_M2 = 0x08, MU_MESAG = 0x10, MU_TIMER = 0x20 };
enum { LEFT_BUTTON = 0x01, RIGHT_BUTTON = 0x02 };

typedef struct {
    bool on_leaving;
    Rect area;
} MouseWatch;

typedef struct {
    int16_t kinds;
    int16_t clicks, button_mask, button_state;
    MouseWatch m1, m2;
    uint32_t milliseconds;
} EventRequest;

typedef struct {
    int16_t kinds;
    Point pointer;
    int16_t buttons, shift_keys;
    uint16_t key;
    int16_t clicks;
    Message message;
} Event;

uint16_t evnt_keybd(void);
int16_t evnt_button(int16_t clicks, int16_t mask, int16_t state);
void evnt_mesag(Message *message);
void evnt_timer(uint32_t milliseconds);
Event evnt_multi(const EventRequest *request);

/* The AES keeps the pointer, not the text. */
int16_t menu_register(int16_t id, const char *entry);

int16_t form_alert(int16_t default_button, const char *text);

enum { ARROW, TEXT_CRSR, BUSY_BEE, POINT_HAND, FLAT_HAND, THIN_CROSS, THICK_CROSS, OUTLN_CROSS, M_OFF = 256, M_ON };

typedef struct {
    Point pointer;
    int16_t buttons, shift_keys;
} MouseState;

int16_t graf_handle(void);
void graf_mouse(int16_t form);
MouseState graf_mkstate(void);

enum {
    NAME = 0x001, CLOSER = 0x002, FULLER = 0x004, MOVER = 0x008, INFO = 0x010, SIZER = 0x020,
    UPARROW = 0x040, DNARROW = 0x080, VSLIDE = 0x100, LFARROW = 0x200, RTARROW = 0x400, HSLIDE = 0x800
};
enum {
    WF_NAME = 2, WF_INFO, WF_WORKXYWH, WF_CURRXYWH, WF_PREVXYWH, WF_FULLXYWH, WF_HSLIDE, WF_VSLIDE, WF_TOP,
    WF_FIRSTXYWH, WF_NEXTXYWH, WF_NEWDESK = 14, WF_HSLSIZE, WF_VSLSIZE
};
enum { END_UPDATE, BEG_UPDATE, END_MCTRL, BEG_MCTRL };
enum { WC_BORDER, WC_WORK };
enum { NO_WINDOW = -1, DESK };

int16_t wind_create(int16_t kind, Rect full);
int16_t wind_open(int16_t window, Rect bounds);
int16_t wind_close(int16_t window);
int16_t wind_delete(int16_t window);
int16_t wind_get(int16_t window, int16_t field);
Rect wind_get_rect(int16_t window, int16_t field);
int16_t wind_set(int16_t window, int16_t field, int16_t value);
int16_t wind_set_rect(int16_t window, int16_t field, Rect rect);
/* The AES keeps the pointer, not the text. */
int16_t wind_set_text(int16_t window, int16_t field, const char *text);
int16_t wind_find(Point point);
int16_t wind_update(int16_t action);
Rect wind_calc(int16_t wanted, int16_t kind, Rect given);

/* Walks a window's rectangle list. Hold BEG_UPDATE meanwhile. */
#define FOR_EACH_VISIBLE(part, window)                                           \
    for (Rect part = wind_get_rect(window, WF_FIRSTXYWH); !rect_is_empty(part); \
         part = wind_get_rect(window, WF_NEXTXYWH))
