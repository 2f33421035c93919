#include <bios.h>

#include "trap.h"

int16_t Bconstat(int16_t device)
{
    return BIOS(1, device);
}

int32_t Bconin(int16_t device)
{
    return BIOS(2, device);
}

void Bconout(int16_t device, int16_t character)
{
    BIOS(3, device, character);
}

int32_t Rwabs(int16_t mode, void *buffer, int16_t count, int16_t sector, int16_t drive)
{
    return BIOS(4, mode, LONG(buffer), count, sector, drive);
}

Handler Setexc(int16_t vector, Handler handler)
{
    return (Handler)BIOS(5, vector, LONG(handler));
}

int32_t Tickcal(void)
{
    return BIOS(6);
}

const Bpb *Getbpb(int16_t drive)
{
    return (const Bpb *)BIOS(7, drive);
}

int32_t Mediach(int16_t drive)
{
    return BIOS(9, drive);
}

int32_t Drvmap(void)
{
    return BIOS(10);
}

int32_t Kbshift(int16_t state)
{
    return BIOS(11, state);
}

int32_t Bcostat(int16_t device)
{
    return BIOS(8, device);
}
