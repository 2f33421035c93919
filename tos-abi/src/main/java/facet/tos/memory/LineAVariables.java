package facet.tos.memory;

import static facet.math.Limits.clamp;

import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;

/** The screen driver's variables in guest RAM, at the offsets and with the names of Atari's S.A.L.A.D. */
public final class LineAVariables {
    /** The room that the block takes below its base address. */
    public static final int BYTES_BELOW = 0x38E;

    /** The room that the block takes from its base address up. */
    public static final int BYTES_ABOVE = 0x7A;

    public static final int CUR_FONT = -0x38A;
    public static final int M_POS_HX = -0x358;
    public static final int M_POS_HY = -0x356;
    public static final int M_PLANES = -0x354;
    public static final int M_CDB_BG = -0x352;
    public static final int M_CDB_FG = -0x350;
    public static final int MASK_FORM = -0x34E;
    public static final int INQ_TAB = -0x30E;
    public static final int DEV_TAB = -0x2B4;
    public static final int GCURX = -0x25A;
    public static final int GCURY = -0x258;
    public static final int M_HID_CT = -0x256;
    public static final int MOUSE_BT = -0x254;
    public static final int REQ_COL = -0x252;
    public static final int SIZ_TAB = -0x1F2;
    public static final int TERM_CH = -0x1D4;
    public static final int CHC_MODE = -0x1D2;
    public static final int CUR_WORK = -0x1D0;
    public static final int DEF_FONT = -0x1CC;
    public static final int FONT_RING = -0x1C8;
    public static final int FONT_COUNT = -0x1B8;
    public static final int LOC_MODE = -0x1B4;
    public static final int STR_MODE = -0x160;
    public static final int VAL_MODE = -0x15E;
    public static final int CUR_MS_STAT = -0x15C;
    public static final int V_HID_CNT = -0x15A;
    public static final int CUR_X = -0x158;
    public static final int CUR_Y = -0x156;
    public static final int CUR_FLAG = -0x154;
    public static final int MOUSE_FLAG = -0x153;
    public static final int V_SAV_XY = -0x152;
    public static final int SAVE_LEN = -0x14A;
    public static final int SAVE_ADDR = -0x148;
    public static final int SAVE_STAT = -0x144;
    public static final int SAVE_AREA = -0x142;
    public static final int USER_TIM = -0x42;
    public static final int NEXT_TIM = -0x3E;
    public static final int USER_BUT = -0x3A;
    public static final int USER_CUR = -0x36;
    public static final int USER_MOT = -0x32;
    public static final int V_CEL_HT = -0x2E;
    public static final int V_CEL_MX = -0x2C;
    public static final int V_CEL_MY = -0x2A;
    public static final int V_CEL_WR = -0x28;
    public static final int V_COL_BG = -0x26;
    public static final int V_COL_FG = -0x24;
    public static final int V_CUR_AD = -0x22;
    public static final int V_CUR_OFF = -0x1E;
    public static final int V_CUR_XY = -0x1C;
    public static final int V_PERIOD = -0x18;
    public static final int V_CUR_CT = -0x17;
    public static final int V_FNT_AD = -0x16;
    public static final int V_FNT_ND = -0x12;
    public static final int V_FNT_ST = -0x10;
    public static final int V_FNT_WD = -0x0E;
    public static final int V_REZ_HZ = -0x0C;
    public static final int V_OFF_AD = -0x0A;
    public static final int V_STAT_0 = -0x06;
    public static final int V_DELAY = -0x05;
    public static final int V_REZ_VT = -0x04;
    public static final int BYTES_LIN = -0x02;
    public static final int PLANES = 0x00;
    public static final int WIDTH = 0x02;
    public static final int CONTRL = 0x04;
    public static final int INTIN = 0x08;
    public static final int PTSIN = 0x0C;
    public static final int INTOUT = 0x10;
    public static final int PTSOUT = 0x14;
    public static final int COLBIT0 = 0x18;
    public static final int LSTLIN = 0x20;
    public static final int LN_MASK = 0x22;
    public static final int WRT_MODE = 0x24;
    public static final int X1 = 0x26;
    public static final int Y1 = 0x28;
    public static final int X2 = 0x2A;
    public static final int Y2 = 0x2C;
    public static final int PATPTR = 0x2E;
    public static final int PATMSK = 0x32;
    public static final int MFILL = 0x34;
    public static final int CLIP = 0x36;
    public static final int XMINCL = 0x38;
    public static final int YMINCL = 0x3A;
    public static final int XMAXCL = 0x3C;
    public static final int YMAXCL = 0x3E;
    public static final int XDDA = 0x40;
    public static final int DDAINC = 0x42;
    public static final int SCALDIR = 0x44;
    public static final int MONO = 0x46;
    public static final int SOURCEX = 0x48;
    public static final int SOURCEY = 0x4A;
    public static final int DESTX = 0x4C;
    public static final int DESTY = 0x4E;
    public static final int DELX = 0x50;
    public static final int DELY = 0x52;
    public static final int FBASE = 0x54;
    public static final int FWIDTH = 0x58;
    public static final int STYLE = 0x5A;
    public static final int LITEMASK = 0x5C;
    public static final int SKEWMASK = 0x5E;
    public static final int WEIGHT = 0x60;
    public static final int ROFF = 0x62;
    public static final int LOFF = 0x64;
    public static final int SCALE = 0x66;
    public static final int CHUP = 0x68;
    public static final int TEXTFG = 0x6A;
    public static final int SCRTCHP = 0x6C;
    public static final int SCRPT2 = 0x70;
    public static final int TEXTBG = 0x72;
    public static final int COPYTRAN = 0x74;
    public static final int SEEDABORT = 0x76;

    // Wild variables must not make a screen that takes long to fill.
    public static final int MOST_PLANES = 4;
    public static final int LONGEST_SIDE = 1024;

    private final Memory memory;
    private final int base;

    public LineAVariables(Memory memory, int base) {
        this.memory = memory;
        this.base = base;
    }

    /** The address that Line-A's initialization returns. */
    public int base() {
        return base;
    }

    /** The address of the variable at {@code offset}. */
    public int address(int offset) {
        return base + offset;
    }

    /** Signed. */
    public int word(int offset) {
        return memory.readShort(base + offset);
    }

    /** A count or a length, from 1 to {@code most} whatever a program has put there. */
    public int size(int offset, int most) {
        return clamp(word(offset), 1, most);
    }

    /** Consecutive words, from {@code offset} up. */
    public int[] words(int offset, int count) {
        int[] words = new int[count];
        for (int i = 0; i < count; i++) {
            words[i] = word(offset + i * Short.BYTES);
        }
        return words;
    }

    /** Sets consecutive words, from {@code offset} up. */
    public void setWords(int offset, int... values) {
        memory.writeWords(base + offset, values);
    }

    public int unsignedByte(int offset) {
        return memory.readByte(base + offset);
    }

    public void setByte(int offset, int value) {
        memory.writeByte(base + offset, value & 0xFF);
    }

    public int longWord(int offset) {
        return memory.readLong(base + offset);
    }

    public void setLongWord(int offset, int value) {
        memory.writeLong(base + offset, value);
    }

    /** Where the pointer's hot spot is. */
    public Point pointer() {
        return new Point(word(GCURX), word(GCURY));
    }

    public void setPointer(Point position) {
        setWords(GCURX, position.x(), position.y());
    }

    /** Has the next vertical blank draw the pointer there, unless it is hidden. */
    public void askForPointerAt(int x, int y) {
        if (word(M_HID_CT) == 0) {
            setWords(CUR_X, x, y);
            setByte(CUR_FLAG, 1);
        }
    }

    /** The mouse buttons that are down: 1 left, 2 right. */
    public int buttons() {
        return word(MOUSE_BT);
    }

    public void setButtons(int buttons) {
        setWords(MOUSE_BT, buttons);
    }

    public Rect screen() {
        return new Rect(0, 0, word(V_REZ_HZ), word(V_REZ_VT));
    }

    public int planes() {
        return size(PLANES, MOST_PLANES);
    }
}
