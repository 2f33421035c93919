package facet.tests.automation;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.junit.Boot;
import facet.automation.junit.Machines;
import facet.automation.options.MachineOptions;
import facet.gem.geometry.Point;
import facet.hardware.video.Resolution;
import facet.reversi.accessory.AccessoryPlayer;
import facet.reversi.accessory.BoardLayout;
import facet.reversi.player.Player;
import facet.reversi.player.Seed;
import facet.reversi.player.Strategy;
import facet.reversi.rules.Game;
import facet.reversi.rules.Side;
import facet.reversi.rules.Square;
import facet.reversi.rules.Variant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Boot
class BundledReversiTest {
    /** The player's referee throws at a wrong move, disc, score, prompt or verdict. */
    @ParameterizedTest
    @EnumSource(Resolution.class)
    void playsAWholeGameByTheRules(Resolution resolution, Machines machines) {
        AtariSt st = machines.boot(MachineOptions.NONE.withResolution(resolution));
        Player black = Strategy.random(Seed.of(resolution.name()));
        Player white = new AccessoryPlayer(st);
        Game game = Game.from(Variant.OTHELLO.start());
        while (!game.position().isOver()) {
            game = (game.position().mover() == Side.BLACK ? black : white).move(game);
        }
        white.finish(game);

        BoardLayout layout = BoardLayout.of(resolution);
        Point corner = layout.centre(Square.named("a8"));
        st.click(corner.x(), corner.y());
        st.move(2, 190);
        st.waitFrames(1);
        assertThat(layout.read(st.screenshot())).isEqualTo(Variant.OTHELLO.start());
        assertThat(machines.notices()).isEmpty();
    }
}
