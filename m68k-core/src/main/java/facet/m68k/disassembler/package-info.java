/** 68000 machine code as Motorola assembly language. */
@NullMarked
package facet.m68k.disassembler;

import org.jspecify.annotations.NullMarked;
