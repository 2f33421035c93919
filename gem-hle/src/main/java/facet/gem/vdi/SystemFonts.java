package facet.gem.vdi;

import facet.gem.art.FontRom;
import facet.gem.art.SystemFont;
import facet.gem.geometry.Rect;
import facet.gem.memory.RamLayout;
import facet.gem.memory.SystemRam;
import facet.hardware.bus.Memory;
import facet.hardware.video.Resolution;
import facet.tos.font.FontHeader;
import facet.tos.font.FontHeader.Metric;
import facet.tos.memory.LineAVariables;

/** Makes the ROM's three fonts known to programs and to the console, through the Line-A variables. */
record SystemFonts(Memory memory, LineAVariables lineA, FontRom rom, RamLayout ram) {
    /** The headers are in RAM, as in TOS, where programs point them at glyphs of their own. */
    void install() {
        for (SystemFont font : SystemFont.values()) {
            inRom(font).copyTo(installed(font)).setNext(font == SystemFont.MEDIUM ? installed(SystemFont.LARGE) : 0);
        }
        int[] chains = {installed(SystemFont.SMALL), installed(SystemFont.MEDIUM), 0, 0};
        for (int i = 0; i < chains.length; i++) {
            lineA.setLongWord(LineAVariables.FONT_RING + i * Integer.BYTES, chains[i]);
        }
        lineA.setWords(LineAVariables.FONT_COUNT, 1);
    }

    void chooseDefault(Resolution resolution) {
        SystemFont standard = SystemFont.defaultIn(resolution);
        lineA.setLongWord(LineAVariables.DEF_FONT, installed(standard));
        if (lineA.longWord(LineAVariables.CUR_FONT) != 0) {
            lineA.setLongWord(LineAVariables.CUR_FONT, installed(standard));
        }
        setConsoleFont(inRom(standard));
    }

    /** Also v_fontinit. */
    void setConsoleFont(FontHeader font) {
        Rect screen = lineA.screen();
        int height = Math.max(font.formHeight(), 1);
        lineA.setWords(LineAVariables.V_CEL_HT, height);
        lineA.setWords(LineAVariables.V_CEL_MX, screen.width() / Math.max(font.metric(Metric.MAX_CELL_WIDTH), 1) - 1);
        lineA.setWords(LineAVariables.V_CEL_MY, screen.height() / height - 1);
        lineA.setWords(LineAVariables.V_CEL_WR, lineA.word(LineAVariables.WIDTH) * height);
        lineA.setLongWord(LineAVariables.V_FNT_AD, font.form());
        lineA.setWords(LineAVariables.V_FNT_ST, font.firstCode());
        lineA.setWords(LineAVariables.V_FNT_ND, font.lastCode());
        lineA.setWords(LineAVariables.V_FNT_WD, font.formWidth());
        lineA.setLongWord(LineAVariables.V_OFF_AD, font.offsetTable());
    }

    /** The address of its header in RAM. */
    int installed(SystemFont font) {
        return ram.address(SystemRam.FONT_HEADERS) + font.ordinal() * FontHeader.BYTES;
    }

    FontHeader inRom(SystemFont font) {
        return new FontHeader(memory, rom.header(font));
    }
}
