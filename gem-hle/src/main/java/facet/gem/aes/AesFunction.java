package facet.gem.aes;

import facet.gem.kernel.SystemFunction;
import org.jspecify.annotations.Nullable;

/** The functions of AES 1.4. */
public enum AesFunction implements SystemFunction {
    APPL_INIT(10),
    APPL_READ(11),
    APPL_WRITE(12),
    APPL_FIND(13),
    APPL_TPLAY(14),
    APPL_TRECORD(15),
    APPL_BVSET(16),
    APPL_YIELD(17),
    APPL_EXIT(19),
    EVNT_KEYBD(20),
    EVNT_BUTTON(21),
    EVNT_MOUSE(22),
    EVNT_MESAG(23),
    EVNT_TIMER(24),
    EVNT_MULTI(25),
    EVNT_DCLICK(26),
    MENU_BAR(30),
    MENU_ICHECK(31),
    MENU_IENABLE(32),
    MENU_TNORMAL(33),
    MENU_TEXT(34),
    MENU_REGISTER(35),
    OBJC_ADD(40),
    OBJC_DELETE(41),
    OBJC_DRAW(42),
    OBJC_FIND(43),
    OBJC_OFFSET(44),
    OBJC_ORDER(45),
    OBJC_EDIT(46),
    OBJC_CHANGE(47),
    FORM_DO(50),
    FORM_DIAL(51),
    FORM_ALERT(52),
    FORM_ERROR(53),
    FORM_CENTER(54),
    FORM_KEYBD(55),
    FORM_BUTTON(56),
    GRAF_RUBBERBOX(70),
    GRAF_DRAGBOX(71),
    GRAF_MOVEBOX(72),
    GRAF_GROWBOX(73),
    GRAF_SHRINKBOX(74),
    GRAF_WATCHBOX(75),
    GRAF_SLIDEBOX(76),
    GRAF_HANDLE(77),
    GRAF_MOUSE(78),
    GRAF_MKSTATE(79),
    SCRP_READ(80),
    SCRP_WRITE(81),
    FSEL_INPUT(90),
    FSEL_EXINPUT(91),
    WIND_CREATE(100),
    WIND_OPEN(101),
    WIND_CLOSE(102),
    WIND_DELETE(103),
    WIND_GET(104),
    WIND_SET(105),
    WIND_FIND(106),
    WIND_UPDATE(107),
    WIND_CALC(108),
    WIND_NEW(109),
    RSRC_LOAD(110),
    RSRC_FREE(111),
    RSRC_GADDR(112),
    RSRC_SADDR(113),
    RSRC_OBFIX(114),
    SHEL_READ(120),
    SHEL_WRITE(121),
    SHEL_GET(122),
    SHEL_PUT(123),
    SHEL_FIND(124),
    SHEL_ENVRN(125);

    private static final @Nullable AesFunction[] BY_OPCODE = SystemFunction.index(values());

    private final int opcode;

    AesFunction(int opcode) {
        this.opcode = opcode;
    }

    /** Null for a number that TOS 1.4 does not have. */
    public static @Nullable AesFunction of(int opcode) {
        return opcode >= 0 && opcode < BY_OPCODE.length ? BY_OPCODE[opcode] : null;
    }

    boolean waitsForEvent() {
        return opcode >= EVNT_KEYBD.opcode && opcode <= EVNT_MULTI.opcode;
    }

    /** Whether it draws where other processes draw too, and so must wait until none of them has the screen. */
    boolean changesScreen() {
        return this == WIND_OPEN
                || this == WIND_CLOSE
                || this == WIND_DELETE
                || this == WIND_SET
                || this == WIND_NEW
                || this == MENU_BAR;
    }

    @Override
    public int opcode() {
        return opcode;
    }
}
