package facet.m68k;

/** Aborts an instruction or an exception at a bus or address error, with what the frame records of the access. */
final class AccessFault extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int READ = 1 << 4;
    private static final int NOT_INSTRUCTION = 1 << 3;

    final int vector;

    /** All 32 bits, although only 24 leave the chip. */
    final int address;

    /** The low five bits of the frame's first word: R/W, I/N and the function code. */
    final int status;

    private AccessFault(int vector, int address, int status) {
        super(null, null, false, false);
        this.vector = vector;
        this.address = address;
        this.status = status;
    }

    static AccessFault of(int vector, int address, int functionCode, boolean write) {
        return new AccessFault(vector, address, write ? functionCode : functionCode | READ);
    }

    /** The same fault, marked as having happened while a group 1 exception was being processed. */
    AccessFault outsideInstruction() {
        return new AccessFault(vector, address, status | NOT_INSTRUCTION);
    }
}
