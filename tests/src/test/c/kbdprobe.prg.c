/* Talks to the keyboard controller through its ACIA, and writes the answers to A:\KBDPROBE.TXT. */
#include <stdint.h>
#include <xbios.h>

#include "findings.h"

#define ACIA_STATUS (*(volatile uint8_t *)0xFFFFFC00)
#define ACIA_DATA (*(volatile uint8_t *)0xFFFFFC02)
#define MFP_IMRB (*(volatile uint8_t *)0xFFFFFA15)
#define HZ_200 (*(volatile uint32_t *)0x4BA)

enum { RECEIVE_FULL = 0x01, TRANSMIT_EMPTY = 0x02, ACIA_CHANNEL = 0x40 };

static const char DIGITS[] = "0123456789ABCDEF";

static int digit(char c)
{
    return c <= '9' ? c - '0' : c - 'A' + 10;
}

/* Sends bytes that are written in hexadecimal, and notes all that arrives in the next milliseconds. */
static void ask(const char *bytes, uint32_t milliseconds)
{
    static char heard[256];
    char *end = heard;
    for (const char *next = bytes;; next += 3) {
        while (!(ACIA_STATUS & TRANSMIT_EMPTY))
            ;
        ACIA_DATA = digit(next[0]) << 4 | digit(next[1]);
        if (!next[2])
            break;
    }
    for (uint32_t start = HZ_200; (HZ_200 - start) * 5 < milliseconds;) {
        if (ACIA_STATUS & RECEIVE_FULL && end + 3 < heard + sizeof heard) {
            uint8_t value = ACIA_DATA;
            *end++ = ' ';
            *end++ = DIGITS[value >> 4];
            *end++ = DIGITS[value & 15];
        }
    }
    *end = 0;
    note("%s ->%s", bytes, heard);
}

static const char *const QUESTIONS[] = {
    "87", "88", "8B", "8F", "92", "94", "9A", "16",
    "07 04 87", "0B 02 03 8B", "0C 04 05 8C", "0F 90", "10 8F", "0A 05 06 8A",
    "09 02 7F 01 8F 89", "0E 00 00 12 00 34 0D", "0E 00 01 00 00 C8 0D",
    "12 92", "08 92", "15 95", "16", "14 99", "1A 9A", "14 9A",
    "13 16", "80 02 55 16",
};

static int32_t probe(void)
{
    /* The system may have started so fast that the controller has yet to finish its own start. */
    while (HZ_200 < 40)
        ;
    MFP_IMRB &= ~ACIA_CHANNEL;
    ask("80 01", 50);
    ask("00", 50);
    for (uint32_t i = 0; i < sizeof QUESTIONS / sizeof *QUESTIONS; i++)
        ask(QUESTIONS[i], 30);
    ask("17 0A", 350);
    ask("13", 200);
    ask("80 01 12 1A", 100);
    ask("92", 30);
    ask("9A", 30);
    MFP_IMRB |= ACIA_CHANNEL;
    return 0;
}

int main(void)
{
    findings_start("A:\\KBDPROBE.TXT");
    Supexec(probe);
    note("# end");
    findings_save();
    return 0;
}
