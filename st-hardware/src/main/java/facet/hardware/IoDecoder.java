package facet.hardware;

import static facet.hardware.bus.MemoryMap.FLOATING;

import facet.hardware.IoRegion.Lanes;
import facet.hardware.acia.Acia;
import facet.hardware.bus.IoSpace;
import facet.hardware.bus.Mmu;
import facet.hardware.dma.Dma;
import facet.hardware.glue.Glue;
import facet.hardware.mfp.Mfp;
import facet.hardware.model.Model;
import facet.hardware.psg.Psg;
import facet.hardware.shifter.Video;
import facet.hardware.signal.Scheduler;
import facet.m68k.BusError;

/** Connects each chip's registers to their addresses and to their half of the data bus. */
final class IoDecoder implements IoSpace {
    private final Model model;
    private final Scheduler scheduler;
    private final Mmu mmu;
    private final Glue glue;
    private final Video video;
    private final VideoRegisters videoRegisters;
    private final Dma dma;
    private final Psg psg;
    private final Mfp mfp;
    private final Acia keyboardAcia;
    private final Acia midiAcia;
    private final OptionalChips optional;

    IoDecoder(
            Model model,
            Scheduler scheduler,
            Mmu mmu,
            Glue glue,
            Video video,
            Dma dma,
            Psg psg,
            Mfp mfp,
            Acia keyboardAcia,
            Acia midiAcia,
            OptionalChips optional) {
        this.model = model;
        this.optional = optional;
        this.scheduler = scheduler;
        this.mmu = mmu;
        this.glue = glue;
        this.video = video;
        videoRegisters = new VideoRegisters(video, model.isEnhanced());
        this.dma = dma;
        this.psg = psg;
        this.mfp = mfp;
        this.keyboardAcia = keyboardAcia;
        this.midiAcia = midiAcia;
    }

    @Override
    public int readByte(int address) {
        IoRegion region = selectByte(address, false);
        int word = region.lanes(model).readsByte(isOdd(address)) ? read(region, address) : FLOATING;
        return isOdd(address) ? low(word) : high(word);
    }

    @Override
    public int readWord(int address) {
        IoRegion region = select(address, false);
        return region.lanes(model) == Lanes.EMPTY ? FLOATING : read(region, address);
    }

    /** The 68000 puts a byte on both halves of the bus, which shows in the palette and at the sound chip. */
    @Override
    public void writeByte(int address, int value) {
        IoRegion region = selectByte(address, true);
        if (region.lanes(model).writesByte(isOdd(address))) {
            write(region, address, value << 8 | value);
        }
    }

    @Override
    public void writeWord(int address, int value) {
        IoRegion region = select(address, true);
        if (region.lanes(model) == Lanes.PAIR) {
            writeByte(address, high(value));
            writeByte(address + 1, low(value));
        } else if (region.lanes(model) != Lanes.EMPTY) {
            write(region, address, value);
        }
    }

    private IoRegion select(int address, boolean write) {
        IoRegion region = IoRegion.at(address);
        if (region == null || region.lanes(model) == Lanes.NONE) {
            throw new BusError(address, write);
        }
        scheduler.deliverDue();
        return region;
    }

    private IoRegion selectByte(int address, boolean write) {
        IoRegion region = select(address, write);
        if (!region.lanes(model).answersByte(isOdd(address))) {
            throw new BusError(address, write);
        }
        return region;
    }

    private int read(IoRegion region, int address) {
        int index = region.wordIndex(address);
        boolean firstOfPair = index % 2 == 0;
        return switch (region) {
            case MMU -> onLow(mmu.configuration());
            case VIDEO_ADDRESS, VIDEO_BASE_LOW, LINE_WIDTH -> onLow(videoRegisters.read(address | 1));
            case SCROLL -> video.scroll();
            case SYNC_MODE -> onHigh(glue.readSyncMode());
            case PALETTE -> video.readColour(index);
            case SHIFTER_MODE -> onHigh(video.readMode());
            case DMA -> firstOfPair ? dma.readData() : dma.readStatus();
            case DMA_ADDRESS -> onLow(low(dma.address() >> dmaAddressShift(address)));
            case PSG -> firstOfPair ? onHigh(psg.read()) : FLOATING;
            case MFP -> onLow(mfp.read(index));
            case KEYBOARD_ACIA -> onHigh(firstOfPair ? keyboardAcia.readStatus() : keyboardAcia.readData());
            case MIDI_ACIA -> onHigh(firstOfPair ? midiAcia.readStatus() : midiAcia.readData());
            case DMA_SOUND -> optional.sound().read(index);
            case MICROWIRE -> optional.sound().readMicrowire(firstOfPair);
            case BLITTER_WORDS -> optional.blitter().readWord(index);
            case BLITTER_BYTES ->
                optional.blitter().readByte(2 * index) << 8 | optional.blitter().readByte(2 * index + 1);
            case JOYPAD_BUTTONS -> onLow(optional.joypads().readButtons());
            case JOYPAD_LINES -> onHigh(optional.joypads().readDirections());
            case LIGHT_PEN -> 0;
            case CLOCK -> (FLOATING & ~0x0F) | optional.clock().read(index);
            default -> FLOATING;
        };
    }

    private void write(IoRegion region, int address, int word) {
        int index = region.wordIndex(address);
        boolean firstOfPair = index % 2 == 0;
        switch (region) {
            case MMU -> mmu.configure(low(word));
            case VIDEO_ADDRESS, VIDEO_BASE_LOW, LINE_WIDTH -> videoRegisters.write(address | 1, low(word));
            case SCROLL -> video.writeScroll(low(word), isOdd(address));
            case SYNC_MODE -> glue.writeSyncMode(high(word));
            case PALETTE -> video.writeColour(index, word);
            case SHIFTER_MODE -> video.writeMode(high(word));
            case DMA -> writeDma(firstOfPair, word);
            case DMA_ADDRESS -> writeDmaAddress(dmaAddressShift(address), low(word));
            case PSG -> writePsg(firstOfPair, high(word));
            case MFP -> mfp.write(index, low(word));
            case KEYBOARD_ACIA -> writeAcia(keyboardAcia, firstOfPair, high(word));
            case MIDI_ACIA -> writeAcia(midiAcia, firstOfPair, high(word));
            case DMA_SOUND -> optional.sound().write(index, low(word));
            case MICROWIRE -> optional.sound().writeMicrowire(firstOfPair, word);
            case BLITTER_WORDS -> optional.blitter().writeWord(index, word);
            case BLITTER_BYTES -> optional.blitter().writeByte(region.byteIndex(address), low(word));
            case JOYPAD_LINES -> {
                if (isOdd(address)) {
                    optional.joypads().select(low(word));
                }
            }
            case CLOCK -> optional.clock().write(index, word & 0x0F);
            default -> {}
        }
    }

    private void writeDma(boolean data, int word) {
        if (data) {
            dma.writeData(word);
        } else {
            dma.writeMode(word);
        }
    }

    private void writeDmaAddress(int shift, int value) {
        dma.setAddress((dma.address() & ~(0xFF << shift)) | value << shift);
    }

    private static int dmaAddressShift(int register) {
        return (IoAddress.DMA_BASE_LOW - (register | 1)) / 2 * Byte.SIZE;
    }

    private void writePsg(boolean select, int value) {
        if (select) {
            psg.select(value);
        } else {
            psg.write(value);
        }
    }

    private static void writeAcia(Acia acia, boolean control, int value) {
        if (control) {
            acia.writeControl(value);
        } else {
            acia.writeData(value);
        }
    }

    private static boolean isOdd(int address) {
        return (address & 1) != 0;
    }

    private static int high(int word) {
        return word >> 8 & 0xFF;
    }

    private static int low(int word) {
        return word & 0xFF;
    }

    private static int onHigh(int value) {
        return value << 8 | low(FLOATING);
    }

    private static int onLow(int value) {
        return high(FLOATING) << 8 | value;
    }
}
