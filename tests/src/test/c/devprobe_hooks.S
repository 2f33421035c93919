/* What DEVPROBE.PRG needs that C cannot express. */

#define MFP_ISRA 0xfffffa0f

        .section .text.devprobe_hooks, "ax"
        .globl  line_a_init, line_a_show, line_a_hide
        .globl  timer_a_handler, packet_handler, conout_hook, rw_hook

        .macro  line_a opcode
        movem.l %d2/%a2, -(%sp)
        .word   \opcode
        move.l  %a2, %d0
        movem.l (%sp)+, %d2/%a2
        .endm

line_a_init:
        line_a  0xa000
        move.l  %a0, %d1
        move.l  4(%sp), %a0
        move.l  %d1, (%a0)+
        move.l  %a1, (%a0)+
        move.l  %d0, (%a0)
        rts

line_a_show:
        line_a  0xa009
        rts

line_a_hide:
        line_a  0xa00a
        rts

timer_a_handler:
        addq.l  #1, timer_a_calls
        bclr    #5, MFP_ISRA
        rte

packet_handler:
        lea     last_packet, %a1
        moveq   #5, %d0
1:      move.b  (%a0)+, (%a1)+
        dbra    %d0, 1b
        rts

conout_hook:
        addq.l  #1, conout_calls
        move.l  next_conout, -(%sp)
        rts

rw_hook:
        addq.l  #1, rw_calls
        move.l  next_rw, -(%sp)
        rts

        .section .bss.devprobe_hooks, "aw", @nobits
        .balign 2
        .globl  timer_a_calls, conout_calls, rw_calls, last_packet, next_conout, next_rw
timer_a_calls:  .space 4
conout_calls:   .space 4
rw_calls:       .space 4
next_conout:    .space 4
next_rw:        .space 4
last_packet:    .space 6
