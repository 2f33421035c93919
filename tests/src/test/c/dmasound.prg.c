/*
 * Tries the STE's DMA sound and Microwire, and writes A:\DMASOUND.TXT. A number after ~ depends on where in a line the
 * sound started. Then it plays 1,252 Hz on the left and 626 Hz on the right, for ever.
 */
#include <xbios.h>

#include "chips.h"
#include "findings.h"

#define CONTROL BYTE(0xFF8901)
#define MODE BYTE(0xFF8921)
#define MICROWIRE_DATA WORD(0xFF8922)
#define MICROWIRE_MASK WORD(0xFF8924)

enum { START = 0xFF8903, COUNTER = 0xFF8909, END = 0xFF890F };
enum { PLAY = 1, REPEAT = 2, MONO = 0x80, SOUND_LINE = 0x80, EVENTS = 8 };

static _Alignas(2) int8_t samples[2000];

static void set(int first, int offset)
{
    uint32_t address = (uint32_t)samples + offset;
    BYTE(first) = address >> 16;
    BYTE(first + 2) = address >> 8;
    BYTE(first + 4) = address;
}

static int counter_once(void)
{
    int high = BYTE(COUNTER), middle = BYTE(COUNTER + 2);
    return (high << 16 | middle << 8 | BYTE(COUNTER + 4)) - (uint32_t)samples;
}

static int counter(void)
{
    int value = counter_once();
    return value == counter_once() ? value : counter();
}

/* Timer B counts in steps of 81 microseconds. */
static void start_watch(void)
{
    TBCR = 0;
    TBDR = 0;
    TBCR = 7;
}

static int watch(void)
{
    return (uint8_t)-TBDR;
}

static void await(int steps)
{
    while (watch() < steps)
        ;
}

static void play(int mode, int bytes, int control)
{
    CONTROL = 0;
    MODE = mode;
    set(START, 0);
    set(END, bytes);
    TACR = 0;
    TADR = 100;
    TACR = EVENTS;
    IPRA = 0;
    start_watch();
    CONTROL = control;
}

static void show(const char *when)
{
    note("%s: control %d, line %x, frames %d, pending %x", when, CONTROL, GPIP & SOUND_LINE, 100 - TADR, IPRA & SOUND_LINE);
}

static void read_back(void)
{
    for (int address = 0xFF8903; address <= 0xFF8921; address += 2) {
        BYTE(address) = 0xFF;
        note("%x holds %x", address, WORD(address - 1));
    }
    WORD(0xFF8900) = 0xFFFE;
    SHOW(WORD(0xFF8900));
}

static void play_frames(void)
{
    for (int rate = 0; rate < 4; rate++) {
        for (int mono = 0; mono <= MONO; mono += MONO) {
            play(rate | mono, 100 << rate, PLAY);
            while (CONTROL & PLAY)
                ;
            note("mode %x ends after ~%d", rate | mono, watch());
            start_watch();
            await(30);
        }
    }
    play(3, 1000, PLAY);
    await(50);
    note("counter / 8 ~%d", counter() / 8);
    show("playing");
    await(150);
    show("ended");
    SHOW(counter());

    play(3, 400, PLAY | REPEAT);
    await(170);
    show("repeating");
    CONTROL = PLAY;
    await(250);
    show("last frame");

    play(3, 400, PLAY | REPEAT);
    set(START, 1000);
    set(END, 1800);
    await(25);
    note("old frame's counter / 8 ~%d", counter() / 8);
    await(100);
    note("new frame's counter / 8 ~%d", counter() / 8);
    CONTROL = 0;
    show("stopped");

    play(3, 0, PLAY);
    await(10);
    show("empty");
    play(3, 0, PLAY | REPEAT);
    await(50);
    note("endless counter / 8 ~%d", counter() / 8);
    show("endless");
    CONTROL = 0;
}

static void send(void)
{
    MICROWIRE_MASK = 0x07FF;
    start_watch();
    MICROWIRE_DATA = 0x04E8;
    MICROWIRE_MASK = 0;
    uint16_t mask = MICROWIRE_MASK, data = MICROWIRE_DATA;
    await(3);
    note("sending: mask %x, data %x; sent: mask %x, data %x", mask, data, MICROWIRE_MASK, MICROWIRE_DATA);
}

static int32_t probe(void)
{
    int sr = set_status(0x2700);
    IMRA &= ~SOUND_LINE;
    IERA |= SOUND_LINE;
    read_back();
    play_frames();
    AER |= SOUND_LINE;
    play(3, 400, PLAY);
    await(10);
    show("other edge, playing");
    await(80);
    show("other edge, ended");
    AER &= ~SOUND_LINE;
    IERA &= ~SOUND_LINE;
    send();
    set_status(sr);
    return 0;
}

static int32_t play_tones(void)
{
    for (int i = 0; i < 40; i++) {
        samples[2 * i] = i % 20 < 10 ? 100 : -100;
        samples[2 * i + 1] = i < 20 ? 50 : -50;
    }
    play(2, 80, PLAY | REPEAT);
    return 0;
}

int main(void)
{
    findings_start("A:\\DMASOUND.TXT");
    Supexec(probe);
    findings_save();
    Supexec(play_tones);
    for (;;) {
        Vsync();
    }
}
