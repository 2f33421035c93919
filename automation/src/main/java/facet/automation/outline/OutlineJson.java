package facet.automation.outline;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import facet.gem.geometry.Rect;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;

/** An outline for programs to read. It is all ASCII, so no terminal or encoding can change it. */
final class OutlineJson {
    private static final int VERSION = 1;

    private interface Fields<T> {
        void write(T item) throws IOException;
    }

    private final JsonGenerator json;

    private OutlineJson(JsonGenerator json) {
        this.json = json;
    }

    static String of(Outline outline) {
        StringWriter text = new StringWriter();
        JsonFactory factory =
                JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
        try (JsonGenerator json = factory.createGenerator(text)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
            new OutlineJson(json).outline(outline);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // JSON allows a bare DEL, and the ST has a glyph for it.
        return text.toString().replace("\177", "\\u007F") + "\n";
    }

    private void outline(Outline outline) throws IOException {
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        json.writeNumberField("width", outline.resolution().width());
        json.writeNumberField("height", outline.resolution().height());
        objects("panels", outline.panels(), this::panel);
        objects("windows", outline.windows(), window -> {
            json.writeStringField("title", window.title().strip());
            rect("bounds", window.bounds());
            rect("workArea", window.workArea());
        });
        objects("text", outline.looseText(), span -> {
            json.writeStringField("text", span.text());
            rect("bounds", span.cells());
        });
        objects("menus", outline.menus(), this::menu);
        json.writeEndObject();
    }

    private void panel(Panel panel) throws IOException {
        json.writeStringField("kind", Outline.word(panel.kind()));
        rect("bounds", panel.bounds());
        objects("objects", panel.elements(), element -> {
            json.writeNumberField("index", element.index());
            json.writeStringField("type", "G_" + element.type());
            json.writeStringField("role", element.role());
            json.writeStringField("text", element.text());
            json.writeStringField("value", element.value());
            json.writeStringField("caption", element.caption());
            words("flags", element.flags());
            words("states", element.states());
            rect("bounds", element.bounds());
        });
    }

    private void menu(Menu menu) throws IOException {
        json.writeStringField("title", menu.title());
        json.writeBooleanField("enabled", menu.enabled());
        json.writeBooleanField("selected", menu.selected());
        objects("entries", menu.entries(), entry -> {
            json.writeStringField("text", entry.text());
            json.writeBooleanField("enabled", entry.enabled());
            json.writeBooleanField("checked", entry.checked());
        });
    }

    private <T> void objects(String name, List<T> items, Fields<T> fields) throws IOException {
        json.writeArrayFieldStart(name);
        for (T item : items) {
            json.writeStartObject();
            fields.write(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void words(String name, Set<? extends Enum<?>> constants) throws IOException {
        json.writeFieldName(name);
        json.writeArray(constants.stream().map(Outline::word).toArray(String[]::new), 0, constants.size());
    }

    private void rect(String name, Rect area) throws IOException {
        int[] numbers = {area.x(), area.y(), area.width(), area.height()};
        json.writeFieldName(name);
        json.writeArray(numbers, 0, numbers.length);
    }
}
