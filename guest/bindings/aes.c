#include <aes.h>

#include "trap.h"

#define RECT(rect) (rect).x, (rect).y, (rect).w, (rect).h
#define ADDRESS(pointer) (const void *const[]){pointer}

/* The AES takes a time with its low word first. */
#define TIME(milliseconds) (int16_t)(milliseconds), (int16_t)((milliseconds) >> 16)

static int16_t global[15];
static int16_t int_out[7];

/* No call bound here has more than one address. */
static int16_t aes(int16_t opcode, const int16_t *int_in, int16_t inputs, int16_t outputs,
                   const void *const *addr_in)
{
    int16_t control[] = {opcode, inputs, outputs, addr_in != NULL, 0};
    void *addr_out;
    const void *block[] = {control, global, int_in, int_out, addr_in, &addr_out};
    gem_trap(GEM_AES, block);
    return int_out[0];
}

static Rect rect_out(void)
{
    return (Rect){int_out[1], int_out[2], int_out[3], int_out[4]};
}

int16_t appl_init(void)
{
    return aes(10, NO_WORDS, 1, NULL);
}

int16_t appl_read(int16_t id, int16_t bytes, void *buffer)
{
    return aes(11, WORDS(id, bytes), 1, ADDRESS(buffer));
}

int16_t appl_write(int16_t id, int16_t bytes, const void *buffer)
{
    return aes(12, WORDS(id, bytes), 1, ADDRESS(buffer));
}

int16_t appl_find(const char *padded_name)
{
    return aes(13, NO_WORDS, 1, ADDRESS(padded_name));
}

int16_t appl_exit(void)
{
    return aes(19, NO_WORDS, 1, NULL);
}

uint16_t evnt_keybd(void)
{
    return aes(20, NO_WORDS, 1, NULL);
}

int16_t evnt_button(int16_t clicks, int16_t mask, int16_t state)
{
    return aes(21, WORDS(clicks, mask, state), 5, NULL);
}

void evnt_mesag(Message *message)
{
    aes(23, NO_WORDS, 1, ADDRESS(message));
}

void evnt_timer(uint32_t milliseconds)
{
    aes(24, WORDS(TIME(milliseconds)), 1, NULL);
}

Event evnt_multi(const EventRequest *request)
{
    Message message = {0};
    aes(25,
        WORDS(request->kinds, request->clicks, request->button_mask, request->button_state,
              request->m1.on_leaving, RECT(request->m1.area), request->m2.on_leaving, RECT(request->m2.area),
              TIME(request->milliseconds)),
        7, ADDRESS(&message));
    return (Event){int_out[0], {int_out[1], int_out[2]}, int_out[3], int_out[4], int_out[5], int_out[6], message};
}

int16_t menu_register(int16_t id, const char *entry)
{
    return aes(35, WORDS(id), 1, ADDRESS(entry));
}

int16_t form_alert(int16_t default_button, const char *text)
{
    return aes(52, WORDS(default_button), 1, ADDRESS(text));
}

int16_t graf_handle(void)
{
    return aes(77, NO_WORDS, 5, NULL);
}

void graf_mouse(int16_t form)
{
    aes(78, WORDS(form), 1, ADDRESS(NULL));
}

MouseState graf_mkstate(void)
{
    aes(79, NO_WORDS, 5, NULL);
    return (MouseState){{int_out[1], int_out[2]}, int_out[3], int_out[4]};
}

int16_t wind_create(int16_t kind, Rect full)
{
    return aes(100, WORDS(kind, RECT(full)), 1, NULL);
}

int16_t wind_open(int16_t window, Rect bounds)
{
    return aes(101, WORDS(window, RECT(bounds)), 1, NULL);
}

int16_t wind_close(int16_t window)
{
    return aes(102, WORDS(window), 1, NULL);
}

int16_t wind_delete(int16_t window)
{
    return aes(103, WORDS(window), 1, NULL);
}

int16_t wind_get(int16_t window, int16_t field)
{
    return wind_get_rect(window, field).x;
}

Rect wind_get_rect(int16_t window, int16_t field)
{
    aes(104, WORDS(window, field), 5, NULL);
    return rect_out();
}

int16_t wind_set(int16_t window, int16_t field, int16_t value)
{
    return wind_set_rect(window, field, (Rect){value, 0, 0, 0});
}

int16_t wind_set_rect(int16_t window, int16_t field, Rect rect)
{
    return aes(105, WORDS(window, field, RECT(rect)), 1, NULL);
}

int16_t wind_set_text(int16_t window, int16_t field, const char *text)
{
    return wind_set_rect(window, field, (Rect){LONG(text), 0, 0});
}

int16_t wind_find(Point point)
{
    return aes(106, WORDS(point.x, point.y), 1, NULL);
}

int16_t wind_update(int16_t action)
{
    return aes(107, WORDS(action), 1, NULL);
}

Rect wind_calc(int16_t wanted, int16_t kind, Rect given)
{
    aes(108, WORDS(wanted, kind, RECT(given)), 5, NULL);
    return rect_out();
}
