package facet.automation.script;

import static facet.text.Escapes.quote;

import facet.automation.error.BadInputException;
import facet.automation.locate.Target;
import facet.automation.locate.WindowGadget;
import facet.hardware.video.Resolution;
import java.util.List;
import java.util.stream.Stream;

/** How a script spells a place for the pointer. */
final class Targets {
    static final String USAGE = "X Y, \"LABEL\" [nth N] or gadget NAME, each with an optional in \"WINDOW\"";

    private static final Resolution LARGEST_SCREEN = Resolution.HIGH;

    private Targets() {}

    static Target parse(Arguments in) {
        if (in.skip("gadget")) {
            List<String> names =
                    Stream.of(WindowGadget.values()).map(WindowGadget::word).toList();
            return inWindow(Target.gadget(WindowGadget.values()[names.indexOf(in.keyword("gadget", names))]), in);
        }
        if (in.hasNext() && !in.nextIsNumeric()) {
            return label(in);
        }
        Target.Position position = Target.at(in.integer("X"), in.integer("Y"));
        Target target = inWindow(position, in);
        return target.window() == null ? onScreen(position) : target;
    }

    static Target.Position onScreen(Target.Position position) {
        requireWithin("X", position.x(), LARGEST_SCREEN.width());
        requireWithin("Y", position.y(), LARGEST_SCREEN.height());
        return position;
    }

    static String spell(Target target) {
        String title = target.window();
        String window = title == null ? "" : " in " + quote(title);
        if (target instanceof Target.Label label) {
            return quote(label.text()) + window + (label.number() == 0 ? "" : " nth " + label.number());
        }
        if (target instanceof Target.Frame frame) {
            return "gadget " + frame.gadget().word() + window;
        }
        Target.Position position = (Target.Position) target;
        return position.x() + " " + position.y() + window;
    }

    /** {@code in} and {@code nth} may come in either order. */
    private static Target label(Arguments in) {
        Target.Label label = Target.label(in.text("the label"));
        if (in.skip("in")) {
            label = label.in(in.text("the window's title"));
        }
        if (in.skip("nth")) {
            label = label.nth(in.integer("N"));
        }
        return label.window() == null ? inWindow(label, in) : label;
    }

    private static Target inWindow(Target target, Arguments in) {
        return in.skip("in") ? target.in(in.text("the window's title")) : target;
    }

    private static void requireWithin(String what, int coordinate, int size) {
        if (coordinate < 0 || coordinate >= size) {
            throw new BadInputException(
                    what + " is " + coordinate + ", off the screen; the largest has 0 to " + (size - 1));
        }
    }
}
