package facet.automation.describe;

import static java.util.stream.Collectors.joining;

import facet.automation.outline.Element;
import facet.automation.outline.Panel;
import facet.automation.screen.Span;
import facet.gem.aes.object.ObjectFlag;
import facet.gem.aes.object.ObjectState;
import facet.gem.aes.object.ObjectType;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.m68k.BusError;
import facet.tos.object.GemObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds one tree against the screen. It is there as far as its texts can be read where it places them. */
final class TreeReading {
    private final GemObject root;
    private final List<Span> spans;
    private final List<Element> confirmed = new ArrayList<>();
    /** Those whose text, if any, the tree does not know. */
    private final List<Element> unconfirmed = new ArrayList<>();

    private final Set<Integer> visited = new HashSet<>();
    private int missing;
    private int order = Integer.MAX_VALUE;

    TreeReading(GemObject root, List<Span> spans) {
        this.root = root;
        this.spans = spans;
        read(root, Point.ORIGIN, 0);
    }

    List<Element> confirmed() {
        return confirmed;
    }

    /** How many of its texts are not on the screen. */
    int missing() {
        return missing;
    }

    /** Greater for a tree that was drawn later. */
    int order() {
        return order;
    }

    Panel panel(Rect screen) {
        List<Element> elements = new ArrayList<>(confirmed);
        if (confirmed.size() > missing) {
            elements.addAll(unconfirmed);
        }
        elements.sort(
                Comparator.comparingInt((Element element) -> element.bounds().y())
                        .thenComparingInt(element -> element.bounds().x()));
        Rect bounds = root.placement();
        boolean isDialog = root.has(ObjectState.OUTLINED)
                || elements.stream()
                        .anyMatch(element -> element.flags().contains(ObjectFlag.EXIT)
                                || element.flags().contains(ObjectFlag.DEFAULT));
        boolean fillsScreen = bounds.width() >= screen.width() && bounds.bottom() >= screen.height();
        Panel.Kind kind = isDialog ? Panel.Kind.DIALOG : fillsScreen ? Panel.Kind.DESKTOP : Panel.Kind.PANEL;
        return new Panel(root.tree(), kind, bounds, Captions.given(elements));
    }

    private void read(GemObject object, Point origin, int depth) {
        try {
            ObjectType type = object.type();
            if (type == null || object.has(ObjectFlag.HIDETREE) || !visited.add(object.index())) {
                return;
            }
            Rect bounds = object.placement().translate(origin.x(), origin.y());
            List<GemObject> children = depth < GemObject.MAX_DEPTH ? object.children() : List.of();
            for (GemObject child : children) {
                read(child, bounds.origin(), depth + 1);
            }
            judge(object, type, bounds, children.isEmpty());
        } catch (BusError wildPointer) {
            missing++;
        }
    }

    private void judge(GemObject object, ObjectType type, Rect bounds, boolean isLeaf) {
        Contents contents = Contents.of(object, type);
        if (!contents.text().isBlank()) {
            Span shown = find(contents.text().strip(), type, bounds);
            if (shown == null) {
                missing++;
            } else {
                confirmed.add(element(object, type, contents, bounds, shown.cells()));
                order = Math.min(order, shown.order());
            }
        } else if (isLeaf && !bounds.isEmpty()) {
            List<Span> drawn = type == ObjectType.USERDEF ? within(bounds) : List.of();
            String text = drawn.stream().map(Span::text).collect(joining(" "));
            Rect cells = drawn.isEmpty() ? Rect.EMPTY : drawn.get(0).cells();
            Element element = element(object, type, new Contents(text, contents.value(), ""), bounds, cells);
            if (element.isControl() || !drawn.isEmpty()) {
                unconfirmed.add(element);
            }
        }
    }

    /** A string may run over its object's edge. A field's cursor or border may hide its blanks. */
    private @Nullable Span find(String text, ObjectType type, Rect bounds) {
        if (type == ObjectType.FTEXT || type == ObjectType.FBOXTEXT) {
            List<Span> shown = within(bounds);
            String characters = shown.stream().map(Span::text).collect(joining());
            if (!shown.isEmpty() && Arrays.equals(sorted(characters), sorted(text))) {
                return shown.get(0);
            }
        }
        for (Span span : spans) {
            for (int at = span.text().indexOf(text); at >= 0; at = span.text().indexOf(text, at + 1)) {
                Span part = span.part(at, at + text.length());
                if (part.within(bounds) != null) {
                    return part;
                }
            }
        }
        return null;
    }

    private List<Span> within(Rect bounds) {
        return spans.stream()
                .flatMap(span -> Stream.ofNullable(span.within(bounds)))
                .toList();
    }

    private static int[] sorted(String text) {
        return text.chars()
                .filter(character -> character != ' ' && character != '_')
                .sorted()
                .toArray();
    }

    private static Element element(GemObject object, ObjectType type, Contents contents, Rect bounds, Rect cells) {
        Set<ObjectFlag> flags = EnumSet.allOf(ObjectFlag.class);
        flags.removeIf(flag -> !object.has(flag));
        Set<ObjectState> states = EnumSet.allOf(ObjectState.class);
        states.removeIf(state -> !object.has(state));
        return new Element(
                object.index(),
                type,
                contents.text().strip(),
                contents.value(),
                contents.prompt(),
                flags,
                states,
                bounds,
                cells);
    }
}
