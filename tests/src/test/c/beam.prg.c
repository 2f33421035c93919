/*
 * Makes the accesses that A:\CASES.TXT lists, each at its cycle, and writes what it read to A:\BEAM.TXT.
 *
 * A case is a line of steps, in order of time. A step is LINE/CYCLE, or only CYCLE to stay in the line, and a letter:
 *   l m h      low, medium or high resolution          p n      50 or 60 Hz
 *   :REG=VALUE a byte to $FF82REG, both in hex         c t      read the video counter or Timer B's count
 * The cycle is that at which the first bus access ends. Every line counts as 512 cycles, and line 313 is the next
 * frame's first. The earliest is line 64. A case that starts with * is repeated for ever, over a random picture.
 */
#include "findings.h"
#include <gemdos.h>
#include <stdint.h>
#include <xbios.h>

#define VIDEO(offset) (*(volatile uint8_t *)(0xFFFF8200 + (offset)))
#define PALETTE ((volatile uint16_t *)0xFFFF8240)
#define MFP_TBCR (*(volatile uint8_t *)0xFFFFFA1B)
#define MFP_TBDR (*(volatile uint8_t *)0xFFFFFA21)

enum { BASE_HIGH = 1, BASE_MIDDLE = 3, COUNTER_MIDDLE = 7, SYNC = 0x0A, LINE_WIDTH = 0x0F, MODE = 0x60, SCROLL = 0x65 };
enum { LINE = 512, BANK = 0x10000, COUNT_EVENTS = 8, MOST_READS = 8, NOP = 0x4E71, EXG = 0xC140, RTS = 0x4E75 };

/* When the code that follows the lock begins. */
enum { LOCKED = 63 * LINE + 168 };

static const uint16_t lock[] = {
    0x41F8, 0x820A, 0x43F8, 0x8260, /* lea $FF820A.w,a0; lea $FF8260.w,a1 */
    0x7601, 0x7802, 0x7A00,         /* moveq #1,d3; moveq #2,d4; moveq #0,d5 */
    0x7000, 0x7428, 0x1038, 0x8209, /* moveq #0,d0; moveq #40,d2; move.b $FF8209.w,d0 */
    0x67FA, 0x9440, 0xE568,         /* beq.s back; sub.w d0,d2; lsl.w d2,d0 */
};

static char text[12000];
static const char *next;
static uint8_t memory[3 * BANK];
static uint16_t code[60000];
static uint16_t *end;
static int now;
static int for_ever;
static int read_count;
static char kinds[MOST_READS];
static volatile uint16_t reads[MOST_READS];

static int number(int radix)
{
    int value = 0;
    for (;; next++) {
        int digit = *next >= '0' && *next <= '9' ? *next - '0' : *next >= 'A' && *next <= 'F' ? *next - 'A' + 10 : 99;
        if (digit >= radix)
            return value;
        value = value * radix + digit;
    }
}

/* Waits, so that an instruction whose access ends that long after its start is on time. "exg d0,d0" takes 6 cycles. */
static void wait_for(int cycle, int lead, int length)
{
    int odd = cycle & 2;
    for (; now < cycle - lead - (odd ? 6 : 0); now += 4)
        *end++ = NOP;
    if (odd)
        *end++ = EXG;
    now += length + (odd ? 8 : 0);
}

static void add_step(int cycle, char letter)
{
    if (letter == ':') {
        int offset = number(16);
        next++;
        wait_for(cycle, 12, 16);
        *end++ = 0x11FC; /* move.b #value,address.w */
        *end++ = number(16);
        *end++ = 0x8200 + offset;
    } else if (letter == 'c' || letter == 't') {
        wait_for(cycle, 8, 24);
        *end++ = letter == 'c' ? 0x0108 : 0x3038; /* movep.w -3(a0),d0 or move.w $FFFA20.w,d0 */
        *end++ = letter == 'c' ? -3 : 0xFA20;
        *end++ = 0x34C0; /* move.w d0,(a2)+ */
        kinds[read_count++] = letter;
    } else {
        int source = letter == 'm' ? 3 : letter == 'h' || letter == 'p' ? 4 : 5;
        wait_for(cycle, 4, 8);
        *end++ = (letter == 'p' || letter == 'n' ? 0x1080 : 0x1280) | source; /* move.b dN,(a0) or (a1) */
    }
}

static void compile_case(void)
{
    end = code;
    for (unsigned i = 0; i < sizeof lock / sizeof *lock; i++)
        *end++ = lock[i];
    now = LOCKED;
    read_count = 0;
    for (int line = 0; *next >= ' ';) {
        int cycle = number(10);
        if (*next == '/') {
            next++;
            line = cycle;
            cycle = number(10);
        }
        add_step(line * LINE + cycle, *next++);
        while (*next == ' ')
            next++;
    }
    *end = RTS;
}

static void await_vertical_sync(void)
{
    while (VIDEO(COUNTER_MIDDLE) < 0x20)
        ;
    while (VIDEO(COUNTER_MIDDLE) != 0 || VIDEO(COUNTER_MIDDLE) != 0)
        ;
}

static void set_normal_screen(void)
{
    VIDEO(SYNC) = 2;
    VIDEO(MODE) = 0;
    VIDEO(LINE_WIDTH) = 0;
    VIDEO(SCROLL) = 0;
}

static int32_t run_case(void)
{
    uint16_t sr;
    __asm__ volatile("move.w %%sr,%0; move.w #0x2700,%%sr" : "=d"(sr));
    for (int i = 0; i < 16; i++)
        PALETTE[i] = 0x123 + i * 0x2D7;
    uint32_t screen = ((uint32_t)memory + BANK) & -BANK;
    VIDEO(BASE_HIGH) = screen >> 16;
    VIDEO(BASE_MIDDLE) = 0;
    set_normal_screen();
    for (volatile int delay = 0; delay < 8000; delay++)
        ;
    await_vertical_sync();
    do {
        MFP_TBCR = 0;
        MFP_TBDR = 0;
        MFP_TBCR = COUNT_EVENTS;
        register volatile uint16_t *results __asm__("a2") = reads;
        __asm__ volatile("jsr (%1)"
                         : "+a"(results)
                         : "a"(code)
                         : "d0", "d2", "d3", "d4", "d5", "a0", "a1", "cc", "memory");
        set_normal_screen();
        while (for_ever && (VIDEO(COUNTER_MIDDLE) != 0 || VIDEO(COUNTER_MIDDLE) != 0))
            ;
    } while (for_ever);
    __asm__ volatile("move.w %0,%%sr" : : "d"(sr));
    return 0;
}

int main(void)
{
    int16_t file = Fopen("A:\\CASES.TXT", 0);
    Fread(file, sizeof text - 1, text);
    Fclose(file);
    uint16_t *screen = (uint16_t *)(((uint32_t)memory + BANK) & -BANK);
    for (uint32_t i = 0, bits = 1; i < BANK / 2 + 4096; i++) {
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
        screen[i] = bits;
    }
    findings_start("A:\\BEAM.TXT");
    for (next = text; *next; next++) {
        for_ever = *next == '*';
        next += for_ever;
        compile_case();
        Supexec(run_case);
        for (int i = 0; i < read_count; i++)
            note("%d", kinds[i] == 'c' ? reads[i] : -reads[i] & 0xFF);
    }
    findings_save();
    return 0;
}
