/* Handlers for tosprobe_bios.c that C cannot express. */

        .section .text.hooks, "ax"
        .globl  trap_hook, timer_hook

trap_hook:
        addq.l  #1, trap_calls
        rte

/* etv_timer is given the milliseconds between calls as a word. */
timer_hook:
        addq.l  #1, timer_calls
        move.w  4(%sp), timer_argument
        move.l  next_timer_handler, -(%sp)
        rts
