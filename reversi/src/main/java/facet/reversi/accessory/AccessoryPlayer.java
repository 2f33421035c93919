package facet.reversi.accessory;

import facet.automation.AtariSt;
import facet.automation.Host;
import facet.automation.error.BadInputException;
import facet.automation.error.ExpectationFailedException;
import facet.automation.options.MachineOptions;
import facet.gem.geometry.Point;
import facet.reversi.player.Player;
import facet.reversi.player.Seed;
import facet.reversi.rules.Game;
import facet.reversi.rules.Position;
import facet.reversi.rules.Side;
import facet.reversi.rules.Square;
import facet.reversi.rules.Variant;
import org.jspecify.annotations.Nullable;

/** Plays White by clicking Black's moves on the accessory's board and reading its replies from the screen. */
public final class AccessoryPlayer implements Player {
    /** Off the window, in every resolution. */
    private static final Point ASIDE = new Point(2, 190);

    private final AtariSt st;
    private final BoardLayout layout;
    private @Nullable Rewinder rewinder;

    /** Takes over a machine on which the accessory has not been opened yet. */
    public AccessoryPlayer(AtariSt st) {
        this.st = st;
        layout = BoardLayout.of(st.resolution());
        try {
            st.menu("Desk", "Reversi");
        } catch (ExpectationFailedException e) {
            throw new BadInputException("the media have no Reversi accessory: " + e.getMessage());
        }
        if (!look().equals(Variant.OTHELLO.start())) {
            throw new BadInputException("this Reversi does not show the board of the 1986 accessory");
        }
    }

    /** The seed becomes that of XBIOS Random, with which the accessories choose among equal moves. */
    public static AccessoryPlayer boot(MachineOptions options, Host host, Seed seed) {
        AtariSt st = AtariSt.boot(options.withSeed((int) seed.value()), host);
        try {
            return new AccessoryPlayer(st);
        } catch (RuntimeException e) {
            st.close();
            throw e;
        }
    }

    /** Lets the game go back to earlier turns, for the price of a snapshot at each. */
    public void allowUndo() {
        rewinder = new Rewinder(st);
    }

    @Override
    public Game move(Game game) {
        enterLastMove(game);
        Game after = Referee.reply(game, look());
        Referee.checkScore(after, st.text());
        if (!after.position().isOver()) {
            Referee.checkPrompt(after, st.text());
        }
        return after;
    }

    @Override
    public void finish(Game game) {
        if (game.position().mover() == Side.WHITE) {
            enterLastMove(game);
        }
        if (game.position().empty() != 0) {
            // Short of a full board, it sees the end only when Black passes too.
            pass();
        }
        Referee.checkDiscs(game, look());
        Referee.checkScore(game, st.text());
        Referee.checkVerdict(game, st.text());
    }

    @Override
    public void close() {
        st.close();
    }

    private void enterLastMove(Game game) {
        if (rewinder != null) {
            rewinder.goTo(game.before().orElseThrow());
        }
        Square square = game.lastMove().orElseThrow().square();
        if (square == null) {
            pass();
        } else {
            Point centre = layout.centre(square);
            st.click(centre.x(), centre.y());
        }
    }

    private void pass() {
        st.key("Space");
    }

    private Position look() {
        st.move(ASIDE.x(), ASIDE.y());
        // The pointer is redrawn at the next vertical blank.
        st.waitFrames(1);
        return layout.read(st.screenshot());
    }
}
