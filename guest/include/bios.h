/* The BIOS (trap #13). */
#pragma once

#include <stdint.h>

typedef struct {
    int16_t recsiz, clsiz, clsizb, rdlen, fsiz, fatrec, datrec, numcl, bflags;
} Bpb;

typedef void (*Handler)(void);

#define VEC_INQUIRE ((Handler)-1)

enum { DEV_PRINTER, DEV_AUX, DEV_CONSOLE, DEV_MIDI, DEV_IKBD, DEV_RAW };
enum { RW_READ, RW_WRITE };
enum { K_INQUIRE = -1, K_RSHIFT = 0x01, K_LSHIFT = 0x02, K_CTRL = 0x04, K_ALT = 0x08, K_CAPSLOCK = 0x10 };

int16_t Bconstat(int16_t device);
int32_t Bconin(int16_t device);
void Bconout(int16_t device, int16_t character);
int32_t Rwabs(int16_t mode, void *buffer, int16_t count, int16_t sector, int16_t drive);
Handler Setexc(int16_t vector, Handler handler);
int32_t Tickcal(void);
const Bpb *Getbpb(int16_t drive);
int32_t Bcostat(int16_t device);
int32_t Mediach(int16_t drive);
int32_t Drvmap(void);
int32_t Kbshift(int16_t state);
