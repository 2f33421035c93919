package facet.gem;

import facet.gem.cost.Cost;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.UnsupportedCall;
import facet.gem.linea.LineAVariables;
import facet.gem.rom.Label;
import facet.gem.rom.SystemRom;
import facet.gem.vdi.Pointer;
import facet.m68k.Cpu;
import java.util.Locale;

/** The Line-A instructions. Those that draw are missing. */
final class LineACalls {
    private static final int INITIALISE = 0xA000;
    private static final int SHOW_MOUSE = 0xA009;
    private static final int HIDE_MOUSE = 0xA00A;
    private static final int LAST = 0xA00F;

    private final Kernel kernel;
    private final LineAVariables variables;
    private final Pointer pointer;

    LineACalls(Kernel kernel, LineAVariables variables, Pointer pointer) {
        this.kernel = kernel;
        this.variables = variables;
        this.pointer = pointer;
    }

    void trap() {
        kernel.meter().charge(Cost.BIOS_CALL);
        int opcode = kernel.memory().readWord(kernel.callSite());
        switch (opcode) {
            case INITIALISE -> initialise(kernel.cpu());
            case SHOW_MOUSE -> showMouse();
            case HIDE_MOUSE -> pointer.hide();
            default -> {
                if (opcode <= LAST) {
                    throw new UnsupportedCall(String.format(Locale.ROOT, "Line-A $%04X", opcode));
                }
            }
        }
    }

    private void initialise(Cpu cpu) {
        cpu.setD(0, variables.base());
        cpu.setA(0, variables.base());
        cpu.setA(1, SystemRom.address(Label.LINE_A_FONTS));
        cpu.setA(2, SystemRom.address(Label.LINE_A_ROUTINES));
    }

    private void showMouse() {
        if (kernel.memory().readWord(variables.longWord(LineAVariables.INTIN)) == 0) {
            pointer.showAtOnce();
        } else {
            pointer.show();
        }
    }
}
