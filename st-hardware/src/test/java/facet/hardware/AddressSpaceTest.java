package facet.hardware;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import facet.hardware.bus.Memory;
import facet.hardware.bus.Rom;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Monitor;
import facet.m68k.BusError;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressSpaceTest {
    private final Machine machine = new Machine(RamSize.K512, Monitor.COLOUR);
    private final Memory memory = machine.memory;

    private static boolean answers(IntConsumer access, int address) {
        try {
            access.accept(address);
            return true;
        } catch (BusError e) {
            return false;
        }
    }

    /** The ranges are those that Hatari's bus error test measured on a 1040 STF. */
    @Test
    void theIoSpaceAnswersWordsWhereARealStfDoes() {
        StringBuilder edges = new StringBuilder();
        boolean before = false;
        for (int address = 0xFF0000; address <= 0xFFFFFE; address += 2) {
            boolean now = answers(memory::readWord, address);
            edges.append(now == before ? "" : Integer.toHexString(address & 0xFFFF) + (now ? "-" : " "));
            before = now;
        }
        assertThat(edges).hasToString("8000-8002 8200-8210 8240-8280 8604-8610 8800-8900 fa00-fa40 fc00-fe00 ");
    }

    @ParameterizedTest
    @CsvSource({
        "0xFF8000, false", "0xFF8001, true", "0xFF8208, false", "0xFF820A, true", "0xFF820B, true", "0xFF820C, false",
        "0xFF820D, true", "0xFF8604, false", "0xFF8607, false", "0xFF8609, true", "0xFF8801, true", "0xFFFA00, false",
        "0xFFFA3F, true", "0xFFFC01, true", "0xFF8A3C, false", "0xFF8901, false"
    })
    void andBytesToo(int address, boolean answered) {
        assertThat(answers(memory::readByte, address)).isEqualTo(answered);
        assertThat(answers(at -> memory.writeByte(at, 0), address)).isEqualTo(answered);
    }

    @ParameterizedTest
    @ValueSource(ints = {0x400000, 0xE00000, 0xF9FFFE, 0xFF0000})
    void nothingAnswersBetweenRamAndTheCartridge(int address) {
        assertThat(answers(memory::readWord, address)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 6, 0xFA0000, 0xFC0000, 0xFEFFFE})
    void romCanBeReadButNotWritten(int address) {
        assertThat(answers(memory::readWord, address)).isTrue();
        assertThatThrownBy(() -> memory.writeWord(address, 0)).isInstanceOfSatisfying(BusError.class, error -> {
            assertThat(error.address()).isEqualTo(address);
            assertThat(error.isWrite()).isTrue();
        });
    }

    @Test
    void theFirstEightBytesAreTheRomsAndTheCartridgeIsEmpty() {
        assertThat(memory.readBytes(0, 10)).containsExactly(0, 0, 0x80, 0, 0, 0xFC, 0, 8, 0, 0);
        assertThat(memory.readLong(0xFA0000)).isEqualTo(-1);
    }

    @ParameterizedTest
    @EnumSource(names = {"K512", "M1", "M2"})
    void unpopulatedRamAnswersButKeepsNothing(RamSize size) {
        Memory small = new Machine(size, Monitor.COLOUR).memory;
        small.writeBytes(size.bytes() - 1, new byte[] {1, 2, 3});
        assertThat(small.readBytes(size.bytes() - 1, 3)).containsExactly(1, 0xFF, 0xFF);
    }

    @Test
    void theHostIgnoresAlignmentAndTheTopByte() {
        memory.writeLong(0x7F001001, 0x11223344);
        memory.clear(0x1002, 1);
        assertThat(memory.readBytes(0x1000, 5)).containsExactly(0, 0x11, 0, 0x33, 0x44);
        assertThat(memory.readWord(0x1003)).isEqualTo(0x3344);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, Integer.MAX_VALUE, 0x400000})
    void aWildLengthIsABusError(int length) {
        assertThatThrownBy(() -> memory.readBytes(0x1000, length)).isInstanceOf(BusError.class);
        assertThatThrownBy(() -> memory.clear(0x1000, length)).isInstanceOf(BusError.class);
    }

    @ParameterizedTest
    @CsvSource({"0x07FE, 0x0000, true", "0x0800, 0x0000, false", "0x8240, 0x0000, true", "0x07FE, 0x2700, false"})
    void lowMemoryAndTheChipsAreTheSupervisors(int shortAddress, int sr, boolean busError) {
        machine.count(2, 7);
        machine.start(0x3038, shortAddress, Machine.NOP); // move.w address.w,d0
        machine.board.cpu().setSr(sr);
        machine.time(2);
        assertThat(machine.board.cpu().pc() != Machine.PROGRAM + 6).isEqualTo(busError);
    }

    @Test
    void aByteWrittenToThePaletteFillsBothHalves() {
        memory.writeByte(IoAddress.PALETTE + 2, 0x71);
        assertThat(memory.readWord(IoAddress.PALETTE + 2)).isEqualTo(0x171);
    }

    @Test
    void theSoundChipKeepsItsRegistersAndRepeatsEveryFourBytes() {
        memory.writeLong(IoAddress.PSG_SELECT, 0x0100FF00);
        memory.writeLong(IoAddress.PSG_SELECT + 0xFC, 0x0E002700);
        assertThat(memory.readByte(IoAddress.PSG_SELECT)).isEqualTo(0x27);
        memory.writeByte(IoAddress.PSG_SELECT, 1);
        assertThat(memory.readByte(IoAddress.PSG_SELECT))
                .as("a coarse period has four bits")
                .isEqualTo(0x0F);
        memory.writeByte(IoAddress.PSG_SELECT, 0x11);
        assertThat(memory.readByte(IoAddress.PSG_SELECT)).isEqualTo(0xFF);
    }

    @Test
    void aRomMustFitItsSocket() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Rom(0xFC0000, new byte[256 * 1024]))
                .withMessage("a ROM at $FC0000 has 8 to 196608 bytes, not 262144");
        assertThatIllegalArgumentException().isThrownBy(() -> new Rom(0x1000, new byte[8]));
    }
}
