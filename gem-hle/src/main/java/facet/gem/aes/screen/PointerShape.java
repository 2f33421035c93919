package facet.gem.aes.screen;

import facet.gem.art.PointerForm;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Layout;
import facet.gem.vdi.Pointer;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.Stateful;

/** The pointer as programs have asked for it with graf_mouse, which the AES overrides while it has the mouse. */
public final class PointerShape implements Stateful {
    public static final int USER_DEF = 255;

    private static final int M_OFF = 256;
    private static final int M_ON = 257;
    private static final int MFORM_BYTES = 74;
    private static final PointerForm[] FORMS = PointerForm.values();

    private final Memory memory;
    private final Layout layout;
    private final Pointer pointer;
    private int form;
    private int hidden;

    /** How many of the AES's tasks are showing the arrow. */
    private int borrowers;

    public PointerShape(Memory memory, Layout layout, Pointer pointer) {
        this.layout = layout;
        this.memory = memory;
        this.pointer = pointer;
    }

    /** graf_mouse. */
    public void set(int number, int mform) {
        if (number == M_OFF) {
            if (hidden++ == 0 && borrowers == 0) {
                pointer.hide();
            }
        } else if (number == M_ON) {
            if (hidden > 0 && --hidden == 0 && borrowers == 0) {
                pointer.show();
            }
        } else {
            if (number == USER_DEF) {
                memory.writeBytes(layout.address(SystemRam.POINTER_FORM), memory.readBytes(mform, MFORM_BYTES));
            }
            form = number;
            applyForm();
        }
    }

    /** A visible pointer of this form, whatever a program left behind. */
    public void reset(PointerForm wanted) {
        hidden = 0;
        borrowers = 0;
        set(wanted.ordinal(), 0);
        pointer.showAtOnce();
    }

    /** Shows the arrow, for as long as the user is working a menu, a window or an alert. */
    public void borrow() {
        pointer.setForm(PointerForm.ARROW);
        if (borrowers++ == 0 && hidden > 0) {
            pointer.show();
        }
    }

    public void giveBack() {
        if (borrowers == 0 || --borrowers > 0) {
            return;
        }
        applyForm();
        if (hidden > 0) {
            pointer.hide();
        }
    }

    private void applyForm() {
        if (form == USER_DEF) {
            pointer.setForm(layout.address(SystemRam.POINTER_FORM));
        } else {
            pointer.setForm(form >= 0 && form < FORMS.length ? FORMS[form] : PointerForm.ARROW);
        }
    }

    @Override
    public void exchange(State state) {
        form = state.int32("form", form);
        hidden = state.int32("hidden", hidden);
        borrowers = state.int32("borrowers", borrowers);
    }
}
