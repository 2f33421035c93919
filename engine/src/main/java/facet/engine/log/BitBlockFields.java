package facet.engine.log;

import facet.automation.log.Field;
import facet.gem.geometry.Rect;
import facet.hardware.bus.Memory;
import facet.tos.raster.LogicOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Words Line-A's BITBLT structure at {@code block}. */
record BitBlockFields(Memory memory, Rasters rasters, int block) {
    private static final int B_WD = 0;
    private static final int B_HT = 2;
    private static final int PLANE_CT = 4;
    private static final int FG_COL = 6;
    private static final int BG_COL = 8;
    private static final int OP_TAB = 10;
    private static final int S_XMIN = 14;
    private static final int D_XMIN = 28;
    private static final int P_ADDR = 42;
    private static final int P_NXLN = 46;
    private static final int P_NXPL = 48;
    private static final int P_MASK = 50;

    // After a form's XMIN.
    private static final int YMIN = 2;
    private static final int FORM = 4;
    private static final int NXWD = 8;
    private static final int NXLN = 10;
    private static final int NXPL = 12;

    private static final int MOST_PLANES = 16;

    List<Field> read(int owner) {
        int planes = Math.max(0, Math.min(word(PLANE_CT), MOST_PLANES));
        int[] operations = IntStream.range(0, planes).map(this::operation).toArray();
        PixelBlock from = form(S_XMIN, planes);
        PixelBlock to = form(D_XMIN, planes);
        List<Field> fields = new ArrayList<>();
        fields.add(Fields.ofWords(Field.POINTS, to.area().x(), to.area().y(), word(B_WD), word(B_HT)));
        if (planes == 0 || to.isEmpty()) {
            return fields;
        }
        fields.add(Fields.ofWords("operations", operations));
        addForm(fields, Field.DESTINATION, to);
        if (IntStream.of(operations).anyMatch(Rasters::readsSource)) {
            fields.add(Fields.ofWords("source", from.area().x(), from.area().y()));
            addForm(fields, Field.SOURCE, from);
            int pattern = memory.readLong(block + P_ADDR);
            boolean replaces =
                    pattern == 0 && IntStream.of(operations).allMatch(each -> each == LogicOperation.S_ONLY.ordinal());
            fields.addAll(rasters.bits(owner, from, replaces ? to : null));
            if (pattern != 0) {
                fields.add(new Field("pattern", pattern(pattern, to)));
            }
        }
        return fields;
    }

    /** The plane's bits of the two colours choose it from the table. */
    private int operation(int plane) {
        return memory.readByte(block + OP_TAB + (word(FG_COL) >> plane & 1) * 2 + (word(BG_COL) >> plane & 1)) & 0x0F;
    }

    private PixelBlock form(int start, int planes) {
        return new PixelBlock(
                memory.readLong(block + start + FORM),
                word(start + NXWD),
                word(start + NXLN),
                planes > 1 ? word(start + NXPL) : 0,
                planes,
                new Rect(word(start), word(start + YMIN), word(B_WD), word(B_HT)));
    }

    private void addForm(List<Field> fields, String name, PixelBlock form) {
        fields.add(new Field(name, rasters.place(form.address())));
        fields.add(Fields.ofWords(name + "_steps", form.nextWord(), form.nextLine(), form.nextPlane()));
    }

    private String pattern(int address, PixelBlock to) {
        Checksum rows = new Checksum();
        for (int plane = 0; plane < to.planes(); plane++) {
            for (int y = to.area().y(); y < to.area().bottom(); y++) {
                rows.add(memory.readWord(address + plane * word(P_NXPL) + (y * word(P_NXLN) & word(P_MASK))));
            }
        }
        return rows.toString();
    }

    private int word(int field) {
        return memory.readShort(block + field);
    }
}
