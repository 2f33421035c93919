#include <xbios.h>

#include "trap.h"

void *Physbase(void)
{
    return (void *)XBIOS(2);
}

void *Logbase(void)
{
    return (void *)XBIOS(3);
}

int16_t Getrez(void)
{
    return XBIOS(4);
}

void Setscreen(void *logical, void *physical, int16_t resolution)
{
    XBIOS(5, LONG(logical), LONG(physical), resolution);
}

void Setpalette(const int16_t *colours)
{
    XBIOS(6, LONG(colours));
}

int16_t Setcolor(int16_t index, int16_t colour)
{
    return XBIOS(7, index, colour);
}

uint32_t Random(void)
{
    return XBIOS(17);
}

void Vsync(void)
{
    XBIOS(37);
}

int32_t Supexec(int32_t (*routine)(void))
{
    return XBIOS(38, LONG(routine));
}
