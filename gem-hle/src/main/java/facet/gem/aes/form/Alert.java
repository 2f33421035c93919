package facet.gem.aes.form;

import facet.gem.aes.objc.TreeBuilder;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.object.ObjectType;
import facet.gem.art.Icon;
import facet.gem.art.PointerForm;
import facet.gem.kernel.Task;
import facet.gem.memory.SystemRam;
import facet.state.Id;
import facet.state.State;
import facet.tos.object.GemObject;
import facet.tos.window.Metrics;
import java.util.List;

/** form_alert. There is room for one alert's tree, so it is built only once the screen is held. */
final class Alert implements Task {
    private enum Phase {
        @Id("new")
        NEW,
        @Id("holding-screen")
        HOLDING_SCREEN,
        @Id("answered")
        ANSWERED
    }

    private static final int ALERT_BOX = 0x01_1100;
    private static final int SIGN_COLUMNS = 4;
    private static final int BUTTON_GAP = 2;

    private final FormParts parts;
    private final Metrics metrics;
    private String source;
    private int defaultButton;

    /** What the first button counts as in the outcome. */
    private int firstAnswer;

    private Phase phase = Phase.NEW;
    private int firstButton;

    Alert(FormParts parts, int defaultButton, String source, int firstAnswer) {
        this.parts = parts;
        this.defaultButton = defaultButton;
        this.source = source;
        this.firstAnswer = firstAnswer;
        metrics = parts.screen().metrics();
    }

    @Override
    public boolean step() {
        switch (phase) {
            case NEW -> {
                phase = Phase.HOLDING_SCREEN;
                parts.lock().acquire(true);
            }
            case HOLDING_SCREEN -> {
                phase = Phase.ANSWERED;
                parts.pointer().set(PointerForm.ARROW.ordinal(), 0);
                parts.kernel().start(new Dialog(parts, build(AlertText.parse(source))));
            }
            case ANSWERED -> {
                parts.outcome().set(parts.outcome().value() - firstButton + firstAnswer);
                parts.lock().release(true);
                return true;
            }
        }
        return false;
    }

    /** The layout is in character cells, with a margin of one all round. */
    private GemObject build(AlertText text) {
        Icon sign = text.sign();
        int cellHeight = metrics.cellHeight();
        int signRows = sign == null ? 0 : (sign.data().height() + cellHeight - 1) / cellHeight;
        int textColumn = sign == null ? 1 : SIGN_COLUMNS + 2;
        int buttonColumns = longest(text.buttons()) + 1;
        int allButtons = text.buttons().size() * (buttonColumns + BUTTON_GAP) - BUTTON_GAP;
        int columns = Math.max(textColumn + longest(text.lines()), 1 + allButtons) + 1;
        int buttonRow = Math.max(signRows, text.lines().size()) + 2;

        TreeBuilder builder = new TreeBuilder(
                parts.kernel().memory(),
                parts.kernel().address(SystemRam.ALERT),
                parts.kernel().address(SystemRam.ALERT_END));
        GemObject root = builder.root(ObjectType.BOX, ALERT_BOX, metrics.cells(0, 0, columns, buttonRow + 2))
                .set(ObjectState.OUTLINED, true);
        if (sign != null) {
            builder.addImage(root, sign.data(), metrics.cells(1, 1, SIGN_COLUMNS, signRows));
        }
        int row = 1;
        for (String line : text.lines()) {
            builder.add(root, ObjectType.STRING, line, metrics.cells(textColumn, row++, line.length(), 1));
        }
        firstButton = root.children().size() + 1;
        for (int i = 0; i < text.buttons().size(); i++) {
            int column = (columns - allButtons) / 2 + i * (buttonColumns + BUTTON_GAP);
            builder.addButton(root, text.buttons().get(i), metrics.cells(column, buttonRow, buttonColumns, 1))
                    .set(ObjectFlag.DEFAULT, i + 1 == defaultButton);
        }
        return root;
    }

    private static int longest(List<String> texts) {
        return texts.stream().mapToInt(String::length).max().orElse(0);
    }

    @Override
    public void exchange(State state) {
        source = state.text("source", source);
        defaultButton = state.int32("default-button", defaultButton);
        firstAnswer = state.int32("first-answer", firstAnswer);
        phase = state.choice("phase", phase);
        firstButton = state.int32("first-button", firstButton);
    }
}
