/*
 * Stores the registers that it starts with, and then serves the mailbox as callprobe.prg.c does. It can be a boot
 * sector, or the text of a program or an accessory. Starts.java is the other side.
 */

#define MAILBOX 0x80000
#define STATE (MAILBOX + 60)
#define FIRST_REGISTERS (MAILBOX + 0x80)
#define FIRST_STATUS (FIRST_REGISTERS + 64)
#define CODE (MAILBOX + 0x100)
#define STACK 0x88000
#define READY 0x5244
#define PENDING 0x474f

        .text
        bra.s   start
        .org    0x1e
start:  movem.l %d0-%a7, FIRST_REGISTERS
        move.w  %sr, FIRST_STATUS
        lea     STACK, %sp
serve:  move.w  #READY, STATE
1:      cmp.w   #PENDING, STATE
        bne.s   1b
        movem.l MAILBOX, %d0-%a6
        jsr     CODE
        movem.l %d0-%a6, MAILBOX
        bra.s   serve
