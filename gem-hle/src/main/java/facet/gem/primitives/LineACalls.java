package facet.gem.primitives;

import facet.gem.cost.Cost;
import facet.gem.geometry.Point;
import facet.gem.kernel.Kernel;
import facet.gem.linea.LineAVariables;
import facet.gem.rom.Label;
import facet.gem.rom.SystemRom;
import facet.gem.vdi.Pointer;
import facet.gem.vdi.Vdi;
import facet.m68k.Cpu;

/** The Line-A instructions. They change no register but those that hold a result. */
public final class LineACalls {
    /** In the order of their numbers. */
    private enum Function {
        INITIALISE,
        PUT_PIXEL,
        GET_PIXEL,
        LINE,
        HORIZONTAL_LINE,
        RECTANGLE,
        POLYGON,
        BIT_BLOCK,
        TEXT_BLOCK,
        SHOW_MOUSE,
        HIDE_MOUSE,
        TRANSFORM_MOUSE,
        UNDRAW_SPRITE,
        DRAW_SPRITE,
        COPY_RASTER,
        SEED_FILL
    }

    private static final Function[] FUNCTIONS = Function.values();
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
        kernel.meter().charge(Cost.BIOS_CALL);
        int routine = SystemRom.lineARoutineAt(kernel.cpu().pc());
        int number = routine >= 0 ? routine : kernel.memory().readWord(kernel.callSite()) & NUMBER_BITS;
        if (number < FUNCTIONS.length) {
            perform(FUNCTIONS[number], kernel.cpu());
        }
    }

    private void perform(Function function, Cpu cpu) {
        switch (function) {
            case INITIALISE -> initialise(cpu);
            case PUT_PIXEL -> shapes.putPixel();
            case GET_PIXEL -> cpu.setD(0, shapes.getPixel());
            case LINE -> shapes.line();
            case HORIZONTAL_LINE -> shapes.horizontalLine();
            case RECTANGLE -> shapes.rectangle();
            case POLYGON -> shapes.polygon();
            case BIT_BLOCK -> copies.bitBlock(cpu.a(6));
            case TEXT_BLOCK -> text.draw();
            case SHOW_MOUSE -> pointer.show(settings.arrays().intin(0));
            case HIDE_MOUSE -> pointer.hide();
            case TRANSFORM_MOUSE -> pointer.setForm(settings.arrays().intinAddress());
            case UNDRAW_SPRITE -> sprites.undraw(cpu.a(2));
            case DRAW_SPRITE -> sprites.draw(new Point((short) cpu.d(0), (short) cpu.d(1)), cpu.a(0), cpu.a(2));
            case COPY_RASTER -> copies.rasterForm();
            case SEED_FILL -> shapes.seedFill();
        }
    }

    private void initialise(Cpu cpu) {
        cpu.setD(0, settings.lineA().base());
        cpu.setA(0, settings.lineA().base());
        cpu.setA(1, SystemRom.address(Label.LINE_A_FONTS));
        cpu.setA(2, SystemRom.address(Label.LINE_A_ROUTINES));
    }
}
