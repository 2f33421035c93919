/* A window that is the same on every system, until a key has it show the ROM's date: C by a call, P by pokes. */
#include <aes.h>
#include <vdi.h>
#include <xbios.h>

enum { SYSBASE = 0x4F2, OS_DATE = 0x18, BYTES_PER_ROW = 80 };

static int32_t os_date(void)
{
    return *(const int32_t *)(*(const char *volatile *)SYSBASE + OS_DATE);
}

int main(void)
{
    appl_init();
    int16_t vdi = v_opnvwk(graf_handle()).handle;
    Rect bounds = {40, 40, 200, 100};
    int16_t window = wind_create(NAME | CLOSER | SIZER, bounds);
    wind_set_text(window, WF_NAME, "Dates");
    wind_open(window, bounds);
    Rect work = wind_get_rect(window, WF_WORKXYWH);
    graf_mouse(M_OFF);
    vsf_color(vdi, WHITE);
    vr_recfl(vdi, work);
    v_gtext(vdi, (Point){work.x + 4, work.y + 20}, "Quiz");
    graf_mouse(M_ON);

    int32_t date = Supexec(os_date);
    for (;;) {
        char key = (char)evnt_keybd();
        if (key == 'c') {
            vsf_style(vdi, (int16_t)date);
        } else if (key == 'p') {
            /* In high resolution, 32 pixels from 64,100. */
            *(int32_t *)((char *)Logbase() + 100 * BYTES_PER_ROW + 8) = date;
        }
    }
}
