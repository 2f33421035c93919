package facet.gem;

import facet.gem.kernel.Kernel;
import facet.gem.kernel.UserStack;
import facet.gem.rom.Escape;
import facet.gem.rom.Label;
import facet.m68k.Cpu;
import facet.tos.call.VdiCall;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Leads each of the ROM's escapes to the part that it stands for. */
final class Escapes implements Consumer<Escape> {
    /** What d0 asks of trap #2. */
    private static final int GEM_TERMINATE = 0;

    private static final int GEM_VDI = VdiCall.TRAP_SELECTOR;
    private static final int GEM_VDI_ADDRESS = 0xFFFF;
    private static final int GEM_AES = 0xC8;
    private static final int GEM_AES_YIELD = 0xC9;

    private final Kernel kernel;
    private final Cpu cpu;
    private final Supplier<SystemParts> presentParts;
    private final Runnable start;

    Escapes(Kernel kernel, Supplier<SystemParts> presentParts, Runnable start) {
        this.kernel = kernel;
        this.presentParts = presentParts;
        this.start = start;
        cpu = kernel.cpu();
    }

    @Override
    public void accept(Escape escape) {
        SystemParts parts = presentParts.get();
        switch (escape) {
            case RESET_VECTOR -> parts.bios.reset().followResetVector();
            case START -> start.run();
            case RESUME -> throw new IllegalStateException("the dispatcher resumes tasks itself");
            case BIOS -> parts.bios.trap();
            case XBIOS -> parts.xbios.trap();
            case GEMDOS -> parts.gemdos.trap();
            case VDI_ENTRY -> parts.vdi.call(cpu.d(1));
            case GEM -> gem(parts);
            case LINE_A -> parts.lineACalls.trap();
            case DRIVER -> parts.bios.drivers().enter();
            case CRASH -> parts.faults.crash();
            case SCREEN_DUMP -> parts.xbios.dumpScreen();
            case CRITICAL_ALERT -> DiskAlert.begin(kernel, parts.aes, parts.bios.floppies());
            case GEM_ENTRY -> parts.startup.enterGem();
            case SERIAL_RECEIVED -> parts.bios.serial().receive();
            case SERIAL_SENT -> parts.bios.serial().sendSignal();
            case VIDEO_BLANK -> parts.bios.display().verticalBlank();
            case FLOPPY_BLANK -> parts.bios.floppies().verticalBlank();
            case SYSTEM_TICK -> parts.bios.tick();
            case IKBD_BYTE -> parts.bios.acias().serveKeyboard();
            case IKBD_RECEIVED -> parts.bios.acias().receive(cpu.d(0) & 0xFF);
            case MIDI_BYTE -> parts.bios.acias().serveMidi();
            case MIDI_RECEIVED -> parts.bios.acias().bufferMidi();
            case MOUSE_PACKET -> parts.bios.mouse().readPacket();
            case MOUSE_BUTTONS -> parts.bios.mouse().acceptButtons();
            case MOUSE_MOTION -> parts.bios.mouse().proposePosition();
            case MOUSE_POSITION -> parts.bios.mouse().acceptPosition();
            case POINTER_MOVED -> parts.lineA.askForPointerAt(cpu.d(0), cpu.d(1));
            case POINTER_REDRAW -> parts.vdi.pointer().follow();
            case AES_BUTTONS -> parts.aes.input().buttonsChanged(cpu.d(0) & 0xFFFF);
            case AES_TICK -> parts.aes.timer().tick();
        }
    }

    /** Any other value, such as vq_gdos's, comes back unchanged: that is how a program learns there is no GDOS. */
    private void gem(SystemParts parts) {
        int wanted = cpu.d(0) & 0xFFFF;
        if (wanted == GEM_AES || wanted == GEM_AES_YIELD) {
            if (!parts.startup.hasStartedGem()) {
                // That appl_init does nothing is how a program learns that it is in the AUTO folder.
                return;
            }
            // Lattice C's start-up code takes an unchanged d0 to mean that there is no AES.
            cpu.setD(0, 0);
            UserStack.keepForAes(kernel);
            parts.bios.gemKeys().poll();
        }
        switch (wanted) {
            case GEM_VDI -> parts.vdi.call(cpu.d(1));
            case GEM_VDI_ADDRESS -> cpu.setD(0, kernel.address(Label.VDI_ENTRY));
            case GEM_AES -> parts.aesCalls.call(cpu.d(1));
            case GEM_AES_YIELD -> parts.aesCalls.endTurn();
            // Programs built with Alcyon C end this way.
            case GEM_TERMINATE -> parts.gemdos.processes().terminate(0);
            default -> {}
        }
    }
}
