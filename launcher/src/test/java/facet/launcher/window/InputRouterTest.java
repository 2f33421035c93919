package facet.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLKeycode.SDLK_V;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_GUI;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_V;

import facet.automation.live.LiveSession;
import facet.hardware.ikbd.Key;
import facet.launcher.overlay.Desktop;
import facet.launcher.overlay.NoticeQueue;
import facet.launcher.overlay.SaveFolders;
import facet.launcher.settings.SettingsFile;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputRouterTest {
    private static final long A_MINUTE = TimeUnit.MINUTES.toNanos(1);

    @Test
    void theBarTellsOfAPasteForAsLongAsItLasts(@TempDir Path folder) {
        LiveSession session = new LiveSession();
        NoticeQueue board = new NoticeQueue();
        InputRouter router = new InputRouter(
                session,
                answering(HostPointer.class, null),
                answering(Desktop.class, "clipped"),
                new SettingsFile(folder, board::post),
                new SaveFolders(folder),
                board);
        board.post("an earlier notice");

        router.keyDown(SDL_SCANCODE_V, SDLK_V, false, SDL_KMOD_GUI);
        assertThat(router.statusBar(0, List.of()).notice()).containsExactly("Pasting; any key stops it.");
        assertThat(router.statusBar(A_MINUTE, List.of()).notice()).containsExactly("Pasting; any key stops it.");

        session.setKey(Key.A, true);
        assertThat(router.statusBar(A_MINUTE, List.of()).notice()).isEmpty();
    }

    private static <T> T answering(Class<T> type, Object answer) {
        return type.cast(
                Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, given) -> answer));
    }
}
