/* Plays 440 Hz under a falling sawtooth envelope for two seconds, and then leaves it sounding at full level. */
#include <stdint.h>
#include <xbios.h>

#define PSG (*(volatile uint32_t *)0xFFFF8800)
#define HZ_200 (*(volatile uint32_t *)0x4BA)

enum { TONE_A = 0, MIXER = 7, LEVEL_A = 8, ENVELOPE_PERIOD = 11, ENVELOPE_SHAPE = 13 };
enum { CLOCK_HZ = 2000000, PORTS_OUT_TONE_A = 0xFE, FULL = 15, ENVELOPE = 16, SAWTOOTH = 8 };

/* Interrupts use the chip too, so one access selects and writes. */
static void set(uint32_t number, uint32_t value)
{
    PSG = number << 24 | value << 8;
}

static void set_period(int number, int period)
{
    set(number, period & 0xFF);
    set(number + 1, period >> 8);
}

static int32_t play(void)
{
    set_period(TONE_A, CLOCK_HZ / 16 / 440);
    set_period(ENVELOPE_PERIOD, 2000);
    set(MIXER, PORTS_OUT_TONE_A);
    set(ENVELOPE_SHAPE, SAWTOOTH);
    set(LEVEL_A, ENVELOPE);
    for (uint32_t start = HZ_200; HZ_200 - start < 400;)
        ;
    set(LEVEL_A, FULL);
    return 0;
}

int main(void)
{
    return Supexec(play);
}
