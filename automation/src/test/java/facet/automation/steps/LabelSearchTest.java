package facet.automation.steps;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.outline.Element;
import facet.automation.outline.Outline;
import facet.automation.outline.Panel;
import facet.automation.screen.Span;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectType;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LabelSearchTest {
    private final List<Span> spans = new ArrayList<>();
    private final List<Panel> panels = new ArrayList<>();

    @Test
    void aWholeStringWinsOverPartOfOneAndHalfAWordIsNoLabel() {
        text(0, "Save as", "BOOK  Save", "README.TXT");
        assertThat(found("Save")).containsExactly(new Rect(48, 16, 32, 16));
        assertThat(found("as")).containsExactly(new Rect(40, 0, 16, 16));
        assertThat(found("OK")).isEmpty();
        assertThat(found("README")).isEmpty();
    }

    @Test
    void aButtonWinsOverAHeadingAndTheFrontDialogOverTheOneBehind() {
        text(0, "Save");
        panel(button(100, "Save"), button(116, "OK"));
        panel(button(200, "OK"), button(216, "Help"));
        assertThat(found("Save")).containsExactly(new Rect(0, 100, 32, 16));
        assertThat(found("OK")).containsExactly(new Rect(0, 116, 16, 16));
        assertThat(found("Help")).containsExactly(new Rect(0, 216, 32, 16));
    }

    @Test
    void equalLabelsAllCountFromTheTopAndLetterCaseOnlyBreaksTies() {
        panel(button(50, "On"), button(10, "On"), button(90, "ON"));
        assertThat(found("On")).extracting(Rect::y).containsExactly(10, 50);
        assertThat(found("ON")).extracting(Rect::y).containsExactly(90);
        assertThat(found("on")).hasSize(3);
    }

    @Test
    void aFileIsFoundHoweverAListPadsIt() {
        text(0, "  GAME    .PRG", "GAME     PRG   1234", "MYGAME.PRG", "GAME.PRG");
        assertThat(found("GAME.PRG")).extracting(Rect::y).containsExactly(0, 16, 48);
    }

    private List<Rect> found(String label) {
        Outline outline = new Outline(Resolution.HIGH, List.of(), List.of(), panels, spans);
        return LabelSearch.find(outline, label, place -> true).stream()
                .map(LabelSearch.Match::spot)
                .toList();
    }

    private Rect text(int y, String... lines) {
        for (int i = 0; i < lines.length; i++) {
            spans.add(new Span(lines[i], new Rect(0, y + 16 * i, 8 * lines[i].length(), 16), 0));
        }
        return spans.get(spans.size() - 1).cells();
    }

    private Element button(int y, String label) {
        Rect cells = text(y, label);
        return new Element(
                1, ObjectType.BUTTON, label, "", "", Set.of(ObjectFlag.EXIT), Set.of(), cells.inset(-2), cells);
    }

    private void panel(Element... elements) {
        panels.add(new Panel(0, Panel.Kind.DIALOG, new Rect(0, 0, 300, 300), List.of(elements)));
    }
}
