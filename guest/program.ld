/* Text, data and BSS back to back from address 0, as GEMDOS loads them. The stack is the end of the BSS. */
STACK_BYTES = 8K;

SECTIONS
{
    .text 0 : {
        /* Execution begins at the first byte. Of the two start-up routines, only the entry point is kept. */
        *(.start.*)
        *(.text .text.* .rodata .rodata.*)
        . = ALIGN(4);
    }
    .data : {
        *(.data .data.*)
        . = ALIGN(4);
    }
    .bss : {
        *(.bss .bss.* COMMON)
        . = ALIGN(4) + STACK_BYTES;
        stack_top = .;
    }
    /DISCARD/ : { *(.comment .note.* .eh_frame) }
}
