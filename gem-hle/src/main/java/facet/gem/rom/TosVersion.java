package facet.gem.rom;

import facet.gem.memory.RamLayout;
import facet.hardware.bus.Rom;
import facet.hardware.model.Model;
import java.time.LocalDate;

/** What the built-in system says that it is: the last TOS 1 that Atari made for the model. Programs go by that. */
public enum TosVersion {
    V1_04(0x0104, LocalDate.of(1989, 4, 6), Rom.BASE_192K),
    V1_62(0x0162, LocalDate.of(1990, 1, 11), Rom.BASE_256K);

    final int number;
    final LocalDate date;
    final int base;

    TosVersion(int number, LocalDate date, int base) {
        this.number = number;
        this.date = date;
        this.base = base;
    }

    RamLayout ram() {
        return this == V1_62 ? RamLayout.FOR_STE : RamLayout.TODAY;
    }

    public static TosVersion of(Model model) {
        return model.isEnhanced() ? V1_62 : V1_04;
    }
}
