/* The XBIOS (trap #14). */
#pragma once

#include <bios.h>
#include <stdint.h>

enum { ST_LOW, ST_MEDIUM, ST_HIGH };
enum { COL_INQUIRE = -1 };

void *Physbase(void);
void *Logbase(void);
int16_t Getrez(void);
void Setscreen(void *logical, void *physical, int16_t resolution);
void Setpalette(const int16_t *colours);
int16_t Setcolor(int16_t index, int16_t colour);
uint32_t Random(void);
void Vsync(void);
int32_t Supexec(int32_t (*routine)(void));

typedef struct {
    void *ibuf;
    int16_t ibufsiz, ibufhd, ibuftl, ibuflow, ibufhi;
} IoRec;

int16_t Initmous(int16_t mode, const void *parameters, Handler handler);
int16_t Flopfmt(void *buffer, int32_t skew, int16_t drive, int16_t sectors, int16_t track,
                int16_t side, int16_t interleave, int32_t magic, int16_t virgin);
void Mfpint(int16_t channel, Handler handler);
IoRec *Iorec(int16_t device);
int32_t Rsconf(int16_t speed, int16_t flow, int16_t ucr, int16_t rsr, int16_t tsr, int16_t scr);
void Protobt(void *sector, int32_t serial, int16_t type, int16_t executable);
int16_t Flopver(void *buffer, int32_t unused, int16_t drive, int16_t sector, int16_t track, int16_t side, int16_t count);
int16_t Cursconf(int16_t function, int16_t value);
void Ikbdws(int16_t last_index, const char *bytes);
void Jdisint(int16_t channel);
void Jenabint(int16_t channel);
uint8_t Giaccess(int16_t value, int16_t number);
void Offgibit(int16_t kept);
void Ongibit(int16_t bits);
void Xbtimer(int16_t timer, int16_t control, int16_t data, Handler handler);
void *Dosound(const void *program);
int16_t Setprt(int16_t configuration);
Handler *Kbdvbase(void);
int16_t Floprate(int16_t drive, int16_t rate);
