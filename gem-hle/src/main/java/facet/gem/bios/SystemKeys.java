package facet.gem.bios;

import facet.gem.kernel.Kernel;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Label;
import facet.hardware.bus.Memory;
import facet.hardware.ikbd.Key;
import facet.hardware.keyboard.Ikbd;
import facet.tos.memory.SystemVariables;

/** The keys that the BIOS obeys itself while Alternate is down: the keyboard's mouse, the screen dump and reset. */
final class SystemKeys {
    /** Bits of the shift state. */
    private static final int RIGHT_BUTTON = 0x20;

    private static final int LEFT_BUTTON = 0x40;
    private static final int BUTTONS_SHIFT = 5;

    private static final int STRIDE = 8;

    private final Kernel kernel;
    private final Memory memory;

    SystemKeys(Kernel kernel) {
        this.kernel = kernel;
        memory = kernel.memory();
    }

    /** False if the key is an ordinary one. The escape that is running must be a subroutine of its own. */
    boolean press(int scancode, int state) {
        if ((state & Keyboard.ALTERNATE) == 0) {
            return false;
        }
        int stride = (state & Keyboard.EITHER_SHIFT) != 0 ? 1 : STRIDE;
        int dx = direction(scancode, Key.LEFT, Key.RIGHT) * stride;
        int dy = direction(scancode, Key.UP, Key.DOWN) * stride;
        if (dx != 0 || dy != 0 || buttonOf(scancode) != 0) {
            sendPacket(state | buttonOf(scancode), dx, dy);
        } else if (scancode == Key.HELP.scancode()) {
            memory.writeWords(SystemVariables.DUMPFLG, memory.readWord(SystemVariables.DUMPFLG) + 1);
        } else if (scancode == Key.DELETE.scancode()
                && (state & (Keyboard.CONTROL | Keyboard.LEFT_SHIFT)) == Keyboard.CONTROL) {
            reset((state & Keyboard.RIGHT_SHIFT) != 0);
        } else {
            return false;
        }
        return true;
    }

    void release(int scancode, int state) {
        if ((state & buttonOf(scancode)) != 0) {
            sendPacket(state & ~buttonOf(scancode), 0, 0);
        }
    }

    private static int direction(int scancode, Key back, Key forward) {
        return scancode == back.scancode() ? -1 : scancode == forward.scancode() ? 1 : 0;
    }

    private static int buttonOf(int scancode) {
        return scancode == Key.INSERT.scancode() ? LEFT_BUTTON : scancode == Key.HOME.scancode() ? RIGHT_BUTTON : 0;
    }

    private void sendPacket(int state, int dx, int dy) {
        memory.writeByte(kernel.address(SystemRam.SHIFT_STATE), state);
        // Control holds the mouse still, but a button that is down can be let go.
        if ((state & Keyboard.CONTROL) != 0 && (dx != 0 || dy != 0 || (state & (LEFT_BUTTON | RIGHT_BUTTON)) != 0)) {
            return;
        }
        int header = Ikbd.RELATIVE_MOUSE_HEADER | (state & (LEFT_BUTTON | RIGHT_BUTTON)) >> BUTTONS_SHIFT;
        memory.writeBytes(
                kernel.address(SystemRam.KEYBOARD_MOUSE_PACKET), new byte[] {(byte) header, (byte) dx, (byte) dy});
        AciaDriver.deliver(kernel, kernel.address(SystemRam.KEYBOARD_MOUSE_PACKET), SystemRam.MOUSEVEC);
    }

    private void reset(boolean cold) {
        if (cold) {
            memory.writeLong(SystemVariables.MEMVALID, 0);
        }
        kernel.jump(kernel.address(Label.RESET));
    }
}
