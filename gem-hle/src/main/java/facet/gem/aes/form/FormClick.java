package facet.gem.aes.form;

import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.state.Id;
import facet.state.State;
import facet.tos.object.GemObject;
import java.util.ArrayList;
import java.util.List;

/** form_button: what a click does to an object. Its outcome is whether the form goes on, and then the next object. */
final class FormClick implements Task {
    private enum Phase {
        @Id("new")
        NEW,
        @Id("selecting")
        SELECTING,
        @Id("awaiting-release")
        AWAITING_RELEASE
    }

    private final Kernel kernel;
    private final FormParts parts;
    private GemObject object;
    private boolean doubled;
    private Phase phase = Phase.NEW;

    /** The radio buttons still to be let out, and last the one that was clicked. */
    private final List<Integer> radioButtons = new ArrayList<>();

    private int process;

    FormClick(FormParts parts, GemObject object, int clicks) {
        this.parts = parts;
        this.object = object;
        kernel = parts.kernel();
        doubled = clicks == 2;
    }

    @Override
    public boolean yields() {
        return phase == Phase.AWAITING_RELEASE;
    }

    @Override
    public boolean isReady() {
        return phase != Phase.AWAITING_RELEASE
                || parts.input().buttons() == 0
                || parts.input().hasClick(process);
    }

    @Override
    public boolean step() {
        boolean selectable = object.has(ObjectFlag.SELECTABLE) && !object.has(ObjectState.DISABLED);
        if (phase == Phase.NEW && selectable) {
            select();
            return false;
        }
        if (!radioButtons.isEmpty()) {
            int index = radioButtons.remove(0);
            parts.objects().select(object.at(index), index == object.index(), parts.belowMenuBar());
            return false;
        }
        if (phase == Phase.SELECTING && !object.has(ObjectFlag.TOUCHEXIT)) {
            phase = Phase.AWAITING_RELEASE;
            return false;
        }
        report();
        return true;
    }

    private void select() {
        phase = Phase.SELECTING;
        process = kernel.currentProcess();
        if (!object.has(ObjectFlag.RBUTTON)) {
            int toggled = ObjectState.SELECTED.setIn(object.state(), !object.has(ObjectState.SELECTED));
            kernel.start(parts.drags().watchBox(object, toggled, object.state()));
            return;
        }
        GemObject parent = object.parent();
        for (GemObject other : parent == null ? List.<GemObject>of() : parent.children()) {
            if (other.has(ObjectFlag.RBUTTON) && other.has(ObjectState.SELECTED) && !other.equals(object)) {
                radioButtons.add(other.index());
            }
        }
        radioButtons.add(object.index());
    }

    private void report() {
        boolean touched = object.has(ObjectFlag.TOUCHEXIT);
        if (touched || (object.has(ObjectFlag.EXIT) && object.has(ObjectState.SELECTED))) {
            parts.outcome().set(0, object.index() | (touched && doubled ? Forms.DOUBLE_CLICK : 0));
        } else {
            parts.outcome().set(1, object.has(ObjectFlag.EDITABLE) ? object.index() : 0);
        }
    }

    @Override
    public void exchange(State state) {
        object = state.value("object", object);
        doubled = state.bool("doubled", doubled);
        phase = state.choice("phase", phase);
        state.numbers("radio-buttons", radioButtons);
        process = state.int32("process", process);
    }
}
