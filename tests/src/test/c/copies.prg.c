/* A benchmark of memory copies, without end: a screenful each by bytes, by longs and by MOVEM. */
#include <stdint.h>
#include <xbios.h>

enum { SCREEN_BYTES = 32000, MOVEM_BYTES = 40 };

static _Alignas(2) uint8_t first[SCREEN_BYTES], second[SCREEN_BYTES];

static void copy_bytes(void *to, const void *from)
{
    int16_t last = SCREEN_BYTES - 1;
    __asm__ volatile("1: move.b (%1)+,(%0)+; dbra %2,1b" : "+a"(to), "+a"(from), "+d"(last) : : "memory");
}

static void copy_longs(void *to, const void *from)
{
    int16_t last = SCREEN_BYTES / 16 - 1;
    __asm__ volatile("1: .rept 4; move.l (%1)+,(%0)+; .endr; dbra %2,1b"
                     : "+a"(to), "+a"(from), "+d"(last)
                     :
                     : "memory");
}

static void copy_registers(void *to, const void *from)
{
    int16_t last = SCREEN_BYTES / MOVEM_BYTES - 1;
    __asm__ volatile("1: movem.l (%1)+,%%d1-%%d7/%%a2-%%a4; movem.l %%d1-%%d7/%%a2-%%a4,(%0);"
                     "lea 40(%0),%0; dbra %2,1b"
                     : "+a"(to), "+a"(from), "+d"(last)
                     :
                     : "d1", "d2", "d3", "d4", "d5", "d6", "d7", "a2", "a3", "a4", "memory");
}

int main(void)
{
    void *screen = Physbase();
    for (;;) {
        first[0]++;
        copy_bytes(second, first);
        copy_longs(screen, second);
        copy_registers(first, screen);
    }
}
