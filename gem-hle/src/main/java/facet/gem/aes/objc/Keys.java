package facet.gem.aes.objc;

/** The keys that work a form, as evnt_keybd gives them: the scancode, then the character. */
public final class Keys {
    public static final int ESCAPE = 0x011B;
    public static final int BACKSPACE = 0x0E08;
    public static final int TAB = 0x0F09;
    public static final int RETURN = 0x1C0D;
    public static final int UP = 0x4800;
    public static final int LEFT = 0x4B00;
    public static final int RIGHT = 0x4D00;
    public static final int DOWN = 0x5000;
    public static final int DELETE = 0x537F;
    public static final int ENTER = 0x720D;

    private Keys() {}
}
