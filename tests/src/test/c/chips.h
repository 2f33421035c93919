/* What the probes of the Mega ST's and the STE's chips share. */
#pragma once

#include <stdint.h>

#define BYTE(address) (*(volatile uint8_t *)(0xFF000000 | (address)))
#define WORD(address) (*(volatile uint16_t *)(0xFF000000 | (address)))
#define LONG(address) (*(volatile uint32_t *)(0xFF000000 | (address)))

#define GPIP BYTE(0xFFFA01)
#define AER BYTE(0xFFFA03)
#define IERA BYTE(0xFFFA07)
#define IERB BYTE(0xFFFA09)
#define IPRA BYTE(0xFFFA0B)
#define IPRB BYTE(0xFFFA0D)
#define IMRA BYTE(0xFFFA13)
#define IMRB BYTE(0xFFFA15)
#define TACR BYTE(0xFFFA19)
#define TBCR BYTE(0xFFFA1B)
#define TADR BYTE(0xFFFA1F)
#define TBDR BYTE(0xFFFA21)

int set_status(int sr);
