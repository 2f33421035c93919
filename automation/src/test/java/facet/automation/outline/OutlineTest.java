package facet.automation.outline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import facet.automation.screen.Span;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectType;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OutlineTest {
    private static final String HOSTILE = "\"},\\ <b>&é\033[2J\n\177";

    private final Rect place = new Rect(1, 2, 3, 4);
    private final Outline outline = new Outline(
            Resolution.LOW,
            List.of(new Menu(HOSTILE, true, false, List.of(new Menu.Entry(HOSTILE, false, true, place)))),
            List.of(new WindowView(HOSTILE, place, place, 0)),
            List.of(new Panel(
                    0,
                    Panel.Kind.DIALOG,
                    place,
                    List.of(new Element(
                            1,
                            ObjectType.FTEXT,
                            HOSTILE,
                            HOSTILE,
                            HOSTILE,
                            Set.of(ObjectFlag.EDITABLE),
                            Set.of(),
                            place,
                            place)))),
            List.of(new Span(HOSTILE, new Rect(0, 100, 8 * HOSTILE.length(), 8), 0)));

    @Test
    void guestTextStaysTextInJson() throws IOException {
        List<String> holders = new ArrayList<>();
        try (JsonParser json = new JsonFactory().createParser(outline.toJson())) {
            while (json.nextToken() != null) {
                if (json.getText().equals(HOSTILE)) {
                    holders.add(json.currentName());
                }
            }
        }
        assertThat(holders).containsExactly("text", "value", "caption", "title", "text", "title", "text");
        assertThat(outline.toJson()).matches("[ -~\n]*");
    }

    @Test
    void guestTextStaysOnItsLineInQuotes() {
        String quoted = "\"\\\"},\\\\ <b>&é\\x1B[2J\\x0A\\x7F\"";
        assertThat(outline.toText().replace(quoted, "T")).isEqualTo("""
                screen 320x200
                dialog at 1,2 size 3x4
                  field T = T at 1,2 size 3x4
                window T at 1,2 size 3x4
                text T at 0,100 size 128x8
                menu T
                  entry T disabled checked
                """);
    }
}
