package facet.gem.desktop;

import facet.gem.aes.screen.Screen;
import facet.gem.art.Bitmap;
import facet.gem.art.Icon;
import facet.gem.geometry.Rect;
import facet.state.State;
import facet.state.Stateful;

/** The row of bombs that marks a crash: as many as the exception's vector number, halfway down the screen. */
public final class Bombs implements Stateful {
    private final Screen screen;

    /** Bombs that the clearing up after their program may yet cover. */
    private int fresh;

    public Bombs(Screen screen) {
        this.screen = screen;
    }

    public void draw(int count) {
        fresh = count;
        Bitmap bomb = Icon.BOMB.data();
        Rect first = new Rect(0, screen.metrics().screen().height() / 2, bomb.width(), bomb.height());
        screen.draw(screen.metrics().screen(), () -> {
            for (int i = 0; i < count; i++) {
                Rect cell = first.translate(i * bomb.width(), 0);
                screen.fill(cell, Screen.WHITE);
                screen.painter().image(cell.origin(), bomb, Screen.BLACK);
            }
        });
    }

    /** Puts the latest bombs back, so that the user gets to see them. */
    void drawAgain() {
        draw(fresh);
    }

    void forget() {
        fresh = 0;
    }

    @Override
    public void exchange(State state) {
        fresh = state.int32("fresh", fresh);
    }
}
