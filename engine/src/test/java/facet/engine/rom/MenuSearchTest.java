package facet.engine.rom;

import static org.assertj.core.api.Assertions.assertThat;

import facet.gem.BuiltInSystem;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.memory.RamSize;
import facet.hardware.video.Resolution;
import facet.tos.system.BootOptions;
import facet.tos.system.GuestFault;
import facet.tos.system.SystemObserver;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The built-in desktop, like Atari's, installs its menu without a trap; unlike it, it can be asked where. */
class MenuSearchTest implements SystemObserver {
    @Test
    void findsTheDesktopsMenuOnceItIsThere() {
        BuiltInSystem system = new BuiltInSystem(
                new BootOptions(RamSize.K512, Resolution.LOW, 1, LocalDateTime.of(1986, 1, 1, 0, 0), List.of(), null),
                this);
        assertThat(MenuSearch.find(system.board().memory())).isNull();
        for (int frame = 0; frame < 100; frame++) {
            system.board().runFrame();
        }
        assertThat(MenuSearch.find(system.board().memory()).tree()).isEqualTo(system.menuTree());
    }

    @Override
    public void fault(GuestFault fault) {}

    @Override
    public void notice(String line) {}

    @Override
    public void textDrawn(String text, Rect cells, Rect clip) {}

    @Override
    public void pixelsMoved(Rect from, Point to) {}
}
