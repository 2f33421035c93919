package facet.gem.aes.menu;

import facet.gem.aes.object.ObjectState;
import facet.gem.kernel.Kernel;
import facet.hardware.bus.Memory;
import facet.tos.call.AesCall;
import facet.tos.memory.GuestStrings;
import facet.tos.object.GemObject;

/** The menu_ calls. */
public final class MenuLibrary {
    /** The top bit of menu_ienable's object number asks for the object to be drawn, as a title needs. */
    private static final int OBJECT_MASK = 0x7FFF;

    /** Given to menu_register as the id. */
    private static final int RENAME = -1;

    private static final int NO_ENTRY = -1;

    private final Kernel kernel;
    private final Memory memory;
    private final MenuBar bar;

    public MenuLibrary(Kernel kernel, MenuBar bar) {
        this.kernel = kernel;
        this.bar = bar;
        memory = kernel.memory();
    }

    /** Any mode but 0 installs, as AES 1.4 knows none of its successors' inquiries. */
    public void bar(AesCall call) {
        if (call.flag(0) && call.addrin(0) != 0) {
            bar.install(call.addrin(0), kernel.currentProcess());
        } else if (!call.flag(0)) {
            bar.remove();
        }
        call.answer(true);
    }

    public void check(AesCall call) {
        object(call).set(ObjectState.CHECKED, call.flag(1));
        call.answer(true);
    }

    public void enable(AesCall call) {
        if (call.intin(0) < 0) {
            bar.show(object(call), ObjectState.DISABLED, !call.flag(1));
        } else {
            object(call).set(ObjectState.DISABLED, !call.flag(1));
        }
        call.answer(true);
    }

    public void showNormal(AesCall call) {
        boolean enabled = !object(call).has(ObjectState.DISABLED);
        if (enabled) {
            bar.highlightTitle(object(call), !call.flag(1));
        }
        call.answer(enabled);
    }

    public void text(AesCall call) {
        GuestStrings.write(memory, object(call).spec(), GuestStrings.read(memory, call.addrin(1)));
        call.answer(true);
    }

    /** The entry is the caller's whatever id it gives: early bindings return 1 from appl_init, not the id. */
    public void register(AesCall call) {
        if (call.intin(0) == RENAME) {
            bar.renameProcess(kernel.currentProcess(), GuestStrings.read(memory, call.addrin(0)));
            call.answer(true);
        } else {
            call.answer(call.intin(0) < 0 ? NO_ENTRY : bar.register(kernel.currentProcess(), call.addrin(0)));
        }
    }

    private GemObject object(AesCall call) {
        return new GemObject(memory, call.addrin(0), call.intin(0) & OBJECT_MASK);
    }
}
