package facet.automation.locate;

import facet.automation.error.BadInputException;
import org.jspecify.annotations.Nullable;

/** Where the pointer is to go. */
public sealed interface Target {
    /** A pixel of the screen. */
    static Position at(int x, int y) {
        return new Position(x, y, null);
    }

    /** The button, icon, field, file or other text that reads so. */
    static Label label(String text) {
        return new Label(text, null, 0);
    }

    /** That part of the top window's frame. */
    static Frame gadget(WindowGadget gadget) {
        return new Frame(gadget, null);
    }

    /** The title, or part of the title, of the window that it is in. */
    @Nullable
    String window();

    /** The same in that window; a position then counts from the top left of its work area. */
    Target in(String title);

    /** See {@link Target#at}. */
    record Position(int x, int y, @Nullable String window) implements Target {
        @Override
        public Position in(String title) {
            return new Position(x, y, title);
        }
    }

    /** See {@link Target#label}. With a {@code number} of 0, it must be the only one. */
    record Label(String text, @Nullable String window, int number) implements Target {
        public Label {
            if (text.isBlank()) {
                throw new BadInputException("the label is empty");
            }
        }

        @Override
        public Label in(String title) {
            return new Label(text, title, number);
        }

        /** One of several that are equal, counting from 1 at the top left. */
        public Label nth(int place) {
            if (place < 1) {
                throw new BadInputException("nth counts from 1");
            }
            return new Label(text, window, place);
        }
    }

    /** See {@link Target#gadget}. */
    record Frame(WindowGadget gadget, @Nullable String window) implements Target {
        @Override
        public Frame in(String title) {
            return new Frame(gadget, title);
        }
    }
}
