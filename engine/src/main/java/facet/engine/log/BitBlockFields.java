package facet.engine.log;

import facet.automation.log.Field;
import facet.gem.geometry.Rect;
import facet.tos.raster.BitBlockTable;
import facet.tos.raster.BitBlockTable.Form;
import facet.tos.raster.BitBlockTable.Halftone;
import facet.tos.raster.LogicOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Words Line-A's BITBLT structure. */
record BitBlockFields(BitBlockTable table, Rasters rasters) {
    List<Field> read(int owner) {
        int[] operations =
                table.operations().stream().mapToInt(LogicOperation::ordinal).toArray();
        int planes = operations.length;
        PixelBlock from = block(table.source(), planes);
        PixelBlock to = block(table.destination(), planes);
        List<Field> fields = new ArrayList<>();
        fields.add(Fields.ofWords(Field.POINTS, to.area().x(), to.area().y(), table.width(), table.height()));
        if (planes == 0 || to.isEmpty()) {
            return fields;
        }
        fields.add(Fields.ofWords("operations", operations));
        addForm(fields, Field.DESTINATION, to);
        if (IntStream.of(operations).anyMatch(Rasters::readsSource)) {
            fields.add(Fields.ofWords("source", from.area().x(), from.area().y()));
            addForm(fields, Field.SOURCE, from);
            Halftone pattern = table.halftone();
            boolean replaces = pattern.address() == 0
                    && IntStream.of(operations).allMatch(each -> each == LogicOperation.S_ONLY.ordinal());
            fields.addAll(rasters.bits(owner, from, replaces ? to : null));
            if (pattern.address() != 0) {
                fields.add(new Field("pattern", pattern(pattern, to)));
            }
        }
        return fields;
    }

    private PixelBlock block(Form form, int planes) {
        return new PixelBlock(
                form.address(),
                form.nextWord(),
                form.nextLine(),
                planes > 1 ? form.nextPlane() : 0,
                planes,
                Rect.at(form.corner(), table.width(), table.height()));
    }

    private void addForm(List<Field> fields, String name, PixelBlock form) {
        fields.add(new Field(name, rasters.place(form.address())));
        fields.add(Fields.ofWords(name + "_steps", form.nextWord(), form.nextLine(), form.nextPlane()));
    }

    private String pattern(Halftone pattern, PixelBlock to) {
        Checksum rows = new Checksum();
        for (int plane = 0; plane < to.planes(); plane++) {
            for (int y = to.area().y(); y < to.area().bottom(); y++) {
                rows.add(pattern.word(table.memory(), y, plane));
            }
        }
        return rows.toString();
    }
}
