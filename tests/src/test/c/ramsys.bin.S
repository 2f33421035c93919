/*
 * Stands in for TOS.IMG. Like that, it resets the chips, moves itself over the first system's memory and takes every
 * vector. Then it shows the latest key's scancode as the background colour, which is green until a key is pressed. Its
 * code lies at its end, three clusters in, so it runs only if all of the file was loaded.
 */

#define HOME 0x5000
#define PALETTE 0xffff8240
#define MFP_IERB 0xfffffa09
#define MFP_IMRB 0xfffffa15
#define MFP_VR 0xfffffa17
#define KEYBOARD_CONTROL 0xfffffc00
#define KEYBOARD_DATA 0xfffffc02
#define VBL_VECTOR 0x70
#define ACIA_VECTOR 0x118
#define ACIA_CHANNEL 0x40
#define COLOUR 0x400

        .text
first:  bra     relocate
        .org    0xc00

relocate:
        move.w  #0x2700, %sr
        reset
        lea     8, %a0
1:      clr.l   (%a0)+
        cmp.l   #0x10000, %a0
        blo.s   1b
        lea     first(%pc), %a0
        lea     HOME, %a1
        move.w  #(last - first) / 2 - 1, %d0
1:      move.w  (%a0)+, (%a1)+
        dbra    %d0, 1b
        jmp     HOME + start - first

start:  lea     HOME, %sp
        move.w  #0x070, COLOUR
        lea     vbl(%pc), %a0
        move.l  %a0, VBL_VECTOR
        lea     key(%pc), %a0
        move.l  %a0, ACIA_VECTOR
        move.b  #0x03, KEYBOARD_CONTROL
        move.b  #0x96, KEYBOARD_CONTROL
        move.b  #0x40, MFP_VR
        move.b  #ACIA_CHANNEL, MFP_IERB
        move.b  #ACIA_CHANNEL, MFP_IMRB
1:      stop    #0x2300
        bra.s   1b

vbl:    move.w  COLOUR, PALETTE
        rte

key:    moveq   #0, %d0
        move.b  KEYBOARD_DATA, %d0
        bmi.s   1f
        move.w  %d0, COLOUR
1:      rte
last:
