/* What the bindings share. Every argument of a system call is a list of 16-bit words. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Each of these is two arguments: an array and its length. */
#define WORDS(...) (const int16_t[]){__VA_ARGS__}, sizeof((const int16_t[]){__VA_ARGS__}) / sizeof(int16_t)
#define NO_WORDS NULL, 0

/* A long or a pointer as two words. */
#define LONG(value) (int16_t)((uint32_t)(value) >> 16), (int16_t)(uint32_t)(value)

/* The opcode, then the arguments in the manual's order. */
#define GEMDOS(...) gemdos_trap(WORDS(__VA_ARGS__))
#define BIOS(...) bios_trap(WORDS(__VA_ARGS__))
#define XBIOS(...) xbios_trap(WORDS(__VA_ARGS__))

int32_t gemdos_trap(const int16_t *words, int count);
int32_t bios_trap(const int16_t *words, int count);
int32_t xbios_trap(const int16_t *words, int count);

typedef enum { GEM_VDI = 115, GEM_AES = 200 } GemLayer;

void gem_trap(GemLayer layer, const void *parameter_block);
