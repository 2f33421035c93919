package facet.launcher.window;

import static org.lwjgl.sdl.SDLBlendMode.SDL_BLENDMODE_MOD;
import static org.lwjgl.sdl.SDLBlendMode.SDL_BLENDMODE_NONE;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_XRGB8888;
import static org.lwjgl.sdl.SDLRender.SDL_CreateTexture;
import static org.lwjgl.sdl.SDLRender.SDL_DestroyTexture;
import static org.lwjgl.sdl.SDLRender.SDL_RenderTexture;
import static org.lwjgl.sdl.SDLRender.SDL_SetTextureBlendMode;
import static org.lwjgl.sdl.SDLRender.SDL_SetTextureScaleMode;
import static org.lwjgl.sdl.SDLRender.SDL_TEXTUREACCESS_STREAMING;
import static org.lwjgl.sdl.SDLRender.SDL_UpdateTexture;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_LINEAR;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_PIXELART;

import facet.gem.geometry.Rect;
import facet.launcher.overlay.Canvas;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_FRect;
import org.lwjgl.sdl.SDL_Texture;
import org.lwjgl.system.MemoryStack;

/** One picture in the window. Its texture ends with the renderer. */
final class Layer {
    enum Style {
        /** Square pixels, blended only where an edge falls inside a host pixel. */
        SHARP,
        SOFT,
        /** It darkens what is below. */
        SHADE
    }

    private final long renderer;
    private ByteBuffer upload = BufferUtils.createByteBuffer(0);
    private @Nullable SDL_Texture texture;

    Layer(long renderer) {
        this.renderer = renderer;
    }

    boolean draw(Canvas canvas, Rect target) {
        return draw(canvas.pixels(), canvas.width(), target, Style.SHARP);
    }

    /** Returns whether it succeeded. */
    boolean draw(int[] pixels, int width, Rect target, Style style) {
        SDL_Texture fitting = textureOf(width, pixels.length / width);
        if (upload.capacity() < pixels.length * Integer.BYTES) {
            upload = BufferUtils.createByteBuffer(pixels.length * Integer.BYTES);
        }
        upload.asIntBuffer().put(pixels);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_FRect area = SDL_FRect.malloc(stack).set(target.x(), target.y(), target.width(), target.height());
            SDL_SetTextureScaleMode(fitting, style == Style.SOFT ? SDL_SCALEMODE_LINEAR : SDL_SCALEMODE_PIXELART);
            SDL_SetTextureBlendMode(fitting, style == Style.SHADE ? SDL_BLENDMODE_MOD : SDL_BLENDMODE_NONE);
            return SDL_UpdateTexture(fitting, null, upload, width * Integer.BYTES)
                    && SDL_RenderTexture(renderer, fitting, null, area);
        }
    }

    /** For when the graphics device has lost its textures. */
    void forget() {
        if (texture != null) {
            SDL_DestroyTexture(texture);
            texture = null;
        }
    }

    private SDL_Texture textureOf(int width, int height) {
        if (texture != null && texture.w() == width && texture.h() == height) {
            return texture;
        }
        forget();
        texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING, width, height);
        if (texture == null) {
            throw SdlVideo.failure();
        }
        return texture;
    }
}
