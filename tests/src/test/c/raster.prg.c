/* A benchmark, without end: Timer B gives each line a colour of its own while a band of the screen scrolls. */
#include <stdint.h>
#include <xbios.h>

#define BACKGROUND (*(volatile uint16_t *)0xFFFF8240)
#define MFP_ISRA (*(volatile uint8_t *)0xFFFFFA0F)

enum { TIMER_B = 1, COUNT_EVENTS = 8, TIMER_B_IN_SERVICE = 1, LINE_WORDS = 80, BAND_LINES = 32 };

static volatile uint16_t colour;

__attribute__((interrupt_handler)) static void next_line(void)
{
    BACKGROUND = colour++;
    MFP_ISRA = (uint8_t)~TIMER_B_IN_SERVICE;
}

int main(void)
{
    volatile uint16_t *band = Physbase();
    Xbtimer(TIMER_B, COUNT_EVENTS, 1, next_line);
    for (uint16_t frame = 0;; frame++) {
        Vsync();
        colour = frame;
        band[BAND_LINES * LINE_WORDS] = frame;
        for (int16_t i = 0; i < BAND_LINES * LINE_WORDS; i++)
            band[i] = band[i + 1];
    }
}
