/* What the probes of the chips need that C cannot express. */

#define TACR 0xfffffa19
#define TBCR 0xfffffa1b

        .section .text.repeat_blit, "ax"
        .globl  repeat_blit, blit_interrupt

/*
 * repeat_blit(code, control, lines, buffer, seen) calls the code 32 times while timers A and B run. The code gets the
 * control register in a0, a value for it in d0, memory in a1, somewhere to note what it sees in a2, and an operand in d1.
 */
repeat_blit:
        movem.l %d2-%d7/%a2-%a6, -(%sp)
        movem.l 48(%sp), %d2-%d6
        move.l  %d2, %a3
        moveq   #31, %d7
        lea     0xffff8a3c.w, %a0
        move.b  #1, TBCR.w
        move.b  #7, TACR.w
1:      move.l  %d5, %a1
        move.l  %d6, %a2
        move.l  %a1, 0xffff8a24.w
        move.l  %a1, 0xffff8a32.w
        move.w  %d4, 0xffff8a38.w
        move.l  %d3, %d0
        move.l  #0x1234, %d1
        move.l  %d1, %d2
        jsr     (%a3)
        dbra    %d7, 1b
        move.b  #0, TBCR.w
        move.b  #0, TACR.w
        movem.l (%sp)+, %d2-%d7/%a2-%a6
        rts

/* Notes how far into the code the interrupt came. */
blit_interrupt:
        move.l  2(%sp), %a4
        sub.l   %a3, %a4
        move.w  %a4, (%a2)+
        bclr    #3, 0xfffffa11.w
        rte

        .section .text.set_status, "ax"
        .globl  set_status

/* Returns the status register as it was. */
set_status:
        moveq   #0, %d0
        move.w  %sr, %d0
        move.w  6(%sp), %sr
        rts
