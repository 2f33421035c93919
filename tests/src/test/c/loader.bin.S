/*
 * A boot sector with the fields and the calls of the loader on Atari's system floppies, as the Hitchhiker's Guide to
 * the BIOS describes it. It loads TOS.IMG and jumps to it, or returns if the disk has none. Whoever writes it to a disk
 * adds the disk's parameters and the checksum.
 */

#define BOOTDEV 0x446
#define CMDLOAD 0x482
#define RWABS 4
#define GETBPB 7

/* In a BPB. */
#define CLSIZ 2
#define CLSIZB 4
#define RDLEN 6
#define FSIZ 8
#define FATREC 10
#define DATREC 12

/* In a directory entry. */
#define FIRST_CLUSTER 26
#define ENTRY_BYTES 32

        .text
        bra.s   start
        .ascii  "Loader"
        .org    0x1e
execflg: .word  0
ldmode: .word   0
ssect:  .word   0
sectcnt: .word  0
ldaddr: .long   0x40000
fatbuf: .long   0x8000
fname:  .ascii  "TOS     IMG"
        .byte   0

start:  move.w  execflg(%pc), CMDLOAD
        move.w  BOOTDEV, -(%sp)
        move.w  #GETBPB, -(%sp)
        trap    #13
        addq.l  #4, %sp
        tst.l   %d0
        beq     give_up
        move.l  %d0, %a5

        /* The second FAT and the root folder lie together. */
        move.l  fatbuf(%pc), %a3
        move.w  FATREC(%a5), %d6
        move.w  FSIZ(%a5), %d4
        add.w   RDLEN(%a5), %d4
        bsr     read
        bne.s   give_up
        move.w  FSIZ(%a5), %d0
        mulu    #512, %d0
        lea     (%a3,%d0.l), %a0
        move.w  RDLEN(%a5), %d1
        mulu    #512 / ENTRY_BYTES, %d1

next_entry:
        lea     fname(%pc), %a1
        moveq   #10, %d0
1:      move.b  (%a0,%d0.w), %d2
        cmp.b   (%a1,%d0.w), %d2
        dbne    %d0, 1b
        beq.s   found
        lea     ENTRY_BYTES(%a0), %a0
        subq.w  #1, %d1
        bne.s   next_entry
give_up:
        rts

found:  move.w  FIRST_CLUSTER(%a0), %d7
        ror.w   #8, %d7
        move.l  ldaddr(%pc), %a3
next_cluster:
        move.w  CLSIZ(%a5), %d4
        move.w  %d7, %d6
        subq.w  #2, %d6
        mulu    %d4, %d6
        add.w   DATREC(%a5), %d6
        bsr.s   read
        bne.s   give_up
        add.w   CLSIZB(%a5), %a3

        /* Two 12-bit entries share three bytes, in Intel's order. */
        move.w  %d7, %d0
        lsr.w   #1, %d0
        add.w   %d7, %d0
        move.l  fatbuf(%pc), %a0
        move.b  1(%a0,%d0.w), %d1
        lsl.w   #8, %d1
        move.b  (%a0,%d0.w), %d1
        btst    #0, %d7
        beq.s   1f
        lsr.w   #4, %d1
1:      and.w   #0xfff, %d1
        move.w  %d1, %d7
        cmp.w   #0xff0, %d7
        blo.s   next_cluster
        move.l  ldaddr(%pc), -(%sp)
        rts

/* d4 sectors from d6 to a3. */
read:   move.w  BOOTDEV, -(%sp)
        move.w  %d6, -(%sp)
        move.w  %d4, -(%sp)
        move.l  %a3, -(%sp)
        clr.w   -(%sp)
        move.w  #RWABS, -(%sp)
        trap    #13
        lea     14(%sp), %sp
        tst.w   %d0
        rts
