package facet.soak;

import facet.automation.AtariSt;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.ikbd.Key;
import facet.hardware.ikbd.MouseButton;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The user's gestures. Each is counted, and so is what it does to the windows. */
record Gestures(AtariSt st, Random dice, Tally tally, Sightings sightings) {
    private static final List<Key> KEYS = List.of(Key.values());
    private static final String CHARACTERS = "abcdefghijklmnopqrstuvwxyzABC0123456789_.\\:*? ";

    void click(Point place) {
        make("click", () -> st.click(place.x(), place.y()));
    }

    void doubleClick(Point place) {
        make("double click", () -> st.doubleClick(place.x(), place.y()));
    }

    void rightClick(Point place) {
        make("right click", () -> st.rightClick(place.x(), place.y()));
    }

    void drag(Point from, Point to) {
        make("drag", () -> st.drag(from.x(), from.y(), to.x(), to.y()));
    }

    void choose(String title, String entry) {
        make("menu", () -> st.menu(title, entry));
        tally.count("menu entries", entry.replaceAll("\\p{Cntrl}", "").strip());
    }

    void key(String key) {
        make("key", () -> st.key(key));
    }

    void type(String text) {
        make("text", () -> st.type(text));
    }

    void typeAnything() {
        StringBuilder text = new StringBuilder();
        dice.ints(dice.nextInt(1, 10), 0, CHARACTERS.length()).forEach(i -> text.append(CHARACTERS.charAt(i)));
        type(text.toString());
    }

    void holding(Key key, Runnable gesture) {
        st.keyDown(key);
        try {
            gesture.run();
        } finally {
            st.keyUp(key);
        }
    }

    /** Any keys, both buttons and the pointer at once, faster than programs can answer. */
    void flail() {
        make("flurry", () -> {
            List<Key> down = new ArrayList<>();
            try {
                for (int left = dice.nextInt(5, 30); left > 0; left--) {
                    twitch(down);
                    st.waitFrames(dice.nextInt(4));
                }
            } finally {
                down.forEach(st::keyUp);
                st.release(MouseButton.LEFT);
                st.release(MouseButton.RIGHT);
            }
            st.settle();
        });
    }

    /** Nudges the mouse or strikes any key about once a second, without looking. Programs' timers get their turn. */
    void dawdle(int seconds) {
        for (int left = seconds; left > 0; left--) {
            if (dice.nextInt(8) == 0) {
                tally.count("gestures", "stray key");
                holding(any(KEYS), () -> st.waitFrames(AtariSt.HOLD_FRAMES));
            } else {
                tally.count("gestures", "nudge");
                st.moveBy(dice.nextInt(-100, 100), dice.nextInt(-80, 80));
            }
            st.waitFrames(dice.nextInt(120));
        }
    }

    <T> T any(List<T> choices) {
        return choices.get(dice.nextInt(choices.size()));
    }

    Rect screen() {
        return new Rect(0, 0, st.resolution().width(), st.resolution().height());
    }

    /** Anywhere on the screen if none of the area is. */
    Point within(Rect area) {
        Rect part = area.intersects(screen()) ? area.intersect(screen()) : screen();
        return new Point(part.x() + dice.nextInt(part.width()), part.y() + dice.nextInt(part.height()));
    }

    Point anywhere() {
        return within(screen());
    }

    private void twitch(List<Key> down) {
        MouseButton button = dice.nextInt(4) == 0 ? MouseButton.RIGHT : MouseButton.LEFT;
        switch (dice.nextInt(6)) {
            case 0 -> st.press(button);
            case 1 -> st.release(button);
            case 2 -> {
                down.add(any(KEYS));
                st.keyDown(down.get(down.size() - 1));
            }
            case 3 -> down.forEach(st::keyUp);
            default -> st.moveBy(dice.nextInt(-120, 120), dice.nextInt(-100, 90));
        }
    }

    private void make(String name, Runnable gesture) {
        tally.count("gestures", name);
        gesture.run();
        sightings.countWindows();
    }
}
