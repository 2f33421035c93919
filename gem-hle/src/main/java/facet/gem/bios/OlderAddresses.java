package facet.gem.bios;

import facet.gem.kernel.Kernel;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Label;
import facet.hardware.bus.Memory;
import facet.state.State;
import facet.state.Stateful;
import facet.tos.memory.SystemVariables;

/**
 * Programs that are older than TOS 1.4, such as the games made with early STOS, take it for TOS 1.02. While one has a
 * handler at that version's mousevec, it gets the mouse there, and the joystick at that version's address.
 */
final class OlderAddresses implements Stateful {
    private static final int ACIA_VECTOR = 0x118;

    /** The stick's byte lies inside ikbdsys, so meanwhile the interrupt must do without that vector. */
    private static final int STICK_IN_IKBDSYS = 1;

    private static final int STICK_BITS = 0x00FF_0000;
    private static final int STICK_1_IN_PACKET = 2;

    private final Kernel kernel;
    private final Memory memory;

    /** What was at the true mousevec; 0 while no such program runs. */
    private int displacedHandler;

    OlderAddresses(Kernel kernel) {
        this.kernel = kernel;
        memory = kernel.memory();
    }

    void start() {
        if (kernel.layout().ram().has(SystemRam.OLDER_MOUSEVEC)) {
            memory.writeLong(kernel.address(SystemRam.OLDER_MOUSEVEC), kernel.address(Label.RTS));
        }
    }

    /** Called at 50 Hz. */
    void tick() {
        if (kernel.layout().ram().has(SystemRam.OLDER_MOUSEVEC)) {
            boolean wanted = isProgramsHandler(memory.readLong(kernel.address(SystemRam.OLDER_MOUSEVEC)));
            leadMouse(wanted);
            showStick(wanted);
        }
    }

    /** As opposed to the ROM's, or to whatever a game has loaded over that place. */
    private boolean isProgramsHandler(int address) {
        return address % 2 == 0
                && address >= kernel.address(SystemRam.END)
                && address < memory.readLong(SystemVariables.PHYSTOP);
    }

    private void leadMouse(boolean wanted) {
        int mousevec = kernel.address(SystemRam.MOUSEVEC);
        if (wanted && displacedHandler == 0) {
            displacedHandler = memory.readLong(mousevec);
            memory.writeLong(mousevec, kernel.address(Label.OLDER_MOUSE));
        } else if (!wanted && displacedHandler != 0) {
            replace(mousevec, kernel.address(Label.OLDER_MOUSE), displacedHandler);
            displacedHandler = 0;
        }
    }

    /** Not if a program has taken the interrupt or ikbdsys for itself. */
    private void showStick(boolean wanted) {
        int ikbdsys = kernel.address(SystemRam.IKBDSYS);
        int usual = kernel.address(Label.ACIA);
        int older = kernel.address(Label.OLDER_ACIA);
        boolean isSystems = ((memory.readLong(ikbdsys) ^ kernel.address(Label.IKBDSYS)) & ~STICK_BITS) == 0;
        if (wanted && isSystems) {
            replace(ACIA_VECTOR, usual, older);
            if (memory.readLong(ACIA_VECTOR) == older) {
                int stick = memory.readByte(kernel.address(SystemRam.JOYSTICK_PACKET) + STICK_1_IN_PACKET);
                memory.writeByte(ikbdsys + STICK_IN_IKBDSYS, stick);
            }
        } else if (replace(ACIA_VECTOR, older, usual) && isSystems) {
            memory.writeLong(ikbdsys, kernel.address(Label.IKBDSYS));
        }
    }

    private boolean replace(int vector, int expected, int handler) {
        boolean found = memory.readLong(vector) == expected;
        if (found) {
            memory.writeLong(vector, handler);
        }
        return found;
    }

    @Override
    public void exchange(State state) {
        displacedHandler = state.int32("displaced-handler", displacedHandler);
    }
}
