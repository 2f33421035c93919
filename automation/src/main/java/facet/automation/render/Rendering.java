package facet.automation.render;

import facet.automation.drawing.LogDrawing;
import facet.automation.log.CallLogException;
import facet.automation.screen.Picture;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a log's VDI calls leave on an empty screen.
 *
 * @param changes by line number, the pixels that each watched call changed, if it changed any
 * @param warnings what the picture lacks, for the user
 */
public record Rendering(Picture picture, Map<Integer, Rect> changes, List<String> warnings) {
    /** Without a resolution, the log's own is taken. */
    public static Rendering of(Path log, @Nullable Resolution resolution) throws CallLogException {
        return LogDrawing.of(log, resolution, Set.of());
    }
}
