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
import facet.launcher.settings.Look;
import facet.launcher.window.Layer.Style;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_FRect;
import org.lwjgl.system.MemoryStack;

/** Draws the window's contents: the picture, the status bar and the menu. */
final class SdlScreen {
    private static final int BLACK = 0;
    private static final int OPAQUE = 0xFF;
    private static final int SHADE = 0x80;

    private record Surroundings(
            Viewport viewport,
            Look look,
            StatusBar bar,
            @Nullable Panel panel) {}

    private final SdlWindow window;
    private final long renderer;
    private final Layer picture;
    private final Layer scanlines;
    private final Layer barLayer;
    private final Layer panelLayer;
    private @Nullable Frame shown;
    private @Nullable Surroundings shownAround;

    SdlScreen(SdlWindow window) {
        this.window = window;
        renderer = window.renderer();
        picture = new Layer(renderer);
        scanlines = new Layer(renderer);
        barLayer = new Layer(renderer);
        panelLayer = new Layer(renderer);
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    }

    /** The host has lost or resized what was drawn, so the next frame is drawn even if it is unchanged. */
    void invalidate() {
        shown = null;
        List.of(picture, scanlines, barLayer, panelLayer).forEach(Layer::forget);
    }

    /** Draws nothing, and returns false, if the window already shows the same. */
    boolean show(Frame frame, Look look, StatusBar bar, @Nullable Panel panel) {
        Viewport viewport = window.viewport();
        Surroundings around = new Surroundings(viewport, look, bar, panel);
        if (shown != null && Arrays.equals(shown.wholePixels(), frame.wholePixels()) && around.equals(shownAround)) {
            return false;
        }
        Rect whole = window.pixels();
        int barTop = whole.height() - viewport.barHeight();
        Rect barArea =
                new Rect(viewport.picture().x(), barTop, viewport.picture().width(), viewport.barHeight());
        // Drawing fails for a while when a graphics device is reset; the next frame tries again.
        boolean drawn = setColour(BLACK, OPAQUE)
                && SDL_RenderClear(renderer)
                && draw(frame, look, viewport.area())
                && (panel == null
                        || (fill(whole, BLACK, SHADE)
                                && panelLayer.draw(panel.paint(), viewport.toHost(panel.bounds()))))
                && fill(new Rect(0, barTop, whole.width(), barArea.height()), StatusBar.BACKGROUND, OPAQUE)
                && barLayer.draw(bar.paint(), barArea)
                && SDL_RenderPresent(renderer);
        shown = drawn ? frame : null;
        shownAround = around;
        return drawn;
    }

    private boolean draw(Frame frame, Look look, Rect area) {
        int[] pixels = look.border() ? frame.wholePixels() : frame.pixels();
        int width = look.border() ? frame.wholeWidth() : frame.width();
        return look.crt()
                ? picture.draw(pixels, width, area, Style.SOFT)
                        && scanlines.draw(Scanlines.shades(area.height(), pixels.length / width), 1, area, Style.SHADE)
                : picture.draw(pixels, width, area, Style.SHARP);
    }

    private boolean fill(Rect area, int rgb, int alpha) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return setColour(rgb, alpha)
                    && SDL_RenderFillRect(
                            renderer, SDL_FRect.malloc(stack).set(area.x(), area.y(), area.width(), area.height()));
        }
    }

    private boolean setColour(int rgb, int alpha) {
        return SDL_SetRenderDrawColor(renderer, (byte) (rgb >> 16), (byte) (rgb >> 8), (byte) rgb, (byte) alpha);
    }
}
