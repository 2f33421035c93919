package facet.hardware.acsi;

import static facet.disk.Geometry.SECTOR_BYTES;

import facet.disk.harddisk.HardDisk;
import facet.hardware.signal.Scheduler;
import facet.hardware.signal.Slot;
import facet.hardware.signal.Wire;
import facet.state.State;
import facet.state.Stateful;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ACSI bus. A command's first byte chooses the device, which answers each byte with an interrupt, moves any data
 * by DMA, and interrupts again when its status can be read.
 */
public final class Acsi implements Stateful {
    public static final int DEVICES = 8;

    private static final int NO_DEVICE = -1;
    private static final int DEVICE_SHIFT = 5;
    private static final int OPCODE_BITS = 0x1F;

    /** ICD's adapters take this opcode to mean that any SCSI command follows. */
    private static final int ESCAPE = 0x1F;

    /** By the upper three bits of a SCSI opcode. */
    private static final int[] COMMAND_BYTES = {6, 10, 10, 6, 16, 12, 6, 6};

    /** 1 MB a second. */
    private static final int BLOCK_CYCLES = 4096;

    private static final int FLOATING = 0xFF;

    /** The DMA chip, as a device sees it. */
    public interface Channel {
        /** Whether it answers requests for data in that direction. */
        boolean isOpen(boolean toDisk);

        void collect(byte[] bytes);

        /** Fewer if its count runs out. */
        byte[] supply(int count);
    }

    private final Scheduler scheduler;
    private final Scheduler.Alarm alarm;
    private final Wire interrupt;
    private final List<Target> targets = new ArrayList<>();
    private @Nullable Channel channel;
    private byte[] command = new byte[0];
    private int selected = NO_DEVICE;
    private boolean isWorking;
    private boolean isInterrupting;

    public Acsi(Scheduler scheduler, Wire interrupt) {
        this.scheduler = scheduler;
        this.interrupt = interrupt;
        alarm = scheduler.claim(Slot.ACSI, this::moveBlock);
    }

    public void connect(Channel dma) {
        channel = dma;
    }

    /** As the next device, before the machine runs or is restored. */
    public void attach(HardDisk disk) {
        targets.add(new Target(disk));
    }

    public void reset() {
        select(NO_DEVICE);
        setInterrupt(false);
    }

    public boolean isInterrupting() {
        return isInterrupting;
    }

    /** The line A1 is low for a command's first byte. */
    public void write(boolean a1, int value) {
        setInterrupt(false);
        boolean isUnderWay = selected != NO_DEVICE && command.length > 0;
        // Some drivers leave A1 low for an escaped command's second byte.
        boolean isFirst = !a1 && !(isUnderWay && command.length == 1 && command[0] == ESCAPE);
        if (isFirst) {
            select(value >> DEVICE_SHIFT < targets.size() ? value >> DEVICE_SHIFT : NO_DEVICE);
        }
        if (selected == NO_DEVICE || !(isFirst || isUnderWay)) {
            return;
        }
        command = Arrays.copyOf(command, command.length + 1);
        command[command.length - 1] = (byte) (isFirst ? value & OPCODE_BITS : value);
        int start = command[0] == ESCAPE ? 1 : 0;
        if (command.length == start || command.length < start + COMMAND_BYTES[command[start] >> DEVICE_SHIFT & 7]) {
            setInterrupt(true);
            return;
        }
        targets.get(selected).start(Arrays.copyOfRange(command, start, command.length));
        command = new byte[0];
        isWorking = true;
        resume();
    }

    /** The status byte. */
    public int read() {
        setInterrupt(false);
        return selected == NO_DEVICE ? FLOATING : targets.get(selected).status();
    }

    /** The DMA chip may have become ready. */
    public void resume() {
        if (isWorking && !alarm.isSet()) {
            alarm.set(scheduler.now() + BLOCK_CYCLES);
        }
    }

    private void moveBlock() {
        Target target = targets.get(selected);
        if (target.hasData()) {
            if (channel == null || !channel.isOpen(target.isWriting())) {
                return;
            }
            if (target.isWriting()) {
                target.takeBlock(channel.supply(SECTOR_BYTES));
            } else {
                channel.collect(target.nextBlock());
            }
        }
        isWorking = target.hasData();
        setInterrupt(!isWorking);
        resume();
    }

    private void select(int device) {
        selected = device;
        command = new byte[0];
        isWorking = false;
        alarm.set(Scheduler.NEVER);
    }

    private void setInterrupt(boolean asserted) {
        if (asserted != isInterrupting) {
            isInterrupting = asserted;
            interrupt.set(asserted);
        }
    }

    @Override
    public void exchange(State state) {
        command = state.blob("command", command);
        selected = state.int32("selected", selected);
        isWorking = state.bool("is-working", isWorking);
        isInterrupting = state.bool("is-interrupting", isInterrupting);
        state.each("targets", targets);
    }
}
