package facet.m68k.isa;

import org.jspecify.annotations.Nullable;

/** How an opcode encodes one operand. As in the manual, X is the register in bits 11 to 9 and Y that in bits 2 to 0. */
enum Field {
    // An effective address in bits 5 to 0, by the modes that are allowed
    ANY,
    DATA,
    DATA_NOT_IMMEDIATE,
    ALTERABLE,
    DATA_ALTERABLE,
    MEMORY_ALTERABLE,
    CONTROL,
    MOVEM_SOURCE,
    MOVEM_DESTINATION,
    // An effective address in bits 11 to 6
    MOVE_DESTINATION,
    // A register in a fixed mode
    DX,
    DY,
    AX,
    AY,
    POSTINCREMENT_X,
    POSTINCREMENT_Y,
    PREDECREMENT_X,
    PREDECREMENT_Y,
    DISPLACEMENT_Y,
    // A number in the opcode
    ONE_TO_EIGHT,
    SHIFT_COUNT,
    SIGNED_BYTE,
    TRAP_NUMBER,
    BRANCH,
    // Nothing in the opcode
    WORD_BRANCH,
    IMMEDIATE,
    REGISTER_LIST,
    CCR,
    SR,
    USP,
    NONE;

    private static final int COUNT_IN_REGISTER = 1 << 5;

    /** The operand, or null if the opcode names an addressing mode that is not allowed here. */
    @Nullable
    Operand decode(int opcode) {
        int x = opcode >> 9 & 7;
        int y = opcode & 7;
        Mode mode = Mode.of(opcode >> 3 & 7, y);
        return switch (this) {
            case ANY -> allow(mode != Mode.NONE, mode, y);
            case DATA -> allow(mode.isData(), mode, y);
            case DATA_NOT_IMMEDIATE -> allow(mode.isData() && mode != Mode.IMMEDIATE, mode, y);
            case ALTERABLE -> allow(mode.isDataAlterable() || mode == Mode.ADDRESS_REGISTER, mode, y);
            case DATA_ALTERABLE -> allow(mode.isDataAlterable(), mode, y);
            case MEMORY_ALTERABLE -> allow(mode.isMemoryAlterable(), mode, y);
            case CONTROL -> allow(mode.isControl(), mode, y);
            case MOVEM_SOURCE -> allow(mode.isMemory() && mode != Mode.PREDECREMENT, mode, y);
            case MOVEM_DESTINATION -> allow(mode.isMemoryAlterable() && mode != Mode.POSTINCREMENT, mode, y);
            case MOVE_DESTINATION -> {
                Mode destination = Mode.of(opcode >> 6 & 7, x);
                yield allow(destination.isDataAlterable(), destination, x);
            }
            case DX -> register(Mode.DATA_REGISTER, x);
            case DY -> register(Mode.DATA_REGISTER, y);
            case AX -> register(Mode.ADDRESS_REGISTER, x);
            case AY -> register(Mode.ADDRESS_REGISTER, y);
            case POSTINCREMENT_X -> register(Mode.POSTINCREMENT, x);
            case POSTINCREMENT_Y -> register(Mode.POSTINCREMENT, y);
            case PREDECREMENT_X -> register(Mode.PREDECREMENT, x);
            case PREDECREMENT_Y -> register(Mode.PREDECREMENT, y);
            case DISPLACEMENT_Y -> register(Mode.DISPLACEMENT, y);
            case ONE_TO_EIGHT -> new Operand(Mode.QUICK, x == 0 ? 8 : x);
            case SHIFT_COUNT -> ((opcode & COUNT_IN_REGISTER) != 0 ? DX : ONE_TO_EIGHT).decode(opcode);
            case SIGNED_BYTE -> new Operand(Mode.QUICK, (byte) opcode);
            case TRAP_NUMBER -> new Operand(Mode.QUICK, opcode & 0xF);
            case BRANCH -> new Operand((byte) opcode == 0 ? Mode.WORD_BRANCH : Mode.SHORT_BRANCH, (byte) opcode);
            case WORD_BRANCH -> new Operand(Mode.WORD_BRANCH, 0);
            case IMMEDIATE -> new Operand(Mode.IMMEDIATE, 0);
            case REGISTER_LIST -> new Operand(Mode.REGISTER_LIST, 0);
            case CCR -> new Operand(Mode.CCR, 0);
            case SR -> new Operand(Mode.SR, 0);
            case USP -> new Operand(Mode.USP, 0);
            case NONE -> new Operand(Mode.NONE, 0);
        };
    }

    private static @Nullable Operand allow(boolean allowed, Mode mode, int register) {
        return allowed ? register(mode, register) : null;
    }

    private static Operand register(Mode mode, int register) {
        return new Operand(mode, mode == Mode.DATA_REGISTER ? register : Operand.A0 + register);
    }
}
