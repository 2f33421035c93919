package facet.gem.aes.selector;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.Rig;
import facet.hardware.ikbd.Key;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.memory.GuestStrings;
import org.junit.jupiter.api.Test;

class SelectorTest {
    private static final int SECOND_ADDRESS = Rig.ADDRIN + Integer.BYTES;

    @Test
    void accentedLettersInAPathStayAsGemdosHasThem() {
        Rig rig = new Rig();
        assertThat(rig.call(Rig.GEMDOS, GemdosFunction.DCREATE, (long) rig.string("a:\\größe")))
                .isZero();
        int path = rig.string("a:\\größe\\*.txt");
        rig.beginAes(AesFunction.FSEL_INPUT.opcode(), path);
        rig.memory.writeLong(SECOND_ADDRESS, Rig.BUFFER);
        rig.run(20);
        rig.strike(Key.RETURN);

        assertThat(rig.returnsWithin(50)).isTrue();
        assertThat(GuestStrings.read(rig.memory, path)).isEqualTo("A:\\GRößE\\*.TXT");
    }
}
