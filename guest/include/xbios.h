/* The XBIOS (trap #14). */
#pragma once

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
