package facet.m68k.isa;

/** A decoded opcode. An operand that the instruction lacks has {@link Mode#NONE}. */
public record Operation(int opcode, Mnemonic mnemonic, Size size, Operand source, Operand destination) {}
