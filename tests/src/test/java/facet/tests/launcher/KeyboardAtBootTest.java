package facet.tests.launcher;

import facet.tests.Floppy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Games take the last byte in the keyboard's ACIA for a key. */
class KeyboardAtBootTest {
    /** MOVE.B $FFFFFC02,D0; BEQ.S prints; BPL.S itself; prints: PEA text(PC); Cconws; BRA.S itself; "<none>" */
    private static final String UNLESS_A_KEY = "1038 FC02 6702 6AFE 487A 000A 3F3C 0009 4E41 60FE 3C6E 6F6E 653E 0000";

    private static final String PAST_THE_FIELDS = "601C" + "00".repeat(28);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theClockLeavesNoKeyThere(Systems system) throws IOException {
        byte[] code = HexFormat.of().parseHex(PAST_THE_FIELDS + UNLESS_A_KEY.replace(" ", ""));
        Path disk = Files.write(
                folder.resolve("a.st"), new Floppy().withBootCode(code).disk().bytes());
        system.replay(folder, "expect text <none>", disk, "--clock", "1989-07-14T09:30:38")
                .assertSucceeded();
    }
}
