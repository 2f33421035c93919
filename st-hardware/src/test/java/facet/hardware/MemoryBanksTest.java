package facet.hardware;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.bus.Memory;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.state.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The STF's MMU gives a bank A1 upwards as the row, and then as many lines again as the column. */
class MemoryBanksTest {
    private static Machine configured(RamSize size, int configuration) {
        Machine machine = new Machine(size, Monitor.COLOUR);
        machine.memory.writeByte(IoAddress.MEMORY_CONFIGURATION, configuration);
        return machine;
    }

    @ParameterizedTest
    @CsvSource({"K512, 0x04", "M1, 0x05", "M2, 0x08", "M4, 0x0A"})
    void theBoardPowersUpConfiguredForItsRam(RamSize size, int configuration) {
        Memory memory = new Machine(size, Monitor.COLOUR).memory;
        assertThat(memory.readByte(IoAddress.MEMORY_CONFIGURATION)).isEqualTo(configuration);
    }

    @ParameterizedTest
    @CsvSource({
        "M1, 0x000008, 0x000208, false", "M1, 0x000008, 0x000408, true", "M1, 0x000008, 0x080008, false",
        "M1, 0x000008, 0x100008, true", "M1, 0x200008, 0x200408, true", "M1, 0x000008, 0x200008, false",
        "M4, 0x000008, 0x000408, false", "M4, 0x000008, 0x100008, false", "M2, 0x000008, 0x000408, false"
    })
    void smallChipsLackAnAddressPinAndSoAnswerTwice(RamSize size, int written, int read, boolean same) {
        Memory memory = configured(size, 0x0A).memory;
        memory.writeWord(written, 0x1234);
        assertThat(memory.readWord(read)).isEqualTo(same ? 0x1234 : 0);
    }

    @ParameterizedTest
    @CsvSource({"K512, 0x0A, 0x200000", "M2, 0x0A, 0x200000", "M4, 0x05, 0x100000", "M1, 0x00, 0x40000"})
    void nothingIsKeptInAnEmptyBankOrBeyondTheBanks(RamSize size, int configuration, int end) {
        Memory memory = configured(size, configuration).memory;
        memory.writeLong(end - 2, 0x12345678);
        assertThat(memory.readLong(end - 2)).isEqualTo(0x1234FFFF);
    }

    @Test
    void theCpuMeetsTheSameAliasesAndSoDoesARestoredBoard() {
        Machine machine = configured(RamSize.K512, 0x0A);
        machine.start(0x31FC, 0x1234, 0x4000); // move.w #$1234,$4000.w
        machine.time(1);
        Machine restored = new Machine(RamSize.K512, Monitor.COLOUR);
        State.restore(restored.board, State.save(machine.board));
        assertThat(restored.memory.readWord(0x4400)).isEqualTo(0x1234);

        restored.memory.writeByte(IoAddress.MEMORY_CONFIGURATION, 0x04);
        assertThat(restored.memory.readWord(0x2000))
                .as("the same row and column")
                .isEqualTo(0x1234);
    }
}
