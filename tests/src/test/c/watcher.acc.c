/* Desk entry "Watcher": a white window with every gadget. Appends each message, key and click to A:\WATCHER.TXT. */
#include <vdi.h>

#include "findings.h"
#include "messages.h"

enum { ALL_GADGETS = 0xfff, SLIDER_END = 1000, SLIDER_SIZE = 250, LINE = 50, PAGE = 250 };

static const Rect FIRST_PLACE = {100, 40, 160, 140};

/* By WM_ARROWED's word 4. */
static const struct {
    int16_t field, step;
} ARROWS[] = {
    {WF_VSLIDE, -PAGE}, {WF_VSLIDE, PAGE}, {WF_VSLIDE, -LINE}, {WF_VSLIDE, LINE},
    {WF_HSLIDE, -PAGE}, {WF_HSLIDE, PAGE}, {WF_HSLIDE, -LINE}, {WF_HSLIDE, LINE},
};

static int16_t window = NO_WINDOW;
static int16_t vdi;

static void open_window(void)
{
    window = wind_create(ALL_GADGETS, wind_get_rect(DESK, WF_WORKXYWH));
    if (window < 0) {
        note("no window is left");
        window = NO_WINDOW;
        return;
    }
    vdi = v_opnvwk(graf_handle()).handle;
    vsf_color(vdi, WHITE);
    wind_set_text(window, WF_NAME, " WATCHER ");
    wind_set_text(window, WF_INFO, "Watching");
    wind_set(window, WF_HSLSIZE, SLIDER_SIZE);
    wind_set(window, WF_VSLSIZE, SLIDER_SIZE);
    wind_open(window, FIRST_PLACE);
}

static void forget_window(void)
{
    v_clsvwk(vdi);
    window = NO_WINDOW;
}

static void redraw(Rect dirty)
{
    wind_update(BEG_UPDATE);
    graf_mouse(M_OFF);
    Rect work = wind_get_rect(window, WF_WORKXYWH);
    FOR_EACH_VISIBLE(part, window) {
        Rect clip = rect_intersection(part, dirty);
        if (!rect_is_empty(clip)) {
            vs_clip(vdi, clip);
            vr_recfl(vdi, work);
            v_gtext(vdi, (Point){work.x + 8, work.y + 20}, "Work area");
        }
    }
    graf_mouse(M_ON);
    wind_update(END_UPDATE);
}

static void toggle_full_size(void)
{
    Rect full = wind_get_rect(window, WF_FULLXYWH);
    Rect current = wind_get_rect(window, WF_CURRXYWH);
    bool is_full = current.w == full.w && current.h == full.h;
    wind_set_rect(window, WF_CURRXYWH, is_full ? wind_get_rect(window, WF_PREVXYWH) : full);
}

static void scroll(int16_t field, int step)
{
    int position = wind_get(window, field) + step;
    wind_set(window, field, position < 0 ? 0 : position > SLIDER_END ? SLIDER_END : position);
}

static void obey(const Message *message)
{
    switch (message->type) {
    case WM_REDRAW:
        redraw(message->rect);
        break;
    case AC_OPEN:
    case WM_TOPPED:
        wind_set(window, WF_TOP, window);
        break;
    case WM_FULLED:
        toggle_full_size();
        break;
    case WM_ARROWED:
        scroll(ARROWS[message->value].field, ARROWS[message->value].step);
        break;
    case WM_HSLID:
        wind_set(window, WF_HSLIDE, message->value);
        break;
    case WM_VSLID:
        wind_set(window, WF_VSLIDE, message->value);
        break;
    case WM_SIZED:
    case WM_MOVED:
        wind_set_rect(window, WF_CURRXYWH, message->rect);
        break;
    case WM_CLOSED:
        wind_close(window);
        wind_delete(window);
        forget_window();
        break;
    case AC_CLOSE:
        forget_window();
        break;
    }
}

int main(void)
{
    menu_register(appl_init(), "  Watcher");
    findings_start("A:\\WATCHER.TXT");
    /* Asks for input with its window closed too, to show whether the AES gives it any. */
    EventRequest request = {
        .kinds = MU_MESAG | MU_KEYBD | MU_BUTTON, .clicks = 1, .button_mask = LEFT_BUTTON, .button_state = LEFT_BUTTON};
    for (;;) {
        Event event = evnt_multi(&request);
        if (event.kinds & MU_MESAG) {
            note_message(&event.message);
            if (window != NO_WINDOW) {
                obey(&event.message);
            } else if (event.message.type == AC_OPEN) {
                open_window();
            }
        }
        if (event.kinds & MU_KEYBD) {
            note("key $%x", event.key);
        }
        if (event.kinds & MU_BUTTON) {
            if (request.button_state == LEFT_BUTTON) {
                note("click %d,%d", event.pointer.x, event.pointer.y);
            }
            request.button_state ^= LEFT_BUTTON;
        }
        findings_save();
    }
}
