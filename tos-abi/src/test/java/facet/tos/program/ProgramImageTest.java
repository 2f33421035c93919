package facet.tos.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs whose text is 600 zero bytes, so that every longword that is not zero once loaded was fixed up. */
class ProgramImageTest {
    private static final int TEXT_BYTES = 600;
    private static final int LOAD_ADDRESS = 0x01020304;

    @Test
    void eachStepLeadsToTheNextFixup() throws BadProgramException {
        assertThat(fixups(program(0, "00000002" + "04" + "10" + "00"))).containsExactly(2, 6, 22);
    }

    @Test
    void aStepOfOneSkips254Bytes() throws BadProgramException {
        assertThat(fixups(program(0, "00000002" + "010104" + "00"))).containsExactly(2, 514);
    }

    @Test
    void theClosingZeroMayBeMissing() throws BadProgramException {
        assertThat(fixups(program(0, "00000002" + "04"))).containsExactly(2, 6);
        assertThat(ProgramImage.parse(program(0, "00000002" + "04")).endsEarly())
                .isTrue();
        assertThat(ProgramImage.parse(program(0, "0000")).endsEarly()).isTrue();
        assertThat(ProgramImage.parse(program(0, "00000002" + "0400")).endsEarly())
                .isFalse();
        assertThat(ProgramImage.parse(program(0, "00000000")).endsEarly()).isFalse();
    }

    @Test
    void aFirstOffsetOfZeroMeansNoFixups() throws BadProgramException {
        assertThat(fixups(program(0, "00000000" + "0404"))).isEmpty();
    }

    @Test
    void symbolsArePassedOverEvenIfTheyClaimToRunPastTheEnd() throws BadProgramException {
        assertThat(fixups(program(2, "FFFF" + "00000008" + "00"))).containsExactly(8);
        assertThat(fixups(program(14, "00000008" + "00"))).isEmpty();
        assertThat(fixups(program(-1000, "00000008" + "00"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"00000003", "00000258", "FFFFFFFE", "00000002010101" + "02"})
    void aFixupThatIsOddOrOutsideIsRefused(String table) {
        assertThatThrownBy(() -> ProgramImage.parse(program(0, table))).hasMessageContaining("relocation");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 27, 28, 400})
    void aCutProgramIsRefused(int length) {
        assertThatThrownBy(() -> ProgramImage.parse(Arrays.copyOf(program(0, ""), length))
                        .requireWhole())
                .hasMessageContaining("cut short");
    }

    @Test
    void aHeaderThatCountsItselfAsTextIsTaken() throws BadProgramException {
        byte[] file = Arrays.copyOf(program(0, ""), TEXT_BYTES);
        file[TEXT_BYTES - 1] = 7;
        ProgramImage image = ProgramImage.parse(file);
        image.requireWhole();
        assertThat(image.missingBytes()).isEqualTo(28);
        assertThat(image.relocatedTo(LOAD_ADDRESS)).hasSize(TEXT_BYTES).containsOnlyOnce(7);
    }

    private static byte[] program(int symbolBytes, String rest) {
        byte[] tail = HexFormat.of().parseHex(rest);
        return ByteBuffer.allocate(28 + TEXT_BYTES + tail.length)
                .putShort(0, (short) 0x601A)
                .putInt(2, TEXT_BYTES)
                .putInt(14, symbolBytes)
                .put(28 + TEXT_BYTES, tail)
                .array();
    }

    private static List<Integer> fixups(byte[] file) throws BadProgramException {
        ByteBuffer loaded = ByteBuffer.wrap(ProgramImage.parse(file).relocatedTo(LOAD_ADDRESS));
        return IntStream.range(0, TEXT_BYTES - 3)
                .filter(at -> loaded.getInt(at) == LOAD_ADDRESS)
                .boxed()
                .toList();
    }
}
