/* Writes what the AES's window, message and timer calls answer to A:\WINPROBE.TXT. It fits every resolution. */
#include <string.h>
#include <xbios.h>

#include "findings.h"
#include "messages.h"

enum { ALL_GADGETS = 0xfff, WINDOWS = 3, MORE_THAN_ANY_AES_HAS = 32, QUIET_MILLISECONDS = 100 };

static Rect desk;
static int16_t windows[WINDOWS];
static bool is_open[WINDOWS];

static Event message_or_timeout(uint32_t milliseconds)
{
    return evnt_multi(&(EventRequest){.kinds = MU_MESAG | MU_TIMER, .milliseconds = milliseconds});
}

static void drain_messages(void)
{
    for (Event event; (event = message_or_timeout(QUIET_MILLISECONDS)).kinds & MU_MESAG;) {
        note_message(&event.message);
    }
}

/* The area must be the same on any AES; how it is cut into rectangles need not be. */
static void show_visible(int16_t window)
{
    int area = 0;
    wind_update(BEG_UPDATE);
    FOR_EACH_VISIBLE(part, window) {
        note("list window %d %r", window, part);
        area += part.w * part.h;
    }
    wind_update(END_UPDATE);
    note("area window %d %d", window, area);
}

static void show_state(void)
{
    drain_messages();
    note("top window %d", wind_get(DESK, WF_TOP));
    show_visible(DESK);
    for (int i = 0; i < WINDOWS; i++) {
        if (is_open[i]) {
            show_visible(windows[i]);
        }
    }
    findings_save();
}

static void probe_wind_calc(void)
{
    static const int16_t KINDS[] = {0, NAME, INFO, NAME | CLOSER | MOVER | INFO, SIZER, VSLIDE, HSLIDE, ALL_GADGETS};
    Rect given = {40, 50, 200, 100};
    note("# wind_calc of %r", given);
    for (unsigned i = 0; i < sizeof KINDS / sizeof KINDS[0]; i++) {
        note("kind $%x border %r work %r", KINDS[i], wind_calc(WC_BORDER, KINDS[i], given),
             wind_calc(WC_WORK, KINDS[i], given));
    }
}

static void probe_running_out(void)
{
    int16_t handles[MORE_THAN_ANY_AES_HAS];
    int count = 0;
    note("# create until it fails");
    while (count < MORE_THAN_ANY_AES_HAS && (handles[count] = wind_create(NAME, desk)) >= 0) {
        count++;
    }
    note("created %d, from %d to %d", count, handles[0], handles[count - 1]);
    SHOW(wind_delete(handles[1]));
    SHOW(wind_create(NAME, desk) == handles[1]);
    while (count > 0) {
        wind_delete(handles[--count]);
    }
}

static void open_window(int index, int16_t kind, Rect bounds)
{
    int16_t window = windows[index] = wind_create(kind, desk);
    note("# open window %d, kind $%x, at %r", window, kind, bounds);
    wind_set_text(window, WF_NAME, " Probe ");
    wind_set_text(window, WF_INFO, "Info");
    is_open[index] = wind_open(window, bounds);
    note("work %r full %r", wind_get_rect(window, WF_WORKXYWH), wind_get_rect(window, WF_FULLXYWH));
    show_state();
}

static void top_window(int index)
{
    note("# top window %d", windows[index]);
    wind_set(windows[index], WF_TOP, windows[index]);
    show_state();
}

static void place_window(int index, const char *how, Rect bounds)
{
    int16_t window = windows[index];
    note("# %s window %d to %r", how, window, bounds);
    wind_set_rect(window, WF_CURRXYWH, bounds);
    note("current %r previous %r work %r", wind_get_rect(window, WF_CURRXYWH), wind_get_rect(window, WF_PREVXYWH),
         wind_get_rect(window, WF_WORKXYWH));
    show_state();
}

static void close_window(int index)
{
    note("# close window %d", windows[index]);
    wind_close(windows[index]);
    is_open[index] = false;
    show_state();
    wind_delete(windows[index]);
}

static void probe_overlapping(void)
{
    open_window(0, NAME | MOVER, (Rect){10, 24, 150, 100});
    open_window(1, ALL_GADGETS, (Rect){80, 50, 160, 130});
    open_window(2, NAME | CLOSER | INFO, (Rect){50, 80, 100, 70});
    SHOW(wind_find((Point){20, 40}));
    SHOW(wind_find((Point){100, 60}));
    SHOW(wind_find((Point){100, 100}));
    SHOW(wind_find((Point){300, 190}));
    top_window(0);
    place_window(0, "move the top", (Rect){140, 30, 150, 100});
    place_window(2, "move the covered", (Rect){110, 100, 100, 70});
    top_window(1);
    place_window(1, "shrink", (Rect){80, 50, 120, 110});
    place_window(1, "grow", (Rect){80, 50, 200, 140});
    close_window(1);
    close_window(2);
    close_window(0);
}

static void probe_pipe(int16_t self)
{
    note("# messages");
    SHOW(appl_find("WINPROBE") == self);
    SHOW(appl_find("MISSING "));
    const Message first = {.words = {1000, self, 0, 1, 2, 3, 4, 5}};
    const Message second = {.words = {1001, self, 0, -1, -2, -3, -4, -5}};
    Message received;
    SHOW(appl_write(self, sizeof first, &first));
    SHOW(appl_write(self, sizeof second, &second));
    SHOW(appl_read(self, sizeof received, &received));
    SHOW(memcmp(&received, &first, sizeof received));
    evnt_mesag(&received);
    SHOW(memcmp(&received, &second, sizeof received));
    appl_write(self, sizeof first, &first);
    SHOW(message_or_timeout(QUIET_MILLISECONDS).kinds);
    SHOW(message_or_timeout(QUIET_MILLISECONDS).kinds);
}

static int32_t read_hz_200(void)
{
    return *(volatile int32_t *)0x4ba;
}

/* The AES counts in ticks of 20 ms. */
static bool took_about(int32_t start, int milliseconds)
{
    int error = (Supexec(read_hz_200) - start) * 5 - milliseconds;
    return error >= -40 && error <= 40;
}

static void probe_timers(void)
{
    note("# timers");
    int32_t start = Supexec(read_hz_200);
    evnt_timer(500);
    note("evnt_timer(500) takes 500 ms: %d", took_about(start, 500));
    start = Supexec(read_hz_200);
    message_or_timeout(300);
    note("evnt_multi's timer of 300 takes 300 ms: %d", took_about(start, 300));
    SHOW(message_or_timeout(0).kinds);
}

int main(void)
{
    int16_t self = appl_init();
    findings_start("A:\\WINPROBE.TXT");
    desk = wind_get_rect(DESK, WF_WORKXYWH);
    note("desk %r", desk);
    probe_wind_calc();
    probe_running_out();
    probe_overlapping();
    probe_pipe(self);
    probe_timers();
    note("# end");
    findings_save();
    appl_exit();
    return 0;
}
