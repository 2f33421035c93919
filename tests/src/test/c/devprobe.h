/* The parts of DEVPROBE.PRG. All run in supervisor mode. */
#pragma once

#include <stdint.h>

void probe_console(void);
void probe_console_input(void);
void probe_handles(void);
void probe_chips(void);
void probe_sound(void);
void probe_disk_calls(void);

/* In devprobe_hooks.S. */
typedef struct {
    char *variables;
    int16_t **fonts;
    void **routines;
} LineA;

void line_a_init(LineA *result);
void line_a_show(void);
void line_a_hide(void);
void timer_a_handler(void);
void packet_handler(void);
void conout_hook(void);
void rw_hook(void);

extern volatile int32_t timer_a_calls, conout_calls, rw_calls;
extern volatile uint8_t last_packet[6];
extern void (*next_conout)(void), (*next_rw)(void);
