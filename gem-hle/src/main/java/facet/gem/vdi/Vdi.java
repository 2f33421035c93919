package facet.gem.vdi;

import facet.gem.art.FontRom;
import facet.gem.cost.Cost;
import facet.gem.cost.Meter;
import facet.gem.kernel.UnsupportedCall;
import facet.gem.linea.LineAVariables;
import facet.gem.vdi.text.FontRing;
import facet.gem.vdi.workstation.Workstation;
import facet.gem.vdi.workstation.Workstations;
import facet.hardware.memory.Memory;
import facet.hardware.video.Resolution;
import facet.state.State;
import facet.state.Stateful;
import java.util.function.IntSupplier;

/** The screen driver: it routes each call to the code for its function. */
public final class Vdi implements Stateful {
    private final Memory memory;
    private final LineAVariables lineA;
    private final Meter meter;
    private final Device device;
    private final Palette palette;
    private final Workstations workstations;
    private final Pointer pointer;
    private final Painter painter;
    private final ShapeFunctions shapes;
    private final TextFunctions texts;
    private final RasterFunctions rasters;
    private final InputFunctions input;

    /** {@code shiftKeys} gives what Kbshift would. */
    public Vdi(
            Memory memory,
            LineAVariables lineA,
            FontRom fontRom,
            Meter meter,
            IntSupplier shiftKeys,
            DrawingObserver observer) {
        this.memory = memory;
        this.lineA = lineA;
        this.meter = meter;
        Screen screen = new Screen(memory, lineA);
        FontRing fonts = new FontRing(memory, lineA);
        device = new Device(memory, lineA, fontRom);
        palette = new Palette(memory, lineA, screen);
        workstations = new Workstations(fonts);
        pointer = new Pointer(memory, lineA, screen, palette, meter);
        Display display = new Display(screen, palette, meter, observer);
        painter = new Painter(memory, display, fontRom);
        shapes = new ShapeFunctions(display, device);
        texts = new TextFunctions(display, fonts);
        rasters = new RasterFunctions(memory, display);
        input = new InputFunctions(memory, lineA, shiftKeys);
    }

    /**
     * Opens the physical workstation as handle 1 and closes all others. It sets the palette and the Line-A variables
     * apart from the four user vectors, and leaves the pointer hidden once. The screen is not cleared.
     */
    public void openScreen(Resolution resolution) {
        device.describe(resolution);
        palette.reset();
        pointer.reset();
        workstations.reset();
        painter.setClip(lineA.screen());
    }

    /** Makes the Line-A variables describe another resolution; the palette and the workstations stay. */
    public void describeScreen(Resolution resolution) {
        device.describe(resolution);
    }

    public Pointer pointer() {
        return pointer;
    }

    /** Handle 1, which is the AES's. */
    public Workstation physicalWorkstation() {
        return workstations.physical();
    }

    public Painter painter() {
        return painter;
    }

    /**
     * Performs a call and charges the meter. An unknown opcode or handle does nothing and has no output.
     *
     * @throws UnsupportedCall for a function of TOS 1.4 that is missing here
     * @throws facet.m68k.BusError if an address leads nowhere
     */
    public void call(int parameterBlock) {
        meter.charge(Cost.VDI_CALL);
        VdiCall call = new VdiCall(memory, parameterBlock);
        call.returnInts();
        call.returnPoints();
        VdiFunction function = call.function();
        Workstation station = workstations.find(call.handle());
        if (function == VdiFunction.V_OPNVWK) {
            openVirtual(call);
        } else if (function == VdiFunction.V_OPNWK) {
            throw new UnsupportedCall(function.bindingName());
        } else if (function != null && station != null) {
            perform(function, call, station);
        }
    }

    private void perform(VdiFunction function, VdiCall call, Workstation station) {
        switch (function) {
            case V_CLSVWK -> workstations.closeVirtual(station);
            case V_CLRWK -> shapes.clear();
            // The screen has no buffer, no cell arrays and, without GDOS, no more fonts.
            case V_UPDWK, V_CELLARRAY, VQ_CELLARRAY, VST_UNLOAD_FONTS -> {}
            case VST_LOAD_FONTS -> call.returnInts(0);
            case VQ_EXTND -> device.inquire(call, station);
            case VQ_CHCELLS -> device.inquireCells(call);
            case VS_CLIP -> setClip(call, station);
            case VSWR_MODE -> call.returnInts(station.setMode(call.intin(0)));
            case VS_COLOR -> palette.setColour(call);
            case VQ_COLOR -> palette.inquireColour(call);

            case V_PLINE -> shapes.polyline(call, station);
            case VSL_TYPE -> call.returnInts(station.line().setType(call.intin(0)));
            case VSL_UDSTY -> station.line().setUserStyle(call.intin(0));
            case VSL_WIDTH -> call.returnPoints(station.line().setWidth(call.ptsin(0)), 0);
            case VSL_COLOR -> call.returnInts(station.line().setPen(pen(call, 0)));
            case VSL_ENDS -> call.returnInts(station.line().setEnds(call.intin(0), call.intin(1)));
            case VQL_ATTRIBUTES -> ShapeFunctions.inquireLine(call, station);

            case VSM_TYPE -> call.returnInts(station.marker().setType(call.intin(0)));
            case VSM_HEIGHT -> call.returnPoints(station.marker().setHeight(call.ptsin(1)));
            case VSM_COLOR -> call.returnInts(station.marker().setPen(pen(call, 0)));
            case VQM_ATTRIBUTES -> ShapeFunctions.inquireMarker(call, station);

            case V_BAR -> shapes.bar(call, station);
            case VR_RECFL -> shapes.fillRectangle(call, station);
            case V_FILLAREA -> shapes.fillArea(call, station);
            case V_CIRCLE -> shapes.circle(call, station);
            case V_ELLIPSE -> shapes.ellipse(call, station);
            case VSF_INTERIOR -> call.returnInts(station.fill().setInterior(call.intin(0)));
            case VSF_STYLE -> call.returnInts(station.fill().setStyle(call.intin(0)));
            case VSF_COLOR -> call.returnInts(station.fill().setPen(pen(call, 0)));
            case VSF_PERIMETER -> call.returnInts(station.fill().setPerimeter(call.intin(0)));
            case VSF_UDPAT -> shapes.setUserPattern(call, station);
            case VQF_ATTRIBUTES -> ShapeFunctions.inquireFill(call, station);

            case V_GTEXT -> texts.draw(call, station);
            case VST_HEIGHT -> TextFunctions.setHeight(call, station);
            case VST_POINT -> TextFunctions.setPoints(call, station);
            case VST_FONT -> call.returnInts(station.text().setFace(call.intin(0)));
            case VST_COLOR -> call.returnInts(station.text().setPen(pen(call, 0)));
            case VST_ROTATION -> call.returnInts(station.text().setAngle(call.intin(0)));
            case VST_EFFECTS -> call.returnInts(station.text().setEffects(call.intin(0)));
            case VST_ALIGNMENT -> call.returnInts(station.text().setAlignment(call.intin(0), call.intin(1)));
            case VQT_ATTRIBUTES -> TextFunctions.inquireAttributes(call, station);
            case VQT_EXTENT -> TextFunctions.inquireExtent(call, station);
            case VQT_WIDTH -> TextFunctions.inquireWidth(call, station);
            case VQT_FONTINFO -> TextFunctions.inquireFont(call, station);
            case VQT_NAME -> texts.inquireName(call);

            case VRO_CPYFM -> rasters.copyOpaque(call, station);
            case VRT_CPYFM -> rasters.copyTransparent(call, station);
            case VR_TRNFM -> rasters.transform(call);
            case V_GET_PIXEL -> shapes.getPixel(call);

            case V_SHOW_C -> showPointer(call);
            case V_HIDE_C -> pointer.hide();
            case VSC_FORM -> pointer.setForm(call.intinAddress());
            case VQ_MOUSE -> input.inquireMouse(call);
            case VQ_KEY_S -> input.inquireShiftKeys(call);
            case VEX_TIMV -> input.exchangeTimerVector(call);
            case VEX_BUTV -> input.exchangeVector(call, LineAVariables.USER_BUT);
            case VEX_MOTV -> input.exchangeVector(call, LineAVariables.USER_MOT);
            case VEX_CURV -> input.exchangeVector(call, LineAVariables.USER_CUR);

            default -> throw new UnsupportedCall(function.bindingName());
        }
    }

    /** Handle 0 says that the table is full. Without GDOS the device and the coordinate system are ignored. */
    private void openVirtual(VdiCall call) {
        Workstation station = workstations.openVirtual();
        call.setHandle(station == null ? 0 : station.handle());
        if (station != null) {
            station.line().setType(call.intin(1));
            station.line().setPen(pen(call, 2));
            station.marker().setType(call.intin(3));
            station.marker().setPen(pen(call, 4));
            station.text().setPen(pen(call, 6));
            station.fill().setInterior(call.intin(7));
            station.fill().setStyle(call.intin(8));
            station.fill().setPen(pen(call, 9));
            device.report(call);
        }
    }

    private static void setClip(VdiCall call, Workstation station) {
        if (call.intin(0) == 0) {
            station.stopClipping();
        } else {
            station.clipTo(call.rectangle(0));
        }
    }

    private void showPointer(VdiCall call) {
        if (call.intin(0) == 0) {
            pointer.showAtOnce();
        } else {
            pointer.show();
        }
    }

    private int pen(VdiCall call, int index) {
        return palette.validPen(call.intin(index));
    }

    @Override
    public void exchange(State state) {
        workstations.exchange(state);
        painter.exchange(state);
    }
}
