package facet.m68k.disassembler;

/** One disassembled instruction and its length in bytes. */
public record Instruction(String text, int length) {}
