/* Ends at once with a bus error. */
#include <stdint.h>

int main(void)
{
    /* The first 2 KB belong to supervisor mode. */
    return *(volatile int16_t *)0;
}
