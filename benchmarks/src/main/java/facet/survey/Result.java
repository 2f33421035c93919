package facet.survey;

import facet.automation.screen.Picture;
import facet.hardware.video.Resolution;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;

/**
 * How one item went in one resolution.
 *
 * @param screens the first few that it showed on the ROM
 * @param sights words from the ROM's screens, or why there are none
 */
record Result(
        Item item,
        Resolution resolution,
        int moves,
        List<Picture> screens,
        String sights,
        List<Finding> findings,
        List<String> script) {

    /** What the survey can tell by itself. */
    enum Outcome {
        /** It fails on EmuTOS too, or shows nothing there. */
        LEFT_OUT("left-out"),
        SAME("same"),
        FAILS("fails"),
        DIFFERS("differs"),
        /** It is the same, but shows so little that it may only be refusing to run. */
        BRIEF("brief");

        private final String word;

        Outcome(String word) {
            this.word = word;
        }

        String word() {
            return word;
        }
    }

    Outcome outcome() {
        if (screens.isEmpty()) {
            return Outcome.LEFT_OUT;
        }
        if (findings.stream().anyMatch(Finding::isFailure)) {
            return Outcome.FAILS;
        }
        if (!findings.isEmpty()) {
            return Outcome.DIFFERS;
        }
        return screens.size() < Visit.ENOUGH_SCREENS ? Outcome.BRIEF : Outcome.SAME;
    }

    /** Of all that a reviewer judges, so that a verdict lapses when that changes. */
    String checksum() {
        CRC32 crc = new CRC32();
        for (Finding finding : findings) {
            crc.update(finding.summary().getBytes(StandardCharsets.UTF_8));
            for (Picture picture : finding.pictures()) {
                var area = finding.area();
                for (int i = 0; i < area.width() * area.height(); i++) {
                    crc.update(picture.rgb(area.x() + i % area.width(), area.y() + i / area.width()) % 251);
                }
            }
        }
        crc.update((findings.isEmpty() ? sights : "").getBytes(StandardCharsets.UTF_8));
        return String.format("%08x", crc.getValue());
    }
}
