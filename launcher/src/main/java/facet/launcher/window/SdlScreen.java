package facet.launcher.window;

import static org.lwjgl.sdl.SDLBlendMode.SDL_BLENDMODE_BLEND;
import static org.lwjgl.sdl.SDLRender.SDL_RenderClear;
import static org.lwjgl.sdl.SDLRender.SDL_RenderFillRect;
import static org.lwjgl.sdl.SDLRender.SDL_RenderPresent;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderDrawBlendMode;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderDrawColor;

import facet.gem.geometry.Rect;
import facet.hardware.video.Frame;
import facet.launcher.overlay.Panel;
import facet.launcher.overlay.StatusBar;
import facet.launcher.window.Margins.Band;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_FRect;
import org.lwjgl.system.MemoryStack;

/** Draws the window's contents: the border, the picture, the status bar and the menu. */
final class SdlScreen {
    private static final int OPAQUE = 0xFF;
    private static final int SHADE = 0x80;

    private record Surroundings(
            List<Band> margins, StatusBar bar, @Nullable Panel panel) {}

    private final SdlWindow window;
    private final long renderer;
    private final Layer picture;
    private final Layer barLayer;
    private final Layer panelLayer;
    private @Nullable Frame shown;
    private @Nullable Surroundings shownAround;

    SdlScreen(SdlWindow window) {
        this.window = window;
        renderer = window.renderer();
        picture = new Layer(renderer);
        barLayer = new Layer(renderer);
        panelLayer = new Layer(renderer);
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    }

    /** The host has lost or resized what was drawn, so the next frame is drawn even if it is unchanged. */
    void invalidate() {
        shown = null;
        List.of(picture, barLayer, panelLayer).forEach(Layer::forget);
    }

    /** Draws nothing if the window already shows the same. */
    void show(Frame frame, StatusBar bar, @Nullable Panel panel) {
        Rect whole = window.pixels();
        Viewport viewport = Viewport.fitting(whole.width(), whole.height());
        Surroundings around = new Surroundings(Margins.bands(frame, viewport, whole.height()), bar, panel);
        if (shown != null && Arrays.equals(shown.pixels(), frame.pixels()) && around.equals(shownAround)) {
            return;
        }
        int barTop = whole.height() - viewport.barHeight();
        Rect all = new Rect(0, 0, Viewport.SHAPE_WIDTH, Viewport.SHAPE_HEIGHT);
        // Drawing fails for a while when a graphics device is reset; the next frame tries again.
        boolean drawn = SDL_RenderClear(renderer)
                && around.margins.stream().allMatch(band -> fill(band, OPAQUE))
                && picture.draw(frame.pixels(), frame.width(), enlarged(all, viewport))
                && (panel == null
                        || (fill(new Band(0, barTop, 0), SHADE)
                                && panelLayer.draw(panel.paint(), enlarged(panel.bounds(), viewport))))
                && fill(new Band(barTop, whole.height(), StatusBar.BACKGROUND), OPAQUE)
                && barLayer.draw(bar.paint(), new Rect(viewport.left(), barTop, viewport.width(), viewport.barHeight()))
                && SDL_RenderPresent(renderer);
        shown = drawn ? frame : null;
        shownAround = around;
    }

    private static Rect enlarged(Rect area, Viewport viewport) {
        return new Rect(
                viewport.left() + area.x() * viewport.width() / Viewport.SHAPE_WIDTH,
                viewport.top() + area.y() * viewport.height() / Viewport.SHAPE_HEIGHT,
                area.width() * viewport.width() / Viewport.SHAPE_WIDTH,
                area.height() * viewport.height() / Viewport.SHAPE_HEIGHT);
    }

    private boolean fill(Band band, int alpha) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int rgb = band.rgb();
            SDL_FRect area =
                    SDL_FRect.malloc(stack).set(0, band.top(), window.pixels().width(), band.bottom() - band.top());
            return SDL_SetRenderDrawColor(renderer, (byte) (rgb >> 16), (byte) (rgb >> 8), (byte) rgb, (byte) alpha)
                    && SDL_RenderFillRect(renderer, area);
        }
    }
}
