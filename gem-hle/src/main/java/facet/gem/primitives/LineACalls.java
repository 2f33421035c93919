package facet.gem.primitives;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.kernel.Kernel;
import facet.gem.rom.Label;
import facet.gem.vdi.Pointer;
import facet.gem.vdi.Vdi;
import facet.m68k.Cpu;
import facet.tos.call.LineAFunction;
import facet.tos.memory.LineAVariables;

/** The Line-A instructions. They change no register but those that hold a result. */
public final class LineACalls {

    private static final int NUMBER_BITS = 0x0FFF;

    private final Kernel kernel;
    private final Settings settings;
    private final Pointer pointer;
    private final Shapes shapes;
    private final Copies copies;
    private final TextBlock text;
    private final Sprites sprites;

    public LineACalls(Kernel kernel, LineAVariables variables, Vdi vdi) {
        this.kernel = kernel;
        settings = new Settings(kernel.memory(), variables, kernel.meter());
        pointer = vdi.pointer();
        shapes = new Shapes(kernel, settings, vdi);
        copies = new Copies(settings, vdi);
        text = new TextBlock(settings);
        sprites = new Sprites(settings);
    }

    /** An opcode beyond the sixteen does nothing. */
    public void trap() {
        kernel.meter().charge(Cost.LINE_A_CALL);
        int routine = kernel.layout().rom().lineARoutineAt(kernel.cpu().pc());
        int number = routine >= 0 ? routine : kernel.memory().readWord(kernel.callSite()) & NUMBER_BITS;
        LineAFunction function = LineAFunction.of(number);
        if (function != null) {
            perform(function, kernel.cpu());
        }
    }

    private void perform(LineAFunction function, Cpu cpu) {
        switch (function) {
            case INIT -> initialise(cpu);
            case PUTPIXEL -> shapes.putPixel();
            case GETPIXEL -> cpu.setD(0, shapes.getPixel());
            case LINE -> shapes.line();
            case HLINE -> shapes.horizontalLine();
            case FILLRECT -> shapes.rectangle();
            case FILLPOLY -> shapes.polygon();
            case BITBLT -> copies.bitBlock(cpu.a(6));
            case TEXTBLT -> text.draw();
            case SHOWMOUSE -> pointer.show(settings.arrays().intin(0));
            case HIDEMOUSE -> pointer.hide();
            case TRANSFORM -> pointer.setForm(settings.arrays().intinAddress());
            case UNDRAWSPRITE -> sprites.undraw(cpu.a(2));
            case DRAWSPRITE -> sprites.draw(new Point((short) cpu.d(0), (short) cpu.d(1)), cpu.a(0), cpu.a(2));
            case COPYRASTER -> copies.rasterForm();
            case SEEDFILL -> shapes.seedFill();
        }
    }

    private void initialise(Cpu cpu) {
        cpu.setD(0, settings.lineA().base());
        cpu.setA(0, settings.lineA().base());
        cpu.setA(1, kernel.address(Label.LINE_A_FONTS));
        cpu.setA(2, kernel.address(Label.LINE_A_ROUTINES));
    }
}
