/* Runs whatever call the host leaves in its mailbox, for ever. Probe.java is the other side. */
#include <gemdos.h>

enum { MAILBOX = 0x80000, CODE = MAILBOX + 0x100, END_OF_DATA = 0xc8000 };
enum { READY = 0x5244, PENDING = 0x474f };

typedef struct {
    int32_t registers[15]; /* d0 to a6, before the call and after it */
    int16_t state;
} Mailbox;

int main(void)
{
    /* Both systems get the same addresses, and keep the same room above them for workstations and children. */
    char *start = Malloc((int32_t)Malloc(-1));
    Mshrink(start, (char *)END_OF_DATA - start);

    volatile Mailbox *mailbox = (Mailbox *)MAILBOX;
    for (;;) {
        mailbox->state = READY;
        while (mailbox->state != PENDING)
            ;
        __asm__ volatile("movem.l %%d0-%%a6, -(%%sp)\n\t"
                         "movem.l %c0, %%d0-%%a6\n\t"
                         "jsr %c1\n\t"
                         "movem.l %%d0-%%a6, %c0\n\t"
                         "movem.l (%%sp)+, %%d0-%%a6"
                         :
                         : "i"(MAILBOX), "i"(CODE)
                         : "cc", "memory");
    }
}
