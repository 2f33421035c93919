package facet.gem.aes.form;

import facet.gem.aes.call.Outcome;
import facet.gem.aes.graf.GraphicsLibrary;
import facet.gem.geometry.Rect;
import facet.tos.call.AesCall;
import facet.tos.memory.GuestStrings;
import facet.tos.object.GemObject;
import java.util.function.Consumer;

/** The form_ calls. */
public final class FormLibrary {
    private static final int FMD_GROW = 1;
    private static final int FMD_SHRINK = 2;
    private static final int FMD_FINISH = 3;
    private static final int LAST_DOS_ERROR = 63;

    /** Longer than five full lines and three full buttons, whose text together passes the usual bound on a string. */
    private static final int MAX_ALERT_LENGTH = 1024;

    private final Forms forms;
    private final FormParts parts;
    private final Outcome outcome;
    private final GraphicsLibrary graf;
    private final Consumer<Rect> repair;

    /** {@code repair} has an area of the screen drawn again. */
    public FormLibrary(Forms forms, GraphicsLibrary graf, Consumer<Rect> repair) {
        this.forms = forms;
        this.graf = graf;
        this.repair = repair;
        parts = forms.parts();
        outcome = parts.outcome();
    }

    public void formDo(AesCall call) {
        outcome.answerAfter(forms.formDo(GemObject.of(call, 0)), call, 1);
    }

    /** FMD_START has nothing to do. */
    public void dial(AesCall call) {
        switch (call.intin(0)) {
            case FMD_GROW -> graf.animate(call.rect(1), call.rect(5));
            case FMD_SHRINK -> graf.animate(call.rect(5), call.rect(1));
            case FMD_FINISH -> repair.accept(call.rect(5));
            default -> {}
        }
        call.answer(true);
    }

    public void alert(AesCall call) {
        String text = GuestStrings.read(call.memory(), call.addrin(0), MAX_ALERT_LENGTH);
        outcome.answerAfter(forms.alert(call.intin(0), text), call, 1);
    }

    /** The number is one of MS-DOS's, and the answer is always 0. */
    public void error(AesCall call) {
        int number = call.intin(0);
        if (number > LAST_DOS_ERROR) {
            call.answer(false);
        } else {
            outcome.answerAfter(new Alert(parts, 1, errorText(number) + "[Cancel]", 0), call, 1);
        }
    }

    public void centre(AesCall call) {
        call.answer(Forms.centre(
                GemObject.root(call.memory(), call.addrin(0)), parts.screen().metrics()));
    }

    public void keyboard(AesCall call) {
        int key = call.intin(1) & 0xFFFF;
        if (!FormKeys.isFormKey(key)) {
            call.answer(1, call.intin(2), key);
            return;
        }
        GemObject target = FormKeys.target(GemObject.of(call, 0), key);
        boolean ends = FormKeys.picksDefault(key) && target.index() != 0;
        call.answer(ends ? 0 : 1, target.index(), 0);
        if (ends) {
            parts.objects().select(target, true, parts.belowMenuBar());
        }
    }

    public void button(AesCall call) {
        outcome.answerAfter(new FormClick(parts, GemObject.of(call, 0), call.intin(1)), call, 2);
    }

    private static String errorText(int number) {
        return switch (number) {
            case 2, 3, 18 -> "[2][The file or folder that you|asked for cannot be found.]";
            case 4 -> "[1][Too many files are open.|Close one and try again.]";
            case 5 -> "[1][An item of that name exists|already, or is read-only.]";
            case 8, 10, 11 -> "[1][There is not enough memory|for this application.]";
            case 15 -> "[3][The drive that you named|does not exist.]";
            default -> "[3][TOS error #" + number + ".]";
        };
    }
}
