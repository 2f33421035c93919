package facet.tos.call;

import facet.hardware.bus.Memory;

/** A program's global array. The AES keeps no copy, so programs switch between resources by changing it. */
public record Global(Memory memory, int address) {
    private static final int AP_PRIVATE = 6;
    private static final int AP_PTREE = 10;
    private static final int AP_RSCMEM = 14;
    private static final int AP_RSCLEN = 18;
    private static final int AP_NPLANES = 20;
    private static final int AP_AES_DATA = 22;

    /** What appl_init tells. A resource that is already loaded stays. */
    public void introduce(int version, int concurrentApplications, int id, int desktopLook, int planes, int aesData) {
        memory.writeWords(address, version, concurrentApplications, id);
        memory.writeLong(address + AP_PRIVATE, desktopLook);
        memory.writeWords(address + AP_NPLANES, planes);
        memory.writeLong(address + AP_AES_DATA, aesData);
    }

    /** The address of the table of trees. */
    public int trees() {
        return memory.readLong(address + AP_PTREE);
    }

    /** The address of the resource file. */
    public int resource() {
        return memory.readLong(address + AP_RSCMEM);
    }

    public void setResource(int resource, int bytes, int trees) {
        memory.writeLong(address + AP_PTREE, trees);
        memory.writeLong(address + AP_RSCMEM, resource);
        memory.writeWords(address + AP_RSCLEN, bytes);
    }
}
