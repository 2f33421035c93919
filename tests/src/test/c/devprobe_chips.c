#include <bios.h>
#include <gemdos.h>
#include <xbios.h>

#include "devprobe.h"
#include "findings.h"

#define BYTE(address) (*(volatile uint8_t *)(address))
#define HZ_200 (*(volatile uint32_t *)0x4ba)
#define HDV_RW (*(Handler volatile *)0x476)
#define NO_HANDLER ((Handler)-1)

enum { MEMCNTRL = 0x424, CONTERM = 0x484, MEMORY_CONFIGURATION = 0xff8001 };
enum { IERA = 0xfffa07, IMRA = 0xfffa13, VR = 0xfffa17, TACR = 0xfffa19, TCDCR = 0xfffa1d, UCR = 0xfffa29 };
enum { TIMER_A_CHANNEL = 13, TIMER_A_BIT = 0x20, MOUSEVEC = 4, PSG_WRITE = 0x80, SECTOR_BYTES = 512 };

static void pause(uint32_t ticks)
{
    for (uint32_t start = HZ_200; HZ_200 - start < ticks;) {
    }
}

static void probe_timer(void)
{
    /* 2,457,600 Hz / 200 / 123 is 100 Hz. */
    Xbtimer(0, 7, 123, timer_a_handler);
    pause(41);
    Jdisint(TIMER_A_CHANNEL);
    SHOW((timer_a_calls + 2) / 5);
    SHOW((BYTE(IERA) | BYTE(IMRA)) & TIMER_A_BIT);
    Jenabint(TIMER_A_CHANNEL);
    SHOW(BYTE(IERA) & BYTE(IMRA) & TIMER_A_BIT);
    Xbtimer(0, 0, 0, NO_HANDLER);
    SHOW(BYTE(TACR));
    Mfpint(TIMER_A_CHANNEL, packet_handler);
    SHOW(Setexc(0x40 + TIMER_A_CHANNEL, VEC_INQUIRE) == packet_handler);
    SHOW(BYTE(IERA) & BYTE(IMRA) & TIMER_A_BIT);
    Jdisint(TIMER_A_CHANNEL);
}

static void probe_mouse(void)
{
    static const _Alignas(2) uint8_t absolute[] = {0, 0, 1, 1, 1, 0, 0, 200, 0, 70, 0, 30};
    SHOW(Initmous(2, absolute, packet_handler));
    SHOW(Kbdvbase()[MOUSEVEC] == packet_handler);
    Ikbdws(0, "\x0d");
    pause(10);
    note("absolute mouse at %d,%d", last_packet[2], last_packet[4]);
    Initmous(0, 0, 0);
    SHOW(Kbdvbase()[MOUSEVEC] == packet_handler);
}

void probe_chips(void)
{
    note("# chips");
    note("memory %x %x", BYTE(MEMORY_CONFIGURATION) & 0x0f, BYTE(MEMCNTRL));
    note("MFP vectors %x, timers C and D %x, USART %x", BYTE(VR), BYTE(TCDCR), BYTE(UCR));
    SHOW(BYTE(CONTERM));
    SHOW(Giaccess(0, 7) & 0xc0);
    probe_timer();
    probe_mouse();

    SHOW(Rsconf(-2, -1, -1, -1, -1, -1));
    note("old UCR %x", (uint32_t)Rsconf(7, -1, 0x98, -1, -1, -1) >> 24);
    SHOW(Rsconf(-2, -1, -1, -1, -1, -1));
    SHOW(BYTE(UCR));
    SHOW(Cauxos());
    for (int device = 0; device < 3; device++) {
        note("buffer %d: %d bytes", device, Iorec(device)->ibufsiz);
    }
    for (int device = DEV_AUX; device <= DEV_MIDI; device++) {
        note("device %d: in %d, out %d", device, Bconstat(device), Bcostat(device));
    }
    Setprt(5);
    SHOW(Setprt(-1));
}

void probe_sound(void)
{
    /* Two registers; a pause; register 2 from 12 up to 16 in twos; the end. */
    static const uint8_t program[] = {0, 0x55, 7, 0x3e, 0x82, 10, 0x80, 10, 0x81, 2, 2, 16, 0xff, 0};
    note("# sound");
    SHOW(Giaccess(0x34, 2 | PSG_WRITE));
    Ongibit(0x40);
    SHOW(Giaccess(0, 14) & 0x40);
    Offgibit(~0x40);
    SHOW(Giaccess(0, 14) & 0x40);
    Dosound(program);
    pause(20);
    note("pausing: %x %x %x, at %d", Giaccess(0, 0), Giaccess(0, 7), Giaccess(0, 2),
         (const uint8_t *)Dosound((void *)-1) - program);
    pause(60);
    note("ended: %d, at %d", Giaccess(0, 2), Dosound((void *)-1));
}

static int checksum(const uint16_t *sector)
{
    uint16_t sum = 0;
    for (int i = 0; i < SECTOR_BYTES / 2; i++) {
        sum += sector[i];
    }
    return sum;
}

void probe_disk_calls(void)
{
    static uint16_t buffer[5000];
    const uint8_t *bytes = (uint8_t *)buffer;
    note("# disks");
    for (int type = 0; type < 4; type++) {
        Protobt(buffer, 0x123456, type, type & 1);
        note("type %d: runs %d, serial %x %x %x", type, checksum(buffer) == 0x1234, bytes[8], bytes[9], bytes[10]);
        note("  %d %d %d %d %d %d %d %d %d", bytes[12] << 8 | bytes[11], bytes[13], bytes[14], bytes[16], bytes[17],
             bytes[20] << 8 | bytes[19], bytes[22], bytes[24], bytes[26]);
    }
    Protobt(buffer, 7, -1, -1);
    SHOW(checksum(buffer) == 0x1234);

    SHOW(Flopver(buffer, 0, 0, 1, 79, 1, 9));
    SHOW(buffer[0]);
    SHOW(Flopfmt(buffer, 0, 0, 9, 79, 1, 1, 0, 0x1234) < 0);
    SHOW(Floprate(0, 2));
    SHOW(Floprate(0, -1));

    next_rw = HDV_RW;
    HDV_RW = rw_hook;
    SHOW(Rwabs(RW_READ, buffer, 1, 0, 0));
    HDV_RW = next_rw;
    SHOW(rw_calls);
    SHOW(bytes[24]);
}
