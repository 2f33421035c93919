package facet.survey;

import facet.automation.screen.Picture;
import facet.gem.geometry.Rect;
import java.util.List;

/**
 * What went otherwise on the built-in system at one step.
 *
 * @param step its number, which names its screenshot in the script
 * @param isFailure whether it needs no look: a crash, or no response
 * @param pictures EmuTOS's and the built-in system's, or none
 * @param area the part of them to look at; empty if the words say it all
 */
record Finding(int step, String action, boolean isFailure, List<String> words, List<Picture> pictures, Rect area) {
    String summary() {
        return step + " (" + action + "): " + (words.isEmpty() ? "picture" : String.join("; ", words));
    }
}
