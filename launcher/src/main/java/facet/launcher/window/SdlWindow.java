package facet.launcher.window;

import static facet.launcher.window.SdlVideo.check;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_XRGB8888;
import static org.lwjgl.sdl.SDLRender.SDL_CreateTexture;
import static org.lwjgl.sdl.SDLRender.SDL_DestroyRenderer;
import static org.lwjgl.sdl.SDLRender.SDL_DestroyTexture;
import static org.lwjgl.sdl.SDLRender.SDL_RenderClear;
import static org.lwjgl.sdl.SDLRender.SDL_RenderFillRect;
import static org.lwjgl.sdl.SDLRender.SDL_RenderPresent;
import static org.lwjgl.sdl.SDLRender.SDL_RenderTexture;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderDrawColor;
import static org.lwjgl.sdl.SDLRender.SDL_SetTextureScaleMode;
import static org.lwjgl.sdl.SDLRender.SDL_TEXTUREACCESS_STREAMING;
import static org.lwjgl.sdl.SDLRender.SDL_UpdateTexture;
import static org.lwjgl.sdl.SDLRender.nSDL_CreateRenderer;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_PIXELART;
import static org.lwjgl.sdl.SDLVideo.SDL_CreateWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_DestroyWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayContentScale;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayUsableBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetPrimaryDisplay;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowPixelDensity;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSizeInPixels;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowMinimumSize;
import static org.lwjgl.sdl.SDLVideo.SDL_ShowWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIDDEN;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIGH_PIXEL_DENSITY;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_RESIZABLE;
import static org.lwjgl.system.MemoryUtil.NULL;

import facet.hardware.video.Frame;
import facet.hardware.video.Resolution;
import facet.launcher.window.Margins.Band;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_FRect;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_Texture;
import org.lwjgl.system.MemoryStack;

/** The native window and the picture in it. */
final class SdlWindow implements AutoCloseable {
    private static final long FLAGS = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    private static final byte OPAQUE = (byte) 0xFF;

    private record Size(int width, int height) {}

    private final long window;
    private final long renderer;
    private final ByteBuffer upload =
            BufferUtils.createByteBuffer(Viewport.SHAPE_WIDTH * Viewport.SHAPE_HEIGHT * Integer.BYTES);
    private @Nullable SDL_Texture texture;
    private @Nullable Frame shown;
    private List<Band> shownMargins = List.of();

    SdlWindow(String title) {
        SdlVideo.start();
        int scale = initialScale();
        window = SDL_CreateWindow(title, Viewport.SHAPE_WIDTH * scale, Viewport.SHAPE_HEIGHT * scale, FLAGS);
        check(window != NULL);
        SDL_SetWindowMinimumSize(window, Resolution.LOW.width(), Resolution.LOW.height());
        // Choosing a renderer may replace the native window, so it is shown only afterwards.
        renderer = nSDL_CreateRenderer(window, NULL);
        check(renderer != NULL);
        X11Title.store(window, title);
        SDL_StartTextInput(window);
        check(SDL_ShowWindow(window));
    }

    private static int initialScale() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int display = SDL_GetPrimaryDisplay();
            SDL_Rect desktop = SDL_Rect.calloc(stack);
            SDL_GetDisplayUsableBounds(display, desktop);
            return Viewport.initialScale(desktop.w(), desktop.h(), SDL_GetDisplayContentScale(display));
        }
    }

    long handle() {
        return window;
    }

    Viewport viewport() {
        Size size = size();
        return Viewport.fitting(size.width, size.height);
    }

    private Size size() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(window, width, height);
            return new Size(width.get(0), height.get(0));
        }
    }

    /** Host pixels for each unit of the coordinates in mouse events. */
    float pixelDensity() {
        return SDL_GetWindowPixelDensity(window);
    }

    /** The host has lost or resized what was drawn, so the next frame is drawn even if it is unchanged. */
    void invalidate() {
        shown = null;
    }

    /** Draws the frame, unless the window already shows the same picture. */
    void show(Frame frame) {
        Size size = size();
        Viewport viewport = Viewport.fitting(size.width, size.height);
        List<Band> margins = Margins.bands(frame, viewport, size.height);
        if (shown != null && Arrays.equals(shown.pixels(), frame.pixels()) && margins.equals(shownMargins)) {
            return;
        }
        SDL_Texture picture = textureFor(frame);
        upload.asIntBuffer().put(frame.pixels());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_FRect target =
                    SDL_FRect.malloc(stack).set(viewport.left(), viewport.top(), viewport.width(), viewport.height());
            // Drawing fails for a while when a graphics device is reset; the next frame tries again.
            boolean drawn = SDL_UpdateTexture(picture, null, upload, frame.width() * Integer.BYTES)
                    && SDL_RenderClear(renderer)
                    && margins.stream().allMatch(band -> fill(band, size.width))
                    && SDL_RenderTexture(renderer, picture, null, target)
                    && SDL_RenderPresent(renderer);
            shown = drawn ? frame : null;
            shownMargins = margins;
        }
    }

    private boolean fill(Band band, int width) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int rgb = band.rgb();
            SDL_FRect area = SDL_FRect.malloc(stack).set(0, band.top(), width, band.bottom() - band.top());
            return SDL_SetRenderDrawColor(renderer, (byte) (rgb >> 16), (byte) (rgb >> 8), (byte) rgb, OPAQUE)
                    && SDL_RenderFillRect(renderer, area);
        }
    }

    private SDL_Texture textureFor(Frame frame) {
        if (texture != null) {
            if (shown != null && shown.resolution() == frame.resolution()) {
                return texture;
            }
            SDL_DestroyTexture(texture);
        }
        texture = SDL_CreateTexture(
                renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING, frame.width(), frame.height());
        if (texture == null) {
            throw SdlVideo.failure();
        }
        // Square pixels, blended only where an edge falls inside a host pixel.
        SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_PIXELART);
        return texture;
    }

    @Override
    public void close() {
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(window);
        SdlVideo.stop();
    }
}
