/* Crashes two calls deep, with a known value in d7, after a system call whose string it has since changed. */
#include <gemdos.h>
#include <stdint.h>

static char name[] = "MISSING.TXT";

__attribute__((noipa)) static int read_supervisor_memory(void)
{
    int16_t value;
    __asm__ volatile("move.l #0x12345678,%%d7\n\tmove.w 0x400,%0" : "=d"(value) : : "d7");
    return value;
}

int main(void)
{
    Fopen(name, 0);
    name[0] = 'X';
    return read_supervisor_memory() + 1;
}
