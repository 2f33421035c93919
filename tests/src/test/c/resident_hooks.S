/* RESIDENT.PRG's entries in the four traps, 16 bytes apart. */
        .section .text.resident_hooks, "ax"
        .globl  resident_hooks
        .weak   resident_watch
resident_hooks:
        .irp    trap, 0, 1, 2, 3
1:      move.l  resident_old + 4 * \trap, -(%sp)
        pea     \trap
        bra.w   watch
        .space  16 - (. - 1b)
        .endr

/* The stack has the trap's index, the old handler and the frame. */
watch:  movem.l %d0-%d2/%a0-%a2, -(%sp)
        lea     38(%sp), %a0
        btst    #5, 32(%sp)
        bne.s   1f
        move.l  %usp, %a0
1:      pea     (%sp)
        move.l  %a0, -(%sp)
        move.l  42(%sp), -(%sp)
        move.l  36(%sp), -(%sp)
        jsr     resident_watch
        lea     16(%sp), %sp
        cmp.l   #1, %d0
        beq.s   2f
        move.l  %d0, (%sp)
        movem.l (%sp)+, %d0-%d2/%a0-%a2
        addq.l  #8, %sp
        rte
2:      movem.l (%sp)+, %d0-%d2/%a0-%a2
        addq.l  #4, %sp
        rts

        .section .bss.resident_old, "aw", @nobits
        .balign 2
        .globl  resident_old
resident_old:
        .space  16
