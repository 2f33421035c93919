package facet.gem.aes;

import static facet.tos.call.AesFunction.APPL_INIT;
import static facet.tos.call.AesFunction.EVNT_DCLICK;
import static facet.tos.call.AesFunction.EVNT_MESAG;
import static facet.tos.call.AesFunction.GRAF_HANDLE;
import static facet.tos.call.AesFunction.WIND_CALC;
import static facet.tos.call.AesFunction.WIND_CREATE;
import static facet.tos.call.AesFunction.WIND_DELETE;
import static facet.tos.call.AesFunction.WIND_GET;
import static facet.tos.call.AesFunction.WIND_OPEN;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.GemAnswers;
import facet.gem.Rig;
import facet.hardware.video.Resolution;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Asks what the reference's probe asked, and words the answers as it did. */
class ReferenceAnswersTest {
    private static final Map<String, Integer> FIELDS =
            Map.of("WORKXYWH", 4, "CURRXYWH", 5, "PREVXYWH", 6, "FULLXYWH", 7, "FIRSTXYWH", 11, "NEXTXYWH", 12);

    private Rig rig;

    @ParameterizedTest
    @EnumSource
    void inquiriesAndWindowsAnswerAsTheReferenceDoes(Resolution resolution) {
        List<String> reference = GemAnswers.lines(resolution);
        rig = new Rig(resolution);
        List<String> answers = new ArrayList<>();
        answers.add("appl_init = " + words(rig.aes(APPL_INIT), 0, 1));
        answers.add("graf_handle (handle wchar hchar wbox hbox) = " + words(rig.aes(GRAF_HANDLE), 0, 5));
        answers.add("evnt_dclick(inquire) = " + words(rig.aes(EVNT_DCLICK, 0, 0), 0, 1));
        for (String field : List.of("WORKXYWH", "CURRXYWH", "PREVXYWH", "FULLXYWH", "FIRSTXYWH", "NEXTXYWH")) {
            answers.add("wind_get(0,WF_" + field + ") (ret x y w h) = " + words(get(0, field), 0, 5));
        }
        answers.add("wind_get(0,WF_TOP) (ret handle) = " + words(rig.aes(WIND_GET, 0, 10), 0, 2));
        reference.stream()
                .filter(line -> line.startsWith("window 0x"))
                .forEach(line -> answers.add(openWindow(Integer.parseInt(line.substring(9, 13), 16))));
        List<Integer> handles =
                IntStream.range(0, 8).mapToObj(i -> rig.aes(WIND_CREATE).get(0)).toList();
        answers.add("wind_create until it fails = " + words(handles, 0, 8));

        assertThat(answers).hasSize(23).isSubsetOf(reference);
        assertThat(rig.words(Rig.GLOBAL, 11)).startsWith(0x140, 1, 0).endsWith(resolution.planes());
    }

    /** The formula is the one in the reference's README. */
    @ParameterizedTest
    @EnumSource
    void windCalcFollowsTheFormula(Resolution resolution) {
        rig = new Rig(resolution);
        int wbox = rig.aes(GRAF_HANDLE).get(3);
        int hbox = rig.intout().get(4);
        for (int kind = 0; kind < 0x1000; kind += kind < 0x40 ? 1 : 31) {
            int top = 1 + (hbox - 1) * (Integer.signum(kind & 0x007) + Integer.signum(kind & 0x010));
            int right = 1 + (wbox - 1) * Integer.signum(kind & 0x1E0);
            int bottom = 1 + (hbox - 1) * Integer.signum(kind & 0xE20);

            assertThat(rig.aes(WIND_CALC, 1, kind, 40, 50, 200, 100))
                    .startsWith(1, 41, 50 + top, 199 - right, 100 - top - bottom);
            assertThat(rig.aes(WIND_CALC, 0, kind, 40, 50, 200, 100))
                    .startsWith(1, 39, 50 - top, 201 + right, 100 + top + bottom);
        }
    }

    private String openWindow(int kind) {
        int handle = rig.aes(WIND_CREATE, kind, 0, 20, 320, 180).get(0);
        rig.aes(WIND_OPEN, handle, 40, 30, 200, 150);
        StringBuilder line =
                new StringBuilder(String.format(Locale.ROOT, "window 0x%04x opened at 40 30 200 150:", kind));
        for (String field : List.of("WORKXYWH", "CURRXYWH", "FIRSTXYWH")) {
            line.append(" ")
                    .append(field)
                    .append(" = ")
                    .append(words(get(handle, field), 1, 5))
                    .append(" ;");
        }
        rig.aes(EVNT_MESAG);
        rig.aes(WIND_DELETE, handle);
        return line + " message = " + words(rig.words(Rig.BUFFER, 8), 0, 8);
    }

    private List<Integer> get(int handle, String field) {
        return rig.aes(WIND_GET, handle, FIELDS.get(field));
    }

    private static String words(List<Integer> words, int from, int to) {
        return words.subList(from, to).stream().map(String::valueOf).collect(joining(" "));
    }
}
