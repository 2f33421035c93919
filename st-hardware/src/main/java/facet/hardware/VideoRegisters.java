package facet.hardware;

import facet.hardware.bus.MemoryMap;
import facet.hardware.shifter.Video;

/** The MMU's registers for the display, by their bytes: the base, the counter and an STE's line width. */
final class VideoRegisters {
    private static final int BYTE = 0xFF;
    private static final int HIGH = 16;
    private static final int MIDDLE = 8;

    private final Video video;
    private final boolean ste;

    VideoRegisters(Video video, boolean ste) {
        this.video = video;
        this.ste = ste;
    }

    int read(int address) {
        int value =
                switch (address) {
                    case IoAddress.VIDEO_BASE_HIGH -> video.base() >> HIGH;
                    case IoAddress.VIDEO_BASE_MIDDLE -> video.base() >> MIDDLE;
                    case IoAddress.VIDEO_COUNTER_HIGH -> video.counter() >> HIGH;
                    case IoAddress.VIDEO_COUNTER_MIDDLE -> video.counter() >> MIDDLE;
                    case IoAddress.VIDEO_COUNTER_LOW -> video.counter();
                    default -> ste ? readOnSte(address) : MemoryMap.FLOATING;
                };
        return value & BYTE;
    }

    private int readOnSte(int address) {
        return address == IoAddress.LINE_WIDTH ? video.lineWidth() : video.base();
    }

    /** The base's upper bytes clear its low one, so that programs for the ST work on an STE. */
    void write(int address, int value) {
        if (address == IoAddress.VIDEO_BASE_HIGH) {
            video.setBase(value << HIGH | (video.base() & BYTE << MIDDLE));
        } else if (address == IoAddress.VIDEO_BASE_MIDDLE) {
            video.setBase((video.base() & BYTE << HIGH) | value << MIDDLE);
        } else if (ste) {
            writeOnSte(address, value);
        }
    }

    private void writeOnSte(int address, int value) {
        switch (address) {
            case IoAddress.VIDEO_COUNTER_HIGH -> video.writeCounter(HIGH, value);
            case IoAddress.VIDEO_COUNTER_MIDDLE -> video.writeCounter(MIDDLE, value);
            case IoAddress.VIDEO_COUNTER_LOW -> video.writeCounter(0, value);
            case IoAddress.VIDEO_BASE_LOW -> video.setBase((video.base() & ~BYTE) | value);
            default -> video.setLineWidth(value);
        }
    }
}
