package facet.gem.desktop;

import facet.gem.aes.objc.NameField;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.tos.object.GemObject;
import java.util.List;
import java.util.stream.IntStream;

/** A dialog from {@link DialogBuilder} as the user has left it, by the object {@code exit}. */
record Answers(GemObject root, int exit) {
    boolean isAgreed() {
        return having(ObjectFlag.EXIT).index() == exit;
    }

    String name() {
        return NameField.read(having(ObjectFlag.EDITABLE));
    }

    String text() {
        return having(ObjectFlag.EDITABLE).tedInfo().text();
    }

    /** Which option is selected in the dialog's choice of that number, both from 0. */
    int choice(int number) {
        List<GemObject> options = root.children().stream()
                .map(GemObject::children)
                .filter(group -> !group.isEmpty())
                .skip(number)
                .findFirst()
                .orElse(List.of());
        return IntStream.range(0, options.size())
                .filter(option -> options.get(option).has(ObjectState.SELECTED))
                .findFirst()
                .orElse(0);
    }

    private GemObject having(ObjectFlag flag) {
        return root.children().stream()
                .filter(child -> child.has(flag))
                .findFirst()
                .orElse(root);
    }
}
