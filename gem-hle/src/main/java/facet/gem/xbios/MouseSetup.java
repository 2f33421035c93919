package facet.gem.xbios;

import facet.gem.bios.Devices;
import facet.gem.memory.SystemRam;
import facet.gem.rom.Label;
import facet.gem.rom.Layout;
import facet.hardware.bus.Memory;
import facet.tos.call.Device;
import java.io.ByteArrayOutputStream;

/** Initmous: the keyboard controller's commands for a mode, and the handler of its packets. */
public final class MouseSetup {
    private static final int DISABLED = 0;
    private static final int RELATIVE = 1;
    private static final int ABSOLUTE = 2;
    private static final int KEYCODE = 4;

    private static final byte SET_BUTTON_ACTION = 0x07;
    private static final byte SET_RELATIVE = 0x08;
    private static final byte SET_ABSOLUTE = 0x09;
    private static final byte SET_KEYCODE = 0x0A;
    private static final byte SET_THRESHOLD = 0x0B;
    private static final byte SET_SCALE = 0x0C;
    private static final byte LOAD_POSITION = 0x0E;
    private static final byte Y_AT_BOTTOM = 0x0F;
    private static final byte Y_AT_TOP = 0x10;
    private static final byte DISABLE = 0x12;

    /** In the MOUSE structure. */
    private static final int TOPMODE = 0;

    private static final int BUTTONS = 1;
    private static final int XY_PARAMETERS = 2;
    private static final int XY_MAXIMA = 4;
    private static final int XY_START = 8;
    private static final int MOUSE_BYTES = 12;

    private final Memory memory;
    private final Layout layout;
    private final Devices devices;

    MouseSetup(Memory memory, Layout layout, Devices devices) {
        this.layout = layout;
        this.memory = memory;
        this.devices = devices;
    }

    /** Undoes what earlier programs may have told the controller. */
    public void useGemMode() {
        send(RELATIVE, new byte[] {0, 0, 1, 1});
    }

    void initialise(int mode, int parameters, int handler) {
        if (mode == RELATIVE || mode == ABSOLUTE || mode == KEYCODE) {
            if (parameters != 0) {
                send(mode, memory.readBytes(parameters, MOUSE_BYTES));
            }
            if (handler != 0) {
                memory.writeLong(layout.address(SystemRam.MOUSEVEC), handler);
            }
            return;
        }
        memory.writeLong(layout.address(SystemRam.MOUSEVEC), layout.address(Label.RTS));
        if (mode == DISABLED) {
            devices.write(Device.KEYBOARD, DISABLE);
        }
    }

    private void send(int mode, byte[] mouse) {
        ByteArrayOutputStream commands = new ByteArrayOutputStream();
        if (mode == ABSOLUTE) {
            commands.write(SET_ABSOLUTE);
            commands.write(mouse, XY_MAXIMA, 2 * Short.BYTES);
            commands.writeBytes(new byte[] {LOAD_POSITION, 0});
            commands.write(mouse, XY_START, 2 * Short.BYTES);
        } else if (mode == RELATIVE) {
            commands.write(SET_RELATIVE);
        }
        commands.write(mode == ABSOLUTE ? SET_SCALE : mode == RELATIVE ? SET_THRESHOLD : SET_KEYCODE);
        commands.write(mouse, XY_PARAMETERS, 2);
        commands.writeBytes(
                new byte[] {mouse[TOPMODE] == 0 ? Y_AT_TOP : Y_AT_BOTTOM, SET_BUTTON_ACTION, mouse[BUTTONS]});
        devices.write(Device.KEYBOARD, commands.toByteArray());
    }
}
