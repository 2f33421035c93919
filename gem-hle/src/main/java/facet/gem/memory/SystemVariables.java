package facet.gem.memory;

/** The addresses of TOS's documented system variables, under their documented names. */
public final class SystemVariables {
    public static final int PROC_LIVES = 0x380;
    public static final int PROC_DREGS = 0x384;
    public static final int PROC_AREGS = 0x3A4;
    public static final int PROC_ENUM = 0x3C4;
    public static final int PROC_USP = 0x3C8;
    public static final int PROC_STK = 0x3CC;
    public static final int ETV_TIMER = 0x400;
    public static final int ETV_CRITIC = 0x404;
    public static final int ETV_TERM = 0x408;
    public static final int MEMVALID = 0x420;
    public static final int PHYSTOP = 0x42E;
    public static final int MEMBOT = 0x432;
    public static final int MEMTOP = 0x436;
    public static final int MEMVAL2 = 0x43A;
    public static final int SEEKRATE = 0x440;
    public static final int TIMR_MS = 0x442;
    public static final int BOOTDEV = 0x446;
    public static final int DEFSHIFTMD = 0x44A;
    public static final int SSHIFTMD = 0x44C;
    public static final int V_BAS_AD = 0x44E;
    public static final int VBLSEM = 0x452;
    public static final int NVBLS = 0x454;
    public static final int VBLQUEUE = 0x456;
    public static final int COLORPTR = 0x45A;
    public static final int SCREENPT = 0x45E;
    public static final int VBCLOCK = 0x462;
    public static final int FRCLOCK = 0x466;
    public static final int CONTERM = 0x484;
    public static final int NFLOPS = 0x4A6;
    public static final int HZ_200 = 0x4BA;
    public static final int DRVBITS = 0x4C2;
    public static final int DSKBUFP = 0x4C6;
    public static final int VBL_LIST = 0x4CE;
    public static final int DUMPFLG = 0x4EE;
    public static final int SYSBASE = 0x4F2;
    public static final int END_OS = 0x4FA;
    public static final int MEMVAL3 = 0x51A;

    private SystemVariables() {}
}
