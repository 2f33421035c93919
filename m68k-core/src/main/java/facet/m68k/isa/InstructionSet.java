package facet.m68k.isa;

import static facet.m68k.isa.Field.ALTERABLE;
import static facet.m68k.isa.Field.ANY;
import static facet.m68k.isa.Field.AX;
import static facet.m68k.isa.Field.AY;
import static facet.m68k.isa.Field.BRANCH;
import static facet.m68k.isa.Field.CCR;
import static facet.m68k.isa.Field.CONTROL;
import static facet.m68k.isa.Field.DATA;
import static facet.m68k.isa.Field.DATA_ALTERABLE;
import static facet.m68k.isa.Field.DATA_NOT_IMMEDIATE;
import static facet.m68k.isa.Field.DISPLACEMENT_Y;
import static facet.m68k.isa.Field.DX;
import static facet.m68k.isa.Field.DY;
import static facet.m68k.isa.Field.IMMEDIATE;
import static facet.m68k.isa.Field.MEMORY_ALTERABLE;
import static facet.m68k.isa.Field.MOVEM_DESTINATION;
import static facet.m68k.isa.Field.MOVEM_SOURCE;
import static facet.m68k.isa.Field.MOVE_DESTINATION;
import static facet.m68k.isa.Field.NONE;
import static facet.m68k.isa.Field.ONE_TO_EIGHT;
import static facet.m68k.isa.Field.POSTINCREMENT_X;
import static facet.m68k.isa.Field.POSTINCREMENT_Y;
import static facet.m68k.isa.Field.PREDECREMENT_X;
import static facet.m68k.isa.Field.PREDECREMENT_Y;
import static facet.m68k.isa.Field.REGISTER_LIST;
import static facet.m68k.isa.Field.SHIFT_COUNT;
import static facet.m68k.isa.Field.SIGNED_BYTE;
import static facet.m68k.isa.Field.SR;
import static facet.m68k.isa.Field.TRAP_NUMBER;
import static facet.m68k.isa.Field.USP;
import static facet.m68k.isa.Field.WORD_BRANCH;
import static facet.m68k.isa.Size.BYTE;
import static facet.m68k.isa.Size.LONG;
import static facet.m68k.isa.Size.WORD;

import org.jspecify.annotations.Nullable;

/** The opcode map, after "Instruction Format Summary" in Motorola's Programmer's Reference Manual. */
public final class InstructionSet {
    /** The first row that fits wins. In a pattern, {@code ss} is the size and dots belong to the operands. */
    private static final Encoding[] ENCODINGS = {
        // Bit manipulation, MOVEP and immediate
        row("0000 0000 0011 1100", Mnemonic.ORI, BYTE, IMMEDIATE, CCR),
        row("0000 0000 0111 1100", Mnemonic.ORI, WORD, IMMEDIATE, SR),
        row("0000 0000 ss.. ....", Mnemonic.ORI, IMMEDIATE, DATA_ALTERABLE),
        row("0000 0010 0011 1100", Mnemonic.ANDI, BYTE, IMMEDIATE, CCR),
        row("0000 0010 0111 1100", Mnemonic.ANDI, WORD, IMMEDIATE, SR),
        row("0000 0010 ss.. ....", Mnemonic.ANDI, IMMEDIATE, DATA_ALTERABLE),
        row("0000 0100 ss.. ....", Mnemonic.SUBI, IMMEDIATE, DATA_ALTERABLE),
        row("0000 0110 ss.. ....", Mnemonic.ADDI, IMMEDIATE, DATA_ALTERABLE),
        row("0000 1010 0011 1100", Mnemonic.EORI, BYTE, IMMEDIATE, CCR),
        row("0000 1010 0111 1100", Mnemonic.EORI, WORD, IMMEDIATE, SR),
        row("0000 1010 ss.. ....", Mnemonic.EORI, IMMEDIATE, DATA_ALTERABLE),
        row("0000 1100 ss.. ....", Mnemonic.CMPI, IMMEDIATE, DATA_ALTERABLE),
        row("0000 1000 00.. ....", Mnemonic.BTST, BYTE, IMMEDIATE, DATA_NOT_IMMEDIATE),
        row("0000 1000 01.. ....", Mnemonic.BCHG, BYTE, IMMEDIATE, DATA_ALTERABLE),
        row("0000 1000 10.. ....", Mnemonic.BCLR, BYTE, IMMEDIATE, DATA_ALTERABLE),
        row("0000 1000 11.. ....", Mnemonic.BSET, BYTE, IMMEDIATE, DATA_ALTERABLE),
        row("0000 ...1 00.. ....", Mnemonic.BTST, BYTE, DX, DATA),
        row("0000 ...1 01.. ....", Mnemonic.BCHG, BYTE, DX, DATA_ALTERABLE),
        row("0000 ...1 10.. ....", Mnemonic.BCLR, BYTE, DX, DATA_ALTERABLE),
        row("0000 ...1 11.. ....", Mnemonic.BSET, BYTE, DX, DATA_ALTERABLE),
        row("0000 ...1 0000 1...", Mnemonic.MOVEP, WORD, DISPLACEMENT_Y, DX),
        row("0000 ...1 0100 1...", Mnemonic.MOVEP, LONG, DISPLACEMENT_Y, DX),
        row("0000 ...1 1000 1...", Mnemonic.MOVEP, WORD, DX, DISPLACEMENT_Y),
        row("0000 ...1 1100 1...", Mnemonic.MOVEP, LONG, DX, DISPLACEMENT_Y),
        // Moves
        row("0001 .... .... ....", Mnemonic.MOVE, BYTE, ANY, MOVE_DESTINATION),
        row("0010 .... .... ....", Mnemonic.MOVE, LONG, ANY, MOVE_DESTINATION),
        row("0011 .... .... ....", Mnemonic.MOVE, WORD, ANY, MOVE_DESTINATION),
        row("0010 ...0 01.. ....", Mnemonic.MOVEA, LONG, ANY, AX),
        row("0011 ...0 01.. ....", Mnemonic.MOVEA, WORD, ANY, AX),
        row("0111 ...0 .... ....", Mnemonic.MOVEQ, LONG, SIGNED_BYTE, DX),
        // Miscellaneous
        row("0100 0000 ss.. ....", Mnemonic.NEGX, NONE, DATA_ALTERABLE),
        row("0100 0010 ss.. ....", Mnemonic.CLR, NONE, DATA_ALTERABLE),
        row("0100 0100 ss.. ....", Mnemonic.NEG, NONE, DATA_ALTERABLE),
        row("0100 0110 ss.. ....", Mnemonic.NOT, NONE, DATA_ALTERABLE),
        row("0100 0000 11.. ....", Mnemonic.MOVE, WORD, SR, DATA_ALTERABLE),
        row("0100 0100 11.. ....", Mnemonic.MOVE, WORD, DATA, CCR),
        row("0100 0110 11.. ....", Mnemonic.MOVE, WORD, DATA, SR),
        row("0100 1000 00.. ....", Mnemonic.NBCD, BYTE, NONE, DATA_ALTERABLE),
        row("0100 1000 0100 0...", Mnemonic.SWAP, LONG, NONE, DY),
        row("0100 1000 01.. ....", Mnemonic.PEA, LONG, CONTROL, NONE),
        row("0100 1000 1000 0...", Mnemonic.EXT, WORD, NONE, DY),
        row("0100 1000 1100 0...", Mnemonic.EXT, LONG, NONE, DY),
        row("0100 1000 10.. ....", Mnemonic.MOVEM, WORD, REGISTER_LIST, MOVEM_DESTINATION),
        row("0100 1000 11.. ....", Mnemonic.MOVEM, LONG, REGISTER_LIST, MOVEM_DESTINATION),
        row("0100 1100 10.. ....", Mnemonic.MOVEM, WORD, MOVEM_SOURCE, REGISTER_LIST),
        row("0100 1100 11.. ....", Mnemonic.MOVEM, LONG, MOVEM_SOURCE, REGISTER_LIST),
        row("0100 1010 ss.. ....", Mnemonic.TST, NONE, DATA_ALTERABLE),
        row("0100 1010 11.. ....", Mnemonic.TAS, BYTE, NONE, DATA_ALTERABLE),
        row("0100 1010 1111 1100", Mnemonic.ILLEGAL, WORD, NONE, NONE),
        row("0100 1110 0100 ....", Mnemonic.TRAP, WORD, TRAP_NUMBER, NONE),
        row("0100 1110 0101 0...", Mnemonic.LINK, WORD, AY, IMMEDIATE),
        row("0100 1110 0101 1...", Mnemonic.UNLK, LONG, AY, NONE),
        row("0100 1110 0110 0...", Mnemonic.MOVE, LONG, AY, USP),
        row("0100 1110 0110 1...", Mnemonic.MOVE, LONG, USP, AY),
        row("0100 1110 0111 0000", Mnemonic.RESET, WORD, NONE, NONE),
        row("0100 1110 0111 0001", Mnemonic.NOP, WORD, NONE, NONE),
        row("0100 1110 0111 0010", Mnemonic.STOP, WORD, IMMEDIATE, NONE),
        row("0100 1110 0111 0011", Mnemonic.RTE, WORD, NONE, NONE),
        row("0100 1110 0111 0101", Mnemonic.RTS, WORD, NONE, NONE),
        row("0100 1110 0111 0110", Mnemonic.TRAPV, WORD, NONE, NONE),
        row("0100 1110 0111 0111", Mnemonic.RTR, WORD, NONE, NONE),
        row("0100 1110 10.. ....", Mnemonic.JSR, LONG, CONTROL, NONE),
        row("0100 1110 11.. ....", Mnemonic.JMP, LONG, CONTROL, NONE),
        row("0100 ...1 10.. ....", Mnemonic.CHK, WORD, DATA, DX),
        row("0100 ...1 11.. ....", Mnemonic.LEA, LONG, CONTROL, AX),
        // Quick and conditional
        row("0101 ...0 ss.. ....", Mnemonic.ADDQ, ONE_TO_EIGHT, ALTERABLE),
        row("0101 ...1 ss.. ....", Mnemonic.SUBQ, ONE_TO_EIGHT, ALTERABLE),
        row("0101 .... 11.. ....", Mnemonic.SCC, BYTE, NONE, DATA_ALTERABLE),
        row("0101 .... 1100 1...", Mnemonic.DBCC, WORD, DY, WORD_BRANCH),
        row("0110 0000 .... ....", Mnemonic.BRA, WORD, BRANCH, NONE),
        row("0110 0001 .... ....", Mnemonic.BSR, WORD, BRANCH, NONE),
        row("0110 .... .... ....", Mnemonic.BCC, WORD, BRANCH, NONE),
        // Arithmetic and logic
        row("1000 ...0 ss.. ....", Mnemonic.OR, DATA, DX),
        row("1000 ...1 ss.. ....", Mnemonic.OR, DX, MEMORY_ALTERABLE),
        row("1000 ...0 11.. ....", Mnemonic.DIVU, WORD, DATA, DX),
        row("1000 ...1 11.. ....", Mnemonic.DIVS, WORD, DATA, DX),
        row("1000 ...1 0000 0...", Mnemonic.SBCD, BYTE, DY, DX),
        row("1000 ...1 0000 1...", Mnemonic.SBCD, BYTE, PREDECREMENT_Y, PREDECREMENT_X),
        row("1001 ...0 ss.. ....", Mnemonic.SUB, ANY, DX),
        row("1001 ...1 ss.. ....", Mnemonic.SUB, DX, MEMORY_ALTERABLE),
        row("1001 ...0 11.. ....", Mnemonic.SUBA, WORD, ANY, AX),
        row("1001 ...1 11.. ....", Mnemonic.SUBA, LONG, ANY, AX),
        row("1001 ...1 ss00 0...", Mnemonic.SUBX, DY, DX),
        row("1001 ...1 ss00 1...", Mnemonic.SUBX, PREDECREMENT_Y, PREDECREMENT_X),
        row("1011 ...0 ss.. ....", Mnemonic.CMP, ANY, DX),
        row("1011 ...0 11.. ....", Mnemonic.CMPA, WORD, ANY, AX),
        row("1011 ...1 11.. ....", Mnemonic.CMPA, LONG, ANY, AX),
        row("1011 ...1 ss00 1...", Mnemonic.CMPM, POSTINCREMENT_Y, POSTINCREMENT_X),
        row("1011 ...1 ss.. ....", Mnemonic.EOR, DX, DATA_ALTERABLE),
        row("1100 ...0 ss.. ....", Mnemonic.AND, DATA, DX),
        row("1100 ...1 ss.. ....", Mnemonic.AND, DX, MEMORY_ALTERABLE),
        row("1100 ...0 11.. ....", Mnemonic.MULU, WORD, DATA, DX),
        row("1100 ...1 11.. ....", Mnemonic.MULS, WORD, DATA, DX),
        row("1100 ...1 0000 0...", Mnemonic.ABCD, BYTE, DY, DX),
        row("1100 ...1 0000 1...", Mnemonic.ABCD, BYTE, PREDECREMENT_Y, PREDECREMENT_X),
        row("1100 ...1 0100 0...", Mnemonic.EXG, LONG, DX, DY),
        row("1100 ...1 0100 1...", Mnemonic.EXG, LONG, AX, AY),
        row("1100 ...1 1000 1...", Mnemonic.EXG, LONG, DX, AY),
        row("1101 ...0 ss.. ....", Mnemonic.ADD, ANY, DX),
        row("1101 ...1 ss.. ....", Mnemonic.ADD, DX, MEMORY_ALTERABLE),
        row("1101 ...0 11.. ....", Mnemonic.ADDA, WORD, ANY, AX),
        row("1101 ...1 11.. ....", Mnemonic.ADDA, LONG, ANY, AX),
        row("1101 ...1 ss00 0...", Mnemonic.ADDX, DY, DX),
        row("1101 ...1 ss00 1...", Mnemonic.ADDX, PREDECREMENT_Y, PREDECREMENT_X),
        // Shifts and rotates
        row("1110 ...0 ss.0 0...", Mnemonic.ASR, SHIFT_COUNT, DY),
        row("1110 ...1 ss.0 0...", Mnemonic.ASL, SHIFT_COUNT, DY),
        row("1110 ...0 ss.0 1...", Mnemonic.LSR, SHIFT_COUNT, DY),
        row("1110 ...1 ss.0 1...", Mnemonic.LSL, SHIFT_COUNT, DY),
        row("1110 ...0 ss.1 0...", Mnemonic.ROXR, SHIFT_COUNT, DY),
        row("1110 ...1 ss.1 0...", Mnemonic.ROXL, SHIFT_COUNT, DY),
        row("1110 ...0 ss.1 1...", Mnemonic.ROR, SHIFT_COUNT, DY),
        row("1110 ...1 ss.1 1...", Mnemonic.ROL, SHIFT_COUNT, DY),
        row("1110 0000 11.. ....", Mnemonic.ASR, WORD, NONE, MEMORY_ALTERABLE),
        row("1110 0001 11.. ....", Mnemonic.ASL, WORD, NONE, MEMORY_ALTERABLE),
        row("1110 0010 11.. ....", Mnemonic.LSR, WORD, NONE, MEMORY_ALTERABLE),
        row("1110 0011 11.. ....", Mnemonic.LSL, WORD, NONE, MEMORY_ALTERABLE),
        row("1110 0100 11.. ....", Mnemonic.ROXR, WORD, NONE, MEMORY_ALTERABLE),
        row("1110 0101 11.. ....", Mnemonic.ROXL, WORD, NONE, MEMORY_ALTERABLE),
        row("1110 0110 11.. ....", Mnemonic.ROR, WORD, NONE, MEMORY_ALTERABLE),
        row("1110 0111 11.. ....", Mnemonic.ROL, WORD, NONE, MEMORY_ALTERABLE),
    };

    private InstructionSet() {}

    /** What a 16-bit opcode means, or null if the 68000 has no such instruction. */
    public static @Nullable Operation decode(int opcode) {
        for (Encoding encoding : ENCODINGS) {
            if ((opcode & encoding.mask()) == encoding.match()) {
                Operation operation = encoding.decode(opcode);
                if (operation != null) {
                    return operation;
                }
            }
        }
        return null;
    }

    private static Encoding row(String pattern, Mnemonic mnemonic, Field source, Field destination) {
        return Encoding.parse(pattern, mnemonic, null, source, destination);
    }

    private static Encoding row(String pattern, Mnemonic mnemonic, Size size, Field source, Field destination) {
        return Encoding.parse(pattern, mnemonic, size, source, destination);
    }
}
