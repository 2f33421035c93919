package facet.gem.bios;

import facet.hardware.floppy.DataField;
import facet.hardware.floppy.IdField;
import facet.hardware.floppy.Track;
import facet.tos.call.DiskError;
import java.util.function.Consumer;

/** Floprd on a track of an original disk, where a protection looks for odd sectors and for errors. */
final class RecordedReads {

    private RecordedReads() {}

    /** Hands the sector to {@code sink}, one with a wrong check word too. */
    static int read(Track track, int cylinder, int number, Consumer<byte[]> sink) {
        IdField id = track.idFields().stream()
                .filter(field -> field.intact() && field.track() == cylinder && field.sector() == number)
                .findFirst()
                .orElse(null);
        DataField data = id != null ? track.dataField(id) : null;
        if (id == null || data == null) {
            return DiskError.ESECNF;
        }
        sink.accept(track.readData(id, data));
        return data.intact() ? 0 : DiskError.E_CRC;
    }
}
