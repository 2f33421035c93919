#include <bios.h>
#include <gemdos.h>
#include <string.h>
#include <xbios.h>

#include "findings.h"
#include "tosprobe.h"

#define ETV_TIMER (*(Handler volatile *)0x400)
#define V_BAS_AD (*(void *volatile *)0x44e)
#define NVBLS (*(volatile int16_t *)0x454)
#define VBLQUEUE (*(Handler volatile *volatile *)0x456)
#define HZ_200 (*(volatile uint32_t *)0x4ba)

enum { SECTOR_BYTES = 512, LAST_SECTOR = 1439, DRIVE_A = 0 };
enum { VEC_TRAP_7 = 0x27, VEC_TIMER = 0x100 };

/* The ST's shifter keeps three bits of each gun. */
enum { COLOUR_BITS = 0x777 };

static int32_t screen_variable(void)
{
    return (int32_t)V_BAS_AD;
}

void probe_screen(void)
{
    SHOW(Getrez());
    SHOW(Physbase() == Logbase());
    SHOW((int32_t)Logbase() == Supexec(screen_variable));
    SHOW((uint32_t)Physbase() % 256);
    int16_t original = Setcolor(3, 0x135);
    Vsync();
    note("Setcolor(3, COL_INQUIRE) = $%x", Setcolor(3, COL_INQUIRE) & COLOUR_BITS);
    note("Setcolor(3, original) = $%x", Setcolor(3, original) & COLOUR_BITS);
    SHOW(Random() >> 24);
}

void probe_sectors(void)
{
    static _Alignas(2) uint8_t sector[SECTOR_BYTES], again[SECTOR_BYTES];
    SHOW(Drvmap() & 1);
    SHOW(Mediach(DRIVE_A) < 2);
    SHOW(Rwabs(RW_READ, sector, 1, 0, DRIVE_A));

    /* Formatters differ, so the BPB is checked against the boot sector's own fields. */
    int reserved = sector[14], fats = sector[16], root_entries = sector[17], fat_sectors = sector[22];
    Bpb bpb = *Getbpb(DRIVE_A);
    SHOW(bpb.recsiz);
    SHOW(bpb.clsiz);
    SHOW(bpb.clsizb);
    SHOW(bpb.bflags);
    SHOW(bpb.rdlen == root_entries / 16);
    SHOW(bpb.fsiz == fat_sectors);
    SHOW(bpb.fatrec == reserved + fat_sectors);
    SHOW(bpb.datrec == reserved + fats * fat_sectors + bpb.rdlen);
    SHOW(bpb.numcl == (LAST_SECTOR + 1 - bpb.datrec) / bpb.clsiz);

    for (int i = 0; i < SECTOR_BYTES; i++) {
        sector[i] = i * 7;
    }
    SHOW(Rwabs(RW_WRITE, sector, 1, LAST_SECTOR, DRIVE_A));
    SHOW(Rwabs(RW_READ, again, 1, LAST_SECTOR, DRIVE_A));
    SHOW(memcmp(sector, again, SECTOR_BYTES));
}

void probe_keyboard(void)
{
    SHOW(Kbshift(K_INQUIRE));
    SHOW(Kbshift(K_CAPSLOCK));
    SHOW(Kbshift(K_INQUIRE));
    SHOW(Kbshift(0));
    SHOW(Bconstat(DEV_CONSOLE));
    SHOW(Cconis());
}

/* The handlers of tosprobe_hooks.S, and what they leave. */
void trap_hook(void);
void timer_hook(void);
volatile int32_t trap_calls, timer_calls;
volatile int16_t timer_argument;
Handler next_timer_handler;

static volatile int32_t vbl_calls;

static void vbl_hook(void)
{
    vbl_calls++;
}

static int32_t vbl_calls_in_10_frames(void)
{
    for (int slot = 0; slot < NVBLS; slot++) {
        if (!VBLQUEUE[slot]) {
            Vsync();
            VBLQUEUE[slot] = vbl_hook;
            for (int frame = 0; frame < 10; frame++) {
                Vsync();
            }
            VBLQUEUE[slot] = NULL;
            break;
        }
    }
    return vbl_calls;
}

static int32_t timer_calls_in_a_second(void)
{
    /* Starts just after a call, so that the count does not depend on the phase. */
    uint32_t start = HZ_200;
    for (timer_calls = 0; timer_calls == 0 && HZ_200 - start < 200;) {
    }
    start = HZ_200;
    for (timer_calls = 0; HZ_200 - start < 202;) {
    }
    return timer_calls;
}

static int32_t timer_vector(void)
{
    return (int32_t)ETV_TIMER;
}

void probe_vectors(void)
{
    Handler original = Setexc(VEC_TRAP_7, VEC_INQUIRE);
    SHOW(Setexc(VEC_TRAP_7, trap_hook) == original);
    __asm__ volatile("trap #7");
    SHOW(trap_calls);
    SHOW(Setexc(VEC_TRAP_7, original) == trap_hook);

    SHOW(Supexec(vbl_calls_in_10_frames));

    SHOW(Tickcal());
    next_timer_handler = Setexc(VEC_TIMER, VEC_INQUIRE);
    Setexc(VEC_TIMER, timer_hook);
    SHOW(Supexec(timer_vector) == (int32_t)timer_hook);
    SHOW(Supexec(timer_calls_in_a_second));
    SHOW(timer_argument);
    Setexc(VEC_TIMER, next_timer_handler);
}
