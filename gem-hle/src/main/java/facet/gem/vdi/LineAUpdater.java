package facet.gem.vdi;

import static facet.tos.memory.LineAVariables.CLIP;
import static facet.tos.memory.LineAVariables.CONTRL;

import facet.gem.geometry.Rect;
import facet.gem.memory.RamLayout;
import facet.gem.memory.SystemRam;
import facet.gem.vdi.raster.FillPattern;
import facet.gem.vdi.workstation.TextAttributes;
import facet.gem.vdi.workstation.Workstation;
import facet.gem.vdi.workstation.Workstations;
import facet.hardware.bus.Memory;
import facet.tos.font.Font;
import facet.tos.font.FontHeader;
import facet.tos.font.FontHeader.Metric;
import facet.tos.memory.LineAVariables;

/** Leaves in the Line-A variables what TOS's VDI leaves there, for programs that go on to draw with Line-A. */
final class LineAUpdater {
    private static final int ARRAYS = 5;

    private static final int CONTRL_BYTES = 0x20;
    private static final int ARRAY_BYTES = 0x80;
    private static final int HALF = 0x7FFF;
    private static final int SECOND_SCRATCH_BUFFER = 0xD4;

    private final Memory memory;
    private final RamLayout ram;
    private final LineAVariables lineA;
    private final Palette palette;

    LineAUpdater(Memory memory, RamLayout ram, LineAVariables lineA, Palette palette) {
        this.ram = ram;
        this.memory = memory;
        this.lineA = lineA;
        this.palette = palette;
    }

    /** As a call begins. */
    void useArraysOf(int parameterBlock) {
        for (int i = 0; i < ARRAYS; i++) {
            lineA.setLongWord(CONTRL + i * Integer.BYTES, memory.readLong(parameterBlock + i * Integer.BYTES));
        }
    }

    /** TOS's AES draws through the VDI, so a program finds arrays here that it can use without having set any. */
    void useOwnArrays() {
        lineA.setLongWord(CONTRL, ram.address(SystemRam.VDI_ARRAYS));
        for (int i = 1; i < ARRAYS; i++) {
            lineA.setLongWord(
                    CONTRL + i * Integer.BYTES,
                    ram.address(SystemRam.VDI_ARRAYS) + CONTRL_BYTES + (i - 1) * ARRAY_BYTES);
        }
    }

    /** When a workstation has been opened or closed. */
    void link(Workstations workstations) {
        WorkstationBlock.link(workstations.handles(), memory, ram, palette);
    }

    /** After every call on this workstation. */
    void show(Workstation station) {
        Rect clip = station.clipOn(lineA.screen());
        WorkstationBlock block = WorkstationBlock.of(station.handle(), memory, ram, palette);
        block.write(station, clip);
        lineA.setLongWord(LineAVariables.CUR_WORK, block.address());
        lineA.setWords(LineAVariables.WRT_MODE, station.mode().ordinal());
        lineA.setLongWord(LineAVariables.PATPTR, block.patternAddress(station));
        lineA.setWords(
                LineAVariables.PATMSK, FillPattern.ROWS - 1, station.fill().hasPlanes() ? 1 : 0);
        lineA.setWords(CLIP, station.isClipping() ? 1 : 0, clip.x(), clip.y(), clip.right() - 1, clip.bottom() - 1);

        TextAttributes text = station.text();
        text.showFonts();
        Font font = text.font();
        lineA.setLongWord(LineAVariables.CUR_FONT, block.fontAddress(font));
        lineA.setWords(
                LineAVariables.DDAINC, font.scale().increment(), font.scale().enlarges() ? 1 : 0);
        lineA.setWords(LineAVariables.MONO, font.header().flags() & FontHeader.MONOSPACED);
        lineA.setWords(LineAVariables.STYLE, text.effects().bits());
        lineA.setWords(LineAVariables.SCALE, font.isScaled() ? 1 : 0, text.angle());
    }

    /** After a line or a fill. */
    void drewWith(int pen) {
        int pixel = palette.pixelOf(pen);
        for (int plane = 0; plane < LineAVariables.MOST_PLANES; plane++) {
            lineA.setWords(LineAVariables.COLBIT0 + plane * Short.BYTES, pixel >> plane & 1);
        }
    }

    void drewLine(int pen, int style) {
        drewWith(pen);
        lineA.setWords(LineAVariables.LSTLIN, 1, style);
    }

    void drewText(TextAttributes text) {
        Font font = text.font();
        FontHeader header = font.header();
        boolean skewed = text.effects().skewed();
        drewPlainText(font, text.pen());
        lineA.setWords(LineAVariables.LITEMASK, header.lightenMask(), header.skewMask(), font.metric(Metric.THICKEN));
        lineA.setWords(LineAVariables.ROFF, skewed ? font.metric(Metric.RIGHT_OFFSET) : 0);
        lineA.setWords(LineAVariables.LOFF, skewed ? font.metric(Metric.LEFT_OFFSET) : 0);
    }

    void drewPlainText(Font font, int pen) {
        FontHeader header = font.header();
        lineA.setWords(LineAVariables.XDDA, HALF);
        lineA.setWords(LineAVariables.SOURCEY, 0);
        lineA.setWords(LineAVariables.DELX, header.metric(Metric.MAX_CELL_WIDTH), header.formHeight());
        lineA.setLongWord(LineAVariables.FBASE, header.form());
        lineA.setWords(LineAVariables.FWIDTH, header.formWidth());
        lineA.setWords(LineAVariables.TEXTFG, palette.pixelOf(pen));
        lineA.setLongWord(LineAVariables.SCRTCHP, ram.address(SystemRam.DISK_BUFFER));
        lineA.setWords(LineAVariables.SCRPT2, SECOND_SCRATCH_BUFFER);
    }
}
