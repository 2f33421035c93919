/** The instruction set as data: what each opcode means, for both the CPU and the disassembler. */
@NullMarked
package facet.m68k.isa;

import org.jspecify.annotations.NullMarked;
