/* Ways for a run to end, chosen by the first letter of the command line. */
#include <aes.h>
#include <gemdos.h>
#include <xbios.h>

enum { SCREEN_LONGS = 8000, SYSBASE = 0x4f2, SYSTEM_MAGIC = 0x2c, EMUTOS = 0x45544f53 };

int32_t nf_id(const char *name);
int32_t nf_call(int32_t id, ...);
__asm__(".text\nnf_id: .word 0x7300\nrts\nnf_call: .word 0x7301\nrts");

/* To Facet, this is work. A second has 71 frames in high resolution. */
static void work(int seconds, int polls)
{
    for (int frame = 0; frame < seconds * 71; frame++) {
        Vsync();
        if (polls)
            Cconis();
    }
}

static int32_t is_on_emutos(void)
{
    return *(int32_t *)(*(char **)SYSBASE + SYSTEM_MAGIC) == EMUTOS;
}

static void fill_screen(int32_t pattern)
{
    int32_t *screen = Physbase();
    appl_init();
    graf_mouse(M_OFF);
    for (int i = 0; i < SCREEN_LONGS; i++)
        screen[i] = pattern;
}

/* Counts frames in the screen's first pixels, so that no two pictures are alike. */
static void animate(void)
{
    volatile int32_t *screen = Physbase();
    for (;; ++*screen)
        Vsync();
}

int main(void)
{
    const char *tail = basepage->p_cmdlin + 1;
    switch (tail[0]) {
    case 'a':
        fill_screen(0);
        animate();
        break;
    case 'b':
        fill_screen(Supexec(is_on_emutos) ? -1 : 0);
        animate();
        break;
    case 'c':
        work(15, 0);
        __asm__("illegal");
        break;
    case 'e':
        work(15, 0);
        return tail[1] - '0';
    case 'k':
        Cnecin();
        __asm__("illegal");
        break;
    case 'p':
    case 'w':
        work(100, tail[0] == 'p');
        nf_call(nf_id("NF_STDERR"), "done\n");
        nf_call(nf_id("NF_EXIT"), (int32_t)(tail[1] - '0'));
        break;
    case 'r':
        appl_init();
        nf_call(nf_id("NF_STDERR"), "ready\n");
        evnt_keybd();
        break;
    default:
        Cconws("<");
        Cconws(tail);
        Cconws(">");
        Cnecin();
    }
    return 0;
}
