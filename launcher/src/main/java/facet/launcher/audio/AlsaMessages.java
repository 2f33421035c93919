package facet.launcher.audio;

import org.lwjgl.sdl.SDLVersion;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** Left to itself, Linux's sound library writes eight lines to standard error when it finds no card. */
final class AlsaMessages {
    private AlsaMessages() {}

    static void silence() {
        if (Platform.get() != Platform.LINUX) {
            return;
        }
        SharedLibrary alsa;
        try {
            // It stays loaded, or it would forget its handler.
            alsa = APIUtil.apiCreateLibrary("libasound.so.2");
        } catch (UnsatisfiedLinkError absent) {
            return;
        }
        // The handler is variadic, so it cannot be Java. Any C function with no arguments and no effect will do.
        long ignore = SDLVersion.Functions.GetVersion;
        JNI.invokePI(ignore, APIUtil.apiGetFunctionAddress(alsa, "snd_lib_error_set_handler"));
    }
}
