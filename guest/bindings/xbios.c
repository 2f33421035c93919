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

int16_t Initmous(int16_t mode, const void *parameters, Handler handler)
{
    return XBIOS(0, mode, LONG(parameters), LONG(handler));
}

int16_t Flopfmt(void *buffer, int32_t skew, int16_t drive, int16_t sectors, int16_t track,
                int16_t side, int16_t interleave, int32_t magic, int16_t virgin)
{
    return XBIOS(10, LONG(buffer), LONG(skew), drive, sectors, track, side, interleave, LONG(magic), virgin);
}

void Mfpint(int16_t channel, Handler handler)
{
    XBIOS(13, channel, LONG(handler));
}

IoRec *Iorec(int16_t device)
{
    return (IoRec *)XBIOS(14, device);
}

int32_t Rsconf(int16_t speed, int16_t flow, int16_t ucr, int16_t rsr, int16_t tsr, int16_t scr)
{
    return XBIOS(15, speed, flow, ucr, rsr, tsr, scr);
}

void Protobt(void *sector, int32_t serial, int16_t type, int16_t executable)
{
    XBIOS(18, LONG(sector), LONG(serial), type, executable);
}

int16_t Flopver(void *buffer, int32_t unused, int16_t drive, int16_t sector, int16_t track, int16_t side, int16_t count)
{
    return XBIOS(19, LONG(buffer), LONG(unused), drive, sector, track, side, count);
}

int16_t Cursconf(int16_t function, int16_t value)
{
    return XBIOS(21, function, value);
}

void Ikbdws(int16_t last_index, const char *bytes)
{
    XBIOS(25, last_index, LONG(bytes));
}

void Jdisint(int16_t channel)
{
    XBIOS(26, channel);
}

void Jenabint(int16_t channel)
{
    XBIOS(27, channel);
}

uint8_t Giaccess(int16_t value, int16_t number)
{
    return XBIOS(28, value, number);
}

void Offgibit(int16_t kept)
{
    XBIOS(29, kept);
}

void Ongibit(int16_t bits)
{
    XBIOS(30, bits);
}

void Xbtimer(int16_t timer, int16_t control, int16_t data, Handler handler)
{
    XBIOS(31, timer, control, data, LONG(handler));
}

void *Dosound(const void *program)
{
    return (void *)XBIOS(32, LONG(program));
}

int16_t Setprt(int16_t configuration)
{
    return XBIOS(33, configuration);
}

Handler *Kbdvbase(void)
{
    return (Handler *)XBIOS(34);
}

int16_t Floprate(int16_t drive, int16_t rate)
{
    return XBIOS(41, drive, rate);
}
