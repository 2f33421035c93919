package facet.launcher.window;

import static org.lwjgl.sdl.SDLClipboard.SDL_GetClipboardText;
import static org.lwjgl.sdl.SDLClipboard.SDL_SetClipboardText;
import static org.lwjgl.sdl.SDLDialog.nSDL_ShowOpenFileDialog;
import static org.lwjgl.sdl.SDLDialog.nSDL_ShowOpenFolderDialog;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowFlags;
import static org.lwjgl.sdl.SDLVideo.SDL_RaiseWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowFullscreen;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_FULLSCREEN;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import facet.launcher.overlay.Desktop;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDL_DialogFileCallback;

/** The host's dialogs, clipboard and full screen, through SDL. */
final class SdlDesktop implements Desktop {
    private final long window;
    private final Consumer<String> notices;
    private final Runnable quit;

    /** A dialog answers on a thread of its own. */
    private final Queue<Runnable> answers = new ConcurrentLinkedQueue<>();

    SdlDesktop(SdlWindow window, Consumer<String> notices, Runnable quit) {
        this.window = window.handle();
        this.notices = notices;
        this.quit = quit;
    }

    /** Acts on the dialogs that have closed. */
    void deliverAnswers() {
        for (Runnable answer = answers.poll(); answer != null; answer = answers.poll()) {
            answer.run();
        }
    }

    /** Empty, with a notice, for a name that Java cannot spell in this locale. */
    Optional<Path> pathOf(String name) {
        try {
            return Optional.of(Path.of(name));
        } catch (InvalidPathException e) {
            notices.accept(name + ": " + e.getReason());
            return Optional.empty();
        }
    }

    @Override
    public void chooseFile(Consumer<Path> chosen) {
        nSDL_ShowOpenFileDialog(callbackFor(chosen), NULL, window, NULL, 0, NULL, false);
    }

    @Override
    public void chooseFolder(Consumer<Path> chosen) {
        nSDL_ShowOpenFolderDialog(callbackFor(chosen), NULL, window, NULL, false);
    }

    /** It is never freed, since nothing tells when its thread has left it. */
    private long callbackFor(Consumer<Path> chosen) {
        return SDL_DialogFileCallback.create((userData, names, filter) -> {
                    if (names == NULL) {
                        answers.add(
                                () -> notices.accept("this desktop has no file dialog; drop the file on the window"));
                    } else if (memGetAddress(names) != NULL) {
                        String name = memUTF8(memGetAddress(names));
                        answers.add(() -> Optional.of(name)
                                .filter(given -> !given.isEmpty())
                                .flatMap(this::pathOf)
                                .ifPresent(chosen));
                    }
                })
                .address();
    }

    @Override
    public String clipboard() {
        return Objects.requireNonNullElse(SDL_GetClipboardText(), "");
    }

    @Override
    public void setClipboard(String text) {
        report(SDL_SetClipboardText(text.replace('\0', ' ')), "the clipboard cannot be set");
    }

    @Override
    public void takeFocus() {
        SDL_RaiseWindow(window);
    }

    @Override
    public boolean isFullScreen() {
        return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
    }

    @Override
    public void setFullScreen(boolean wanted) {
        report(SDL_SetWindowFullscreen(window, wanted), "full screen cannot be changed");
    }

    @Override
    public void quit() {
        quit.run();
    }

    private void report(boolean succeeded, String failure) {
        if (!succeeded) {
            notices.accept(failure + ": " + SDL_GetError());
        }
    }
}
