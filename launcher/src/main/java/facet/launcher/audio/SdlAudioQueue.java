package facet.launcher.audio;

import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK;
import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_S16;
import static org.lwjgl.sdl.SDLAudio.SDL_ClearAudioStream;
import static org.lwjgl.sdl.SDLAudio.SDL_DestroyAudioStream;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioDeviceFormat;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioStreamDevice;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioStreamQueued;
import static org.lwjgl.sdl.SDLAudio.SDL_GetCurrentAudioDriver;
import static org.lwjgl.sdl.SDLAudio.SDL_OpenAudioDeviceStream;
import static org.lwjgl.sdl.SDLAudio.SDL_PutAudioStreamData;
import static org.lwjgl.sdl.SDLAudio.SDL_ResumeAudioStreamDevice;
import static org.lwjgl.sdl.SDLAudio.SDL_SetAudioStreamFrequencyRatio;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_AUDIO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;
import static org.lwjgl.system.MemoryUtil.NULL;

import facet.hardware.sound.SampleSink;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_AudioSpec;
import org.lwjgl.system.MemoryStack;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An SDL stream to the default device. SDL follows the default when it changes, and swallows sound if it goes. */
final class SdlAudioQueue implements AudioQueue {
    private static final Logger LOG = LoggerFactory.getLogger(SdlAudioQueue.class);
    private static final int CHANNELS = 2;
    private static final int SAMPLE_BYTES = CHANNELS * Short.BYTES;

    private final long stream;
    private final int blockSize;
    private ByteBuffer upload = BufferUtils.createByteBuffer(0);

    private SdlAudioQueue(long stream, int blockSize) {
        this.stream = stream;
        this.blockSize = blockSize;
    }

    /** Null if there is no device. */
    static @Nullable AudioQueue open() {
        AlsaMessages.silence();
        if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) {
            LOG.debug("no sound: {}", SDL_GetError());
            return null;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_AudioSpec format = SDL_AudioSpec.calloc(stack).set(SDL_AUDIO_S16, CHANNELS, SampleSink.RATE);
            long stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, format, null, NULL);
            if (stream == NULL) {
                LOG.debug("no sound: {}", SDL_GetError());
                SDL_QuitSubSystem(SDL_INIT_AUDIO);
                return null;
            }
            IntBuffer deviceBlock = stack.callocInt(1);
            SDL_GetAudioDeviceFormat(SDL_GetAudioStreamDevice(stream), format, deviceBlock);
            LOG.debug("sound driver: {}, {} Hz", SDL_GetCurrentAudioDriver(), format.freq());
            SDL_ResumeAudioStreamDevice(stream);
            return new SdlAudioQueue(stream, deviceBlock.get(0) * SampleSink.RATE / Math.max(1, format.freq()));
        }
    }

    @Override
    public int blockSize() {
        return blockSize;
    }

    @Override
    public int size() {
        return SDL_GetAudioStreamQueued(stream) / SAMPLE_BYTES;
    }

    @Override
    public void add(short[] pairs, int count) {
        int bytes = count * SAMPLE_BYTES;
        if (bytes > upload.capacity()) {
            upload = BufferUtils.createByteBuffer(2 * bytes);
        }
        upload.clear().limit(bytes).asShortBuffer().put(pairs, 0, CHANNELS * count);
        SDL_PutAudioStreamData(stream, upload);
    }

    @Override
    public void clear() {
        SDL_ClearAudioStream(stream);
    }

    @Override
    public void setSpeed(double ratio) {
        SDL_SetAudioStreamFrequencyRatio(stream, (float) ratio);
    }

    @Override
    public void close() {
        SDL_DestroyAudioStream(stream);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}
