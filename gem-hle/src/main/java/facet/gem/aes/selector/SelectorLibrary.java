package facet.gem.aes.selector;

import facet.gem.aes.form.Forms;
import facet.gem.aes.wind.WindowManager;
import facet.gem.gemdos.SystemFiles;
import facet.gem.kernel.Kernel;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.call.AesCall;
import facet.tos.memory.GuestStrings;

/** The fsel_ calls. */
public final class SelectorLibrary implements Stateful {
    private final Kernel kernel;
    private final Forms forms;
    private final WindowManager windows;
    private final SystemFiles files;
    private int tree;

    public SelectorLibrary(Kernel kernel, Forms forms, WindowManager windows, SystemFiles files) {
        this.kernel = kernel;
        this.forms = forms;
        this.windows = windows;
        this.files = files;
        kernel.catalogue().add("selection", Selection.class, () -> selection(0, ""));
    }

    /** The selector must work when an application has taken all the memory. */
    public void reserveTree() {
        tree = files.allocate(SelectorTree.BYTES);
    }

    public void input(AesCall call) {
        kernel.start(selection(call.parameterBlock(), "ITEM SELECTOR"));
    }

    public void labelledInput(AesCall call) {
        kernel.start(selection(call.parameterBlock(), GuestStrings.read(kernel.memory(), call.addrin(2))));
    }

    private Selection selection(int parameterBlock, String label) {
        return new Selection(forms, windows, files, tree, parameterBlock, label);
    }

    @Override
    public void exchange(State state) {
        tree = state.int32("tree", tree);
    }
}
