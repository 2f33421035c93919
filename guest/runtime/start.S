/* The two ways into a program. Each sets the stack and `basepage`, then calls main. */

#define MSHRINK 0x4a

        .section .start.program, "ax"
        .globl  program_start
program_start:
        move.l  4(%sp), %a0
        move.l  %a0, basepage
        lea     stack_top, %sp

        /* A program is given all free memory: hand back what lies above the stack. */
        move.l  %sp, %d0
        sub.l   %a0, %d0
        move.l  %d0, -(%sp)
        move.l  %a0, -(%sp)
        clr.w   -(%sp)
        move.w  #MSHRINK, -(%sp)
        trap    #1
        lea     12(%sp), %sp

        jsr     main
        move.l  %d0, -(%sp)
        jsr     Pterm

/* An accessory starts with no stack and its basepage in a0. Its main must never return. */
        .section .start.accessory, "ax"
        .globl  accessory_start
accessory_start:
        move.l  %a0, basepage
        lea     stack_top, %sp
        jsr     main
        illegal

        .bss
        .balign 2
        .globl  basepage
basepage:
        .space  4
