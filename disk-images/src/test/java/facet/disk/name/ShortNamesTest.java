package facet.disk.name;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShortNamesTest {
    @Test
    void namesShareASeriesOfNumbersOnceTheDigitsCutOffWhatDiffers() {
        List<String> names = IntStream.range(0, 24)
                .mapToObj(i -> (i < 12 ? "photoa" : "photob") + " shot " + (char) ('a' + i % 12) + ".jpg")
                .toList();
        Map<String, String> assigned = ShortNames.assign(names, Set.of("PHOTO~11.JPG"));
        assertThat(names.stream().map(assigned::get))
                .startsWith("PHOTOA_S.JPG", "PHOTOA~1.JPG")
                .containsSequence("PHOTOA~9.JPG", "PHOTO~10.JPG", "PHOTO~12.JPG", "PHOTOB_S.JPG", "PHOTOB~1.JPG")
                .endsWith("PHOTOB~9.JPG", "PHOTO~13.JPG", "PHOTO~14.JPG");
    }
}
