/*
 * Times blits with other instructions beside them, reads the blitter in the middle of its work, and makes blits with
 * seeded registers. Writes A:\BLITTIME.TXT.
 */
#include <string.h>
#include <xbios.h>

#include "chips.h"
#include "findings.h"

#define CONTROL BYTE(0xFF8A3C)
#define COUNT(array) (sizeof(array) / sizeof(array)[0])

enum { BUSY = 0x80, HOG = 0x40, BLITTER_LINE = 0x08, REPEATS = 32, RTS = 0x4E75 };

typedef struct {
    const char *name;
    uint16_t words[6];
} Piece;

static const Piece STARTS[] = {
    {"move", {0x1080}},                   /* move.b d0,(a0) */
    {"or", {0x8110}},                     /* or.b d0,(a0) */
    {"absolute", {0x11C0, 0x8A3C}},       /* move.b d0,$8a3c.w */
    {"copy", {0x1280, 0x13D1, 0xFFFF, 0x8A3C}}, /* move.b d0,(a1); move.b (a1),$ffff8a3c.l */
};

/* Reads only test, so that a division takes as long in each repeat. */
static const Piece WORK[] = {
    {"nop", {0x4E71}},
    {"exg", {0xC542}},
    {"mulu", {0xC4C1}},
    {"divu", {0x84C1}},
    {"lsl", {0xE18A}},
    {"bra", {0x6002, 0x4E71}},
    {"read", {0x4A91}},
    {"back", {0x4A61}},
    {"write", {0x2342, 0x0800}},
    {"movem", {0x48E9, 0xFFFF, 0x0800}},
    {"index", {0x4A31, 0x7002}},
    {"colour", {0x4A78, 0x8240}},
    {"psg", {0x4A38, 0x8800}},
    {"mfp", {0x4A38, 0xFA07}},
    {"counts", {0x24F8, 0x8A36}},         /* move.l $8a36.w,(a2)+ */
    {"control", {0x34D0}},                /* move.w (a0),(a2)+ */
};

static const Piece ENDS[] = {
    {"poll", {0x4A10, 0x6BFC}},                    /* tst.b (a0); bmi */
    {"restart", {0x08D0, 0x0007, 0x4E71, 0x66F8}}, /* bset #7,(a0); nop; bne */
    {"tas", {0x4AD0, 0x4E71, 0x6BFA}},
};

static const Piece PAUSE = {"pause", {0x0890, 0x0007}};
static const Piece RESUME = {"resume", {0x08D0, 0x0007}};

void repeat_blit(uint16_t *code, int control, int lines, void *buffer, uint16_t *seen);
void blit_interrupt(void);

static uint16_t code[256], seen[64], memory[0x2000];
static uint16_t *end = code;
static char names[512];
static uint32_t seed = 1987, overhead;

static uint32_t random(uint32_t limit)
{
    seed = seed * 1664525 + 1013904223;
    return (seed >> 12) % limit;
}

static void add(const Piece *piece)
{
    for (const uint16_t *word = piece->words; *word; word++) {
        *end++ = *word;
    }
    char *next = names + strlen(names);
    *next++ = ' ';
    memcpy(next, piece->name, strlen(piece->name) + 1);
}

/* In ticks of the MFP's clock. Timer A gives the rough count, and B the fine one. */
static uint32_t run(int control, int lines)
{
    *end = RTS;
    end = code;
    memset(seen, 0, sizeof seen);
    TADR = 0;
    TBDR = 0;
    uint8_t mask_a = IMRA, mask_b = IMRB;
    int sr = set_status(0x2500);
    IMRA = 0;
    IMRB &= BLITTER_LINE;
    repeat_blit(code, control, lines, memory + 0x100, seen);
    IMRA = mask_a;
    IMRB = mask_b;
    set_status(sr);
    uint32_t rough = (uint8_t)-TADR * 200 + 100, fine = (uint8_t)-TBDR * 4;
    return (rough - fine + 512) / 1024 * 1024 + fine;
}

static void measure(int control, int width, int lines, int operation)
{
    WORD(0xFF8A36) = width;
    WORD(0xFF8A3A) = 0x200 | operation;
    uint32_t cycles = (run(control, lines) - overhead) * 3264 / 1000;
    note("%x %dx%d op %d%s: %d cycles; %x %x %x %x", control, width, lines, operation, names,
         (cycles + 2 * REPEATS) / (4 * REPEATS) * 4, seen[0], seen[1], seen[2], seen[3]);
    names[0] = 0;
}

static void time_blits(void)
{
    LONG(0xFF8A20) = 0x20002;
    LONG(0xFF8A28) = 0xFFFFFFFF;
    WORD(0xFF8A2C) = 0xFFFF;
    LONG(0xFF8A2E) = 0x20002;
    WORD(0xFF8A3C) = 0;
    overhead = run(0, 1);
    for (unsigned start = 0; start < COUNT(STARTS); start++) {
        for (unsigned work = 0; work < COUNT(WORK); work++) {
            for (int hog = 0; hog <= HOG; hog += HOG) {
                add(&STARTS[start]);
                add(&WORK[work]);
                add(&WORK[COUNT(WORK) - 2]);
                add(&ENDS[0]);
                measure(BUSY | hog, 20, 5, 0);
            }
        }
    }
    for (int round = 0; round < 150; round++) {
        add(&STARTS[random(COUNT(STARTS))]);
        for (int left = random(30); left > 0; left--) {
            add(&WORK[random(COUNT(WORK))]);
        }
        add(&ENDS[random(COUNT(ENDS))]);
        int width = 1 + random(20), lines = 1 + random(5);
        measure(random(4) ? BUSY : BUSY | HOG, width, lines, random(16));
    }
    add(&STARTS[0]);
    add(&PAUSE);
    add(&WORK[COUNT(WORK) - 1]);
    for (int i = 0; i < 3; i++) {
        add(&WORK[9]);
    }
    add(&WORK[COUNT(WORK) - 2]);
    add(&RESUME);
    add(&ENDS[0]);
    measure(BUSY, 20, 5, 3);
}

static void interrupt_blits(void)
{
    *(void (*volatile *)(void))0x10C = blit_interrupt;
    IMRB |= BLITTER_LINE;
    for (int i = 0; i < 8; i++) {
        AER = i & 4 ? AER | BLITTER_LINE : AER & ~BLITTER_LINE;
        IERB |= BLITTER_LINE;
        add(&STARTS[i & 1]);
        for (int j = 0; j < 4; j++) {
            add(&WORK[0]);
        }
        add(&WORK[COUNT(WORK) - 2]);
        add(&ENDS[0]);
        note("with an interrupt at the %s", i & 4 ? "start" : "end");
        measure(i & 2 ? BUSY | HOG : BUSY, 20, 5, 3);
        IERB &= ~BLITTER_LINE;
    }
    AER &= ~BLITTER_LINE;
}

static int increment(void)
{
    return random(2) ? 2 : 2 * (int)random(21) - 20;
}

static void combine(void)
{
    for (unsigned i = 0; i < COUNT(memory); i++) {
        memory[i] = random(0x10000);
    }
    for (int i = 0; i < 16; i++) {
        WORD(0xFF8A00 + 2 * i) = random(0x10000);
    }
    uint32_t middle = (uint32_t)(memory + 0x1000), sum = 0;
    for (int round = 1; round <= 400; round++) {
        for (int cursor = 0xFF8A20; cursor <= 0xFF8A2E; cursor += 14) {
            WORD(cursor) = increment();
            WORD(cursor + 2) = increment();
            LONG(cursor + 4) = middle + 2 * random(16);
        }
        for (int mask = 0xFF8A28; mask <= 0xFF8A2C; mask += 2) {
            WORD(mask) = random(2) ? 0xFFFF : random(0x10000);
        }
        WORD(0xFF8A36) = 1 + random(5);
        WORD(0xFF8A38) = 1 + random(6);
        WORD(0xFF8A3A) = random(0x10000);
        WORD(0xFF8A3C) = 0x8000 | random(0x8000);
        while (CONTROL & BUSY)
            ;
        sum = sum * 3 + (LONG(0xFF8A24) - middle) * 5 + (LONG(0xFF8A32) - middle) + WORD(0xFF8A3C) + LONG(0xFF8A36);
        for (int i = 0x1000 - 320; i < 0x1000 + 340; i++) {
            sum = (sum << 1 | sum >> 31) ^ memory[i];
        }
        if (round % 20 == 0) {
            note("after %d blits: %x", round, sum);
        }
    }
}

static void read_back(void)
{
    SHOW(GPIP & BLITTER_LINE);
    for (int address = 0xFF8A1E; address <= 0xFF8A3A; address += 2) {
        WORD(address) = 0xFFFF;
        note("%x holds %x", address, WORD(address));
    }
    WORD(0xFF8A3C) = 0x7FFF;
    SHOW(WORD(0xFF8A3C));
}

static int32_t probe(void)
{
    read_back();
    time_blits();
    interrupt_blits();
    combine();
    return 0;
}

int main(void)
{
    findings_start("A:\\BLITTIME.TXT");
    Supexec(probe);
    findings_save();
    return 0;
}
