package facet.hardware;

import static org.assertj.core.api.Assertions.assertThat;

import facet.hardware.bus.Memory;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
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

    /** Measured on an STF, according to Hatari's notes: the word that follows the instruction. */
    @Test
    void whereThereIsNoRamTheCpuReadsTheWordThatItFetchedLast() {
        Machine machine = new Machine(RamSize.M1, Monitor.COLOUR);
        machine.board.cpu().setA(0, 0x345670);
        // move.w (a0),d0; move.b (a0)+,d1; move.b (a0),d2; nop
        machine.start(0x3010, 0x1218, 0x1410, 0x4E71);
        machine.time(3);
        assertThat(machine.board.cpu().d(0) & 0xFFFF).isEqualTo(0x1218);
        assertThat(machine.board.cpu().d(1) & 0xFF).isEqualTo(0x14);
        assertThat(machine.board.cpu().d(2) & 0xFF).isEqualTo(0x71);
    }

    /** Its MMU takes the bits of row and column in turn, so small chips only lose the highest. */
    @Test
    void anSteWithSmallerChipsThanItWasToldRepeatsTheWholeBank() {
        Memory memory = new Machine(Model.STE, RamSize.K512, Monitor.COLOUR).memory;
        memory.writeByte(IoAddress.MEMORY_CONFIGURATION, 0x0A);
        memory.writeWord(0x1008, 0x1234);
        assertThat(memory.readWord(0x81008)).isEqualTo(0x1234);
        assertThat(memory.readWord(0x1408)).isZero();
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
