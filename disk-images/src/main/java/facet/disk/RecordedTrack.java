package facet.disk;

import java.util.List;

/**
 * One side of a cylinder of an original disk.
 *
 * @param sectors in their order from the index; they may overlap, and share numbers
 * @param whole what Read Track gave; empty if that was not recorded
 */
@SuppressWarnings("ArrayRecordComponent")
public record RecordedTrack(int cylinder, int side, List<RecordedSector> sectors, byte[] whole) {}
